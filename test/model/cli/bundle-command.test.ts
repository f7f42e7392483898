import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { bundleCommand } from '../../../model/cli/bundle-command.js'

test('the bundle is kept until a source changes, even one whose size and date stay the same', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'markupdm-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const bundle = join(folder, 'kept/command.mjs')
  async function write(name: string, code: string) {
    writeFileSync(join(folder, name), code)
    utimesSync(join(folder, name), 1000, 1000)
    // A disk's clock ticks coarsely, and a file as new as the build is not trusted.
    await setTimeout(30)
  }
  async function run() {
    await bundleCommand(pathToFileURL(join(folder, 'main.ts')), bundle)
    return { printed: execFileSync(process.execPath, [bundle], { encoding: 'utf8' }), file: statSync(bundle).ino }
  }
  await write('main.ts', "import { word } from './word'\nconsole.log(word)")
  await write('word.ts', "export const word: string = 'old'")
  const first = await run()
  expect([first.printed, await run()]).toEqual(['old\n', first])
  await write('word.ts', "export const word: string = 'new'")
  expect((await run()).printed).toBe('new\n')
})
