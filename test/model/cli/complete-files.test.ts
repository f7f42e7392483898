import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import iconv from 'iconv-lite'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { completeFiles } from '../../../model/cli/complete-files'
import { createCommand, parseArguments } from '../../../model/cli/parse-arguments'
import { encodePng } from '../../../model/draw/picture'
import type { Change, Design, Element } from '../../../model/markup/design'
import type { Engine, Request } from '../../../model/request'
import { svg } from '../markup/samples'

const MASKED = svg('<text x="5" y="20">[MASK]</text>')
const PLAIN = svg('<text x="5" y="20">Café</text>')

let folder: string
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'markupdm-'))))
afterEach(() => rmSync(folder, { recursive: true }))

function file(name: string, content: string | Uint8Array): string {
  const path = join(folder, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
  return path
}

const parse = (argv: string[]) =>
  parseArguments(
    argv,
    createCommand()
      .exitOverride()
      .configureOutput({ writeErr() {} }),
  )
const results = () => (existsSync(join(folder, 'out')) ? readdirSync(join(folder, 'out')).sort() : [])

/** Runs the command with an engine that numbers the first layer's words, and declines every instruction. */
async function run(...argv: string[]) {
  const seen = { designs: [] as Design[], requests: [] as Request[], stdout: '', stderr: '' }
  const engine: Engine = {
    read: async (design) => (seen.designs.push(design), []),
    async complete(request) {
      seen.requests.push(request)
      if (request.task.kind === 'instruct') return { alternatives: [], message: 'There is no logo.' }
      const from = seen.designs.at(-1)!.elements[0]!
      const change = (index: number): Change => ({
        type: 'update',
        from,
        to: { ...from, lines: [`é日${index + 1}`] } as Element,
      })
      return {
        alternatives: Array.from({ length: request.count }, (_, index) => ({ label: '', changes: [change(index)] })),
      }
    },
  }
  const { files, options } = parse(['--out', join(folder, 'out'), ...argv])
  const stream = (name: 'stdout' | 'stderr') => ({ write: (text: string) => (seen[name] += text) })
  const failures = await completeFiles(files, options, async () => engine, {
    stdout: stream('stdout'),
    stderr: stream('stderr'),
  })
  return { ...seen, failures }
}

test('masks are filled into four files, best first', async () => {
  const { failures, requests, stdout } = await run(file('a.svg', MASKED))
  expect([failures, results()]).toEqual([0, ['a.1.svg', 'a.2.svg', 'a.3.svg', 'a.4.svg']])
  expect(requests).toEqual([{ task: { kind: 'fill', gaps: [{ id: 'layer-1', fields: ['text'] }] }, count: 4, seed: 1 }])
  expect(readFileSync(stdout.split('\n')[1]!, 'utf8')).toBe(MASKED.replace('[MASK]', 'é日2'))
})

test("with no mask an element is added, and the region is in the document's units", async () => {
  const input = file('a.svg', svg('<text>a</text>', 'width="800" height="600" viewBox="10 0 400 300"'))
  const { requests } = await run(input, '--element', 'shape', '--region', '20,20,50,60')
  expect(requests[0]!.task).toEqual({
    kind: 'add',
    element: 'shape',
    region: { x: 20, y: 40, width: 100, height: 120 },
  })
  expect((await run(input, '--region', '900,0,5,5')).stderr).toMatch(/outside the canvas/)
})

test('each bad file gets one line, and the rest are done', async () => {
  const bad = [file('b.svg', '<svg'), join(folder, 'absent.svg'), file('c.svg', svg('<path d="[MASK]"/>')), folder]
  const { failures, stderr } = await run(...bad, file('a.svg', MASKED), '--count', '1')
  expect([failures, results()]).toEqual([4, ['a.1.svg']])
  expect(stderr.split('\n').filter((line) => line.includes(folder))).toEqual(
    [
      /b\.svg: Not well-formed/,
      /absent\.svg: There is no such file/,
      /c\.svg: Line 1, <path>.*as d/,
      /is a folder/,
    ].map((cause) => expect.stringMatching(cause)),
  )
  expect(stderr).toMatch(/5\/5 files\n$/)
})

test('a declined instruction fails and writes nothing', async () => {
  const input = file('a.svg', PLAIN)
  const { failures, stderr } = await run(input, '--instruction', 'remove the logo')
  expect([failures, stderr, results()]).toEqual([1, `${input}: There is no logo.\n`, []])
})

test('results replace neither each other nor an input', async () => {
  const first = file('a.svg', MASKED)
  const sameStem = await run(first, first, file('more/A.svg', PLAIN), '--count', '1')
  expect([sameStem.failures, sameStem.stderr]).toEqual([1, expect.stringMatching(/A\.svg: Its results would replace/)])

  const inTheWay = file('out/a.1.svg', PLAIN)
  expect((await run(first, inTheWay)).stderr).toMatch(/a\.svg: Its result would replace the input/)
  expect(readFileSync(inTheWay, 'utf8')).toBe(PLAIN)
})

test("an earlier run's extra results are removed, and other files stay", async () => {
  const input = file('a.svg', MASKED)
  file('out/a.2024.svg', PLAIN)
  await run(input)
  await run(input, '--count', '2')
  expect(results()).toEqual(['a.1.svg', 'a.2.svg', 'a.2024.svg'])
})

test.each([
  ['UTF-8', '\ufeff', 'é日1'],
  ['UTF-16LE', '\ufeff', 'é日1'],
  ['UTF-16BE', '\ufeff', 'é日1'],
  ['latin1', '<?xml version="1.0" encoding="iso-8859-1"?>', 'é&#26085;1'],
])('a file in %s is read, and written the same way', async (encoding, start, words) => {
  const { designs } = await run(file('a.svg', iconv.encode(start + PLAIN, encoding)))
  expect(designs[0]!.elements).toMatchObject([{ lines: ['Café'] }])
  expect(readFileSync(join(folder, 'out/a.1.svg'))).toEqual(
    iconv.encode(start + PLAIN.replace('Café', words), encoding),
  )
})

test('a linked picture is read only from inside the folder', async () => {
  const png = encodePng({ width: 1, height: 1, rgba: Uint8Array.of(1, 2, 3, 255) })
  const outside = file('outside.png', png)
  file('design/art/a b.png', png)
  symlinkSync(outside, join(folder, 'design/link.png'))
  const links = ['art/a%20b.png', '../outside.png', 'link.png', outside, `file://${outside}`]
  const images = links.map((href) => `<image width="9" height="9" href="${href}"/>`)
  const { designs, stderr, failures } = await run(file('design/a.svg', svg(`<text>a</text>${images.join('')}`)))
  expect(designs[0]!.elements.slice(1).map((image) => 'href' in image)).toEqual([true, false, false, false, false])
  expect([failures, stderr.match(/warning: .* own folder/g)?.length]).toEqual([0, 4])
})

test.each([
  ['--count 0', /whole number from 1/],
  ['--seed 1.5', /whole number/],
  ['--region 1,2,3', /four numbers/],
  ['--region 1,2,0,4', /above 0/],
  ['--element video', /text, shape, image/],
  ['--element text --instruction hi', /cannot be used with/],
])('%s is refused', (options, message) => {
  expect(() => parse(['a.svg', '--out', 'out', ...options.split(' ')])).toThrow(message)
})
