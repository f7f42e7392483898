import { FACES } from '../markup/faces'

/** Module paths of the files that `startDrawing` takes, in its order. */
export const FONT_FILES = FACES.map(({ family, weight }) => {
  const name = family.toLowerCase().replace(/ /g, '-')
  return `@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`
})

export const RESVG_WASM_FILE = '@resvg/resvg-wasm/index_bg.wasm'
