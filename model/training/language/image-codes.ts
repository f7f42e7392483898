import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { ImageTokenizer } from '../../image/image-tokenizer'
import { SKETCH_TOKENS } from '../../image/scales'
import { IMAGE_CELLS } from '../../tokenizer/vocabulary'
import type { Sample } from '../data/sample'

export type ImageCodes = ReturnType<typeof openImageCodes>

/** The tokens of every training picture, kept in `file` from round to round. */
export function openImageCodes(tokenizer: ImageTokenizer, file: string) {
  const stored: Record<string, number[]> = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
  const keys = new Map<string, string>()
  return {
    async learn({ design, contextOnly }: Sample): Promise<void> {
      for (const element of design.elements) {
        if (element.kind !== 'image' || !element.href) continue
        const { href } = element
        if (!keys.has(href)) keys.set(href, createHash('sha1').update(href).digest('base64'))
        const key = keys.get(href)!
        const length = contextOnly.includes(element.id) ? SKETCH_TOKENS : IMAGE_CELLS.length
        if ((stored[key]?.length ?? 0) < length) stored[key] = await tokenizer.encode(href, length)
      }
    },
    codesOf: (href: string): number[] | undefined => stored[keys.get(href)!],
    save(): void {
      mkdirSync(dirname(file), { recursive: true })
      // Written aside and moved, since other writers share the file.
      writeFileSync(`${file}.${process.pid}`, JSON.stringify(stored))
      renameSync(`${file}.${process.pid}`, file)
    },
  }
}
