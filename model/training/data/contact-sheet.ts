import { drawDesign } from '../../draw/draw-design'
import { encodePng } from '../../draw/picture'
import type { Design } from '../../markup/design'

const GAP = 12
const GREY = 0x8a

/** Designs in rows of one height, as a PNG. Drawing must have been started. */
export function drawContactSheet(designs: Design[], { width = 1600, rowHeight = 220 } = {}): Uint8Array {
  let [x, y] = [GAP, GAP]
  const cells = designs.map((design) => {
    const fullWidth = (rowHeight * design.width) / design.height
    const picture = drawDesign(design, {
      width: Math.max(1, Math.floor(Math.min(fullWidth, rowHeight * 2.4, width - 2 * GAP))),
    })
    if (x + picture.width + GAP > width) [x, y] = [GAP, y + rowHeight + GAP]
    const cell = { picture, x, y }
    x += picture.width + GAP
    return cell
  })
  const height = y + rowHeight + GAP
  const rgba = new Uint8Array(width * height * 4).map((_, at) => (at % 4 === 3 ? 255 : GREY))
  for (const { picture, x, y } of cells) {
    for (let from = 0; from < picture.rgba.length; from += 4) {
      const to = ((y + Math.floor(from / 4 / picture.width)) * width + x + ((from / 4) % picture.width)) * 4
      const alpha = picture.rgba[from + 3]! / 255
      for (let channel = 0; channel < 3; channel++)
        rgba[to + channel] = picture.rgba[from + channel]! * alpha + GREY * (1 - alpha)
    }
  }
  return encodePng({ width, height, rgba })
}
