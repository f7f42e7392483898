import { FONT_FILES } from '../model/draw/font-files'

/** Where a build keeps each of the bundled faces, in the order of `FACES`. */
export const FONT_PATHS = FONT_FILES.map((file) => `fonts/${file.split('/').at(-1)}`)
