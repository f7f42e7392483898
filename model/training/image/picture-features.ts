import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { drawDesign } from '../../draw/draw-design'
import { runPython } from '../python'

const SIDE = 224
/** On white, a white shape would match an empty picture. */
const GREY = '#808080'

/** Undefined stands for no picture, which is drawn as nothing. */
export type Href = string | undefined
export type Similarity = (a: Href, b: Href) => number

/** The cosine similarity of DINOv2 features, for any two of these pictures. */
export function dinoSimilarity(hrefs: Href[]): Similarity {
  const distinct = [...new Set(hrefs)]
  const folder = mkdtempSync(join(tmpdir(), 'features-'))
  try {
    const [pictures, output] = [join(folder, 'pictures'), join(folder, 'features')]
    writeFileSync(pictures, Buffer.concat(distinct.map(drawOnGrey)))
    runPython('model.training.image.features', [pictures, output])
    const features = new Float32Array(new Uint8Array(readFileSync(output)).buffer)
    const width = features.length / distinct.length
    const vectors = new Map(
      distinct.map((href, index) => [href, features.subarray(index * width, (index + 1) * width)]),
    )
    return (a, b) => vectors.get(a)!.reduce((sum, value, at) => sum + value * vectors.get(b)![at]!, 0)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

function drawOnGrey(href: Href): Uint8Array {
  const box = { x: 0, y: 0, width: SIDE, height: SIDE }
  const picture = href ? [{ id: 'picture', kind: 'image', ...box, href } as const] : []
  const design = { ...box, elements: [{ id: 'grey', kind: 'rect', ...box, fill: GREY } as const, ...picture] }
  return drawDesign(design, { width: SIDE }).rgba.filter((_, at) => at % 4 < 3)
}
