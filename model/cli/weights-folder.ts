import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const WEIGHTS_FOLDER = fileURLToPath(new URL('../weights', import.meta.url))
export const BASE_FOLDER = join(WEIGHTS_FOLDER, 'base')
