import { describe, expect, test } from 'vitest'
import { checkPlugin, MAX_PLUGIN_BYTES, toAscii } from '../../scripts/build/build-plugin'
import { locate } from '../../scripts/build/engine-files'
import { manifestFor } from '../../scripts/build/manifest-for'
import { writeHeadersFile } from '../../scripts/build/page-headers'
import { writeNotices } from '../../scripts/build/write-notices'
import { parseBaseUrl } from '../../scripts/command'

describe('the build refuses what Figma would', () => {
  test('a plugin past the size limit', () => {
    const html = 'x'.repeat(MAX_PLUGIN_BYTES - 1)
    expect(() => checkPlugin('y', html)).not.toThrow()
    expect(() => checkPlugin('é', html)).toThrow('15,000,001 bytes')
  })

  test.each(['import("x")', '"import ("', 'import/* */("x")', 'import // x'])('sandbox code with %s', (code) => {
    expect(() => checkPlugin(code, '')).toThrow('Figma refuses')
  })
})

test("the panel's code is written in ASCII, and means the same", () => {
  const code = toAscii("'“a” 🙂'.replace(/[“🙂]/gu, 'é')")
  expect([/^\p{ASCII}+$/u.test(code), eval(code)]).toEqual([true, 'éa” é'])
})

test('the manifest lists just the hosts of its build', () => {
  expect(manifestFor({}).networkAccess).toEqual({ allowedDomains: ['none'] })
  const hosts = { engineUrl: 'http://localhost:7431/engine/', pictureUrl: 'https://pictures.example/v1' }
  expect(manifestFor(hosts)).toMatchObject({
    main: 'main.js',
    networkAccess: { allowedDomains: ['https://pictures.example'], devAllowedDomains: ['http://localhost:7431'] },
  })
})

test('only the worker that prepares base may reach the hub, and it may not reach the picture service', () => {
  const rules = writeHeadersFile({ pictureUrl: 'https://pictures.example/v1' }).split(/^(?=\/)/m)
  const reaching = (host: string) => rules.filter((rule) => rule.includes(host)).map((rule) => rule.split('\n')[0])
  expect([reaching('https://huggingface.co'), reaching('https://*.hf.co')]).toEqual([['/prepare.js'], ['/prepare.js']])
  expect(reaching('https://pictures.example')).toEqual(['/', '/index.html', '/worker.js', '/ort/*'])
})

test('a host must be secure, and keeps only its origin and path', () => {
  expect(parseBaseUrl('https://me:pw@team.example/engine/?x#y')).toBe('https://team.example/engine')
  for (const url of ['http://team.example', 'team.example', 'https://a;b.example']) {
    expect(() => parseBaseUrl(url)).toThrow('https://')
  }
})

test('the notices carry the licence of a bundled package', async () => {
  const notices = await writeNotices([locate('@fontsource/lora/files/lora-latin-400-normal.woff2')])
  expect(notices).toMatch(/@fontsource\/lora [\d.]+ \(OFL-1.1\)[^]*SIL OPEN FONT LICENSE/i)
})
