import { join, sep } from 'node:path'
import { readSvgFile } from '../../cli/svg-file'
import type { Design } from '../../markup/design'
import { listFiles } from './list-files'
import type { Sample } from './sample'
import { toSample } from './to-sample'

/** A team's own SVG exports. The files of one subfolder, such as the slides of a deck, form a family. */
export function readSvgFolder(folder: string): Sample[] {
  const paths = listFiles(folder, /\.svg$/i)
  if (!paths.length) throw new Error(`${folder} holds no SVG files.`)
  const samples = paths.map((path) => toSample(readDesign(join(folder, path)), 'folder', path.split(sep)[0]!))
  if (!samples.some(({ design }) => design.elements.some((element) => element.kind === 'text'))) {
    throw new Error(`No SVG in ${folder} has any text. In Figma, export them with "Outline text" turned off.`)
  }
  return samples
}

function readDesign(file: string): Design {
  try {
    const { design, gaps } = readSvgFile(file).document
    if (gaps.length) throw new Error('It has a [MASK], and only finished designs can be learned from.')
    return design
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error })
  }
}
