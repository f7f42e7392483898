import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { drawImage } from '../../../model/draw/draw-image'
import { artworkHref, LIBRARY_FILE, loadLibrary } from '../../../model/image/library'

const runtime = await nodeRuntime()
const library = await loadLibrary(runtime)

test('holds over a thousand credited drawings within its share of the plugin', async () => {
  expect(library.items.length).toBeGreaterThan(1000)
  expect(library.items.filter(({ credit }) => !credit.includes('licence'))).toEqual([])
  expect(gzipSync(await runtime.readFile(LIBRARY_FILE), { level: 9 }).length).toBeLessThan(600_000)
})

test('every item draws something', () => {
  const blank = library.items.filter((item) => !drawImage(artworkHref(item), 8, 8).rgba.some(Boolean))
  expect(blank.map(({ name }) => name)).toEqual([])
})

test.each([
  ['A red birthday cake with candles', 'birthday cake'],
  ['flat illustration of two STRAWBERRIES', 'strawberry'],
  ['green leaves', 'leaf'],
  ['burger', 'hamburger'],
  ['location pin icon', 'map pin'],
])('finds "%s"', (caption, name) => {
  expect(library.search(caption)[0]!.item.name).toBe(name)
})

test.each(['soft backdrop', 'gradient background', 'an illustration', 'constructor', '', '夏'])(
  'has nothing for "%s"',
  (caption) => expect(library.search(caption)).toEqual([]),
)
