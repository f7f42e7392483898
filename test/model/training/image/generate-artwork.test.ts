import { expect, test } from 'vitest'
import { startDrawingInNode } from '../../../../model/cli/node-runtime'
import { drawImage } from '../../../../model/draw/draw-image'
import { createRandom } from '../../../../model/random'
import { ARTWORK_KINDS, generateArtwork, type ArtworkKind } from '../../../../model/training/image/generate-artwork'

await startDrawingInNode()

function draw(kind: ArtworkKind) {
  const { href } = generateArtwork(createRandom(3), kind, ['#ff0000', '#00ff00'])
  return drawImage(href, 31, 31).rgba
}

const coverage = (kind: ArtworkKind) =>
  draw(kind).reduce((sum, value, at) => sum + (at % 4 === 3 ? value : 0), 0) / 255 / 31 ** 2

test.each(ARTWORK_KINDS.backdrop)('a %s fills its box', (kind) => expect(coverage(kind)).toBe(1))

test.each(ARTWORK_KINDS.underlay)('a %s is solid in the first colour where text would lie', (kind) => {
  const centre = 4 * (15 * 31 + 15)
  expect([...draw(kind).slice(centre, centre + 4)]).toEqual([255, 0, 0, 255])
})

test.each(ARTWORK_KINDS.ornament)('a %s lets the design show through', (kind) => {
  expect(coverage(kind)).toBeGreaterThan(0.02)
  expect(coverage(kind)).toBeLessThan(0.9)
})
