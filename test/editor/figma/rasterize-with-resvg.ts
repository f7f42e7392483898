import { renderPremultiplied, toPicture, type Picture } from '../../../model/draw/picture'
import { withDrawing } from '../../../model/draw/start-drawing'
import { faceIndex } from '../../../model/markup/faces'
import type { Rasterize } from './world'

/** Draws the stand-in's SVG at any size, with all text in one family. Needs drawing to have been started. */
export function drawWithResvg(svg: string, width: number, height: number): Picture {
  const sized = svg.replace(
    / width="[^"]*" height="[^"]*"/,
    ` width="${width}" height="${height}" preserveAspectRatio="none"`,
  )
  const faces = svg.includes('<text') ? [400, 700].map((weight) => faceIndex('sans', weight)) : []
  return toPicture(withDrawing(sized, { faces }, renderPremultiplied))
}

export const rasterizeWithResvg: Rasterize = (svg, width, height) => drawWithResvg(svg, width, height).png()
