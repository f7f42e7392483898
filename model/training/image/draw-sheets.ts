import { drawDesign } from '../../draw/draw-design'
import type { ImageTokenizer } from '../../image/image-tokenizer'
import { fitBox } from '../../image/proposal'
import { toDataUri } from '../../markup/data-uri'
import type { Box, Design, ImageElement } from '../../markup/design'
import type { Engine } from '../../request'
import { drawContactSheet } from '../data/contact-sheet'
import { withElement, type Probe } from './image-probes'
import { completePicture } from './measure-completion'
import { reconstructions } from './measure-tokenizer'

/** The contact sheet's gap, from which follows the width that holds so many cells in a row. */
const GAP = 12

/** Two pictures a row, each followed by its reconstructions from 5, 21, 85 and 341 tokens. */
export async function drawReconstructions(tokenizer: ImageTokenizer, hrefs: string[]): Promise<Uint8Array> {
  const side = 96
  const cells: Design[] = []
  for (const href of hrefs)
    cells.push(...(await reconstructions(tokenizer, href, side)).map((each) => cell(side, each)))
  return drawContactSheet(cells, { width: GAP + 10 * (side + GAP), rowHeight: side })
}

/** A design a row: the truth, the gap, and the first two alternatives without and then with the true caption. */
export async function drawCompletions(engine: Engine, probes: Probe<ImageElement>[]): Promise<Uint8Array> {
  const side = 180
  const cells: Design[] = []
  for (const probe of probes) {
    const pictures: (ImageElement | undefined)[] = [probe.target, { ...probe.target, href: undefined }]
    for (const withCaption of [false, true]) {
      const [first, second] = await completePicture(engine, probe, { withCaption })
      pictures.push(first?.element, second?.element)
    }
    const box = fitBox(probe.design, square(side))
    const draw = (picture: ImageElement) =>
      toDataUri(drawDesign(withElement(probe.design, picture), { width: box.width }).png(), 'image/png')
    cells.push(...pictures.map((picture) => cell(side, picture && draw(picture), box)))
  }
  return drawContactSheet(cells, { width: GAP + 6 * (side + GAP), rowHeight: side })
}

const square = (side: number): Box => ({ x: 0, y: 0, width: side, height: side })

function cell(side: number, href: string | undefined, box = square(side)): Design {
  return { width: side, height: side, elements: href ? [{ id: 'cell', kind: 'image', ...box, href }] : [] }
}
