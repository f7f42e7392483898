import { drawImage } from '../../../model/draw/draw-image'
import type { Rasterize } from './world'

/** Needs drawing to have been started. */
export const rasterizeWithResvg: Rasterize = (svg, width, height) =>
  drawImage(new TextEncoder().encode(svg), width, height).png()
