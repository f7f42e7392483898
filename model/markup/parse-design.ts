import type { Design } from './design'
import { readSvg } from './read/read-svg'

/** Reads any SVG as a design. `readSvg` also gives its gaps, its warnings and where each element came from. */
export const parseDesign = (markup: string): Design => readSvg(markup).design
