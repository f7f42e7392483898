import { readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, resolve, sep } from 'node:path'
import iconv from 'iconv-lite'
import { imageMeta } from 'image-meta'
import { toDataUri } from '../markup/data-uri'
import { checkLimit } from '../markup/read/limits'
import { readSvg, type SvgDocument } from '../markup/read/read-svg'

const MAX_LINKED_BYTES = 64_000_000

export interface SvgFile {
  document: SvgDocument
  /** Turns a changed source into bytes in the file's own encoding. */
  encode(source: string): Uint8Array
}

/** Reads an SVG, with the pictures that it links to in its own folder. */
export function readSvgFile(path: string): SvgFile {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new Error('There is no such file.')
  if (stats.isDirectory()) throw new Error('This is a folder. Name the SVG files in it.')
  checkLimit('characters', stats.size)
  const bytes = readFileSync(path)
  const encoding = encodingOf(bytes)
  const source = iconv.decode(bytes, encoding, { stripBOM: false })
  const encode = (text: string) => iconv.encode(text, encoding, { addBOM: false })
  if (!bytes.equals(encode(source))) throw new Error(`It is not ${encoding} text. Save it as a plain SVG in UTF-8.`)

  const orReference = (character: string) =>
    iconv.decode(encode(character), encoding) === character ? character : `&#${character.codePointAt(0)};`
  const pictures = new Map<string, string>()
  const readLinked = (href: string) =>
    pictures.get(href) ?? pictures.set(href, readPicture(dirname(path), href)).get(href)!
  return {
    document: readSvg(source, { readLinked }),
    encode: (text) => encode(/^utf/i.test(encoding) ? text : text.replace(/\P{ASCII}/gu, orReference)),
  }
}

/** XML says its encoding with a byte order mark, or else in its declaration. */
function encodingOf(bytes: Buffer): string {
  const head = bytes.toString('latin1', 0, 200)
  if (head.startsWith('\xff\xfe')) return 'UTF-16LE'
  if (head.startsWith('\xfe\xff')) return 'UTF-16BE'
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(head)?.[1] ?? 'UTF-8'
  if (!iconv.encodingExists(declared)) throw new Error(`Its encoding, ${declared}, is unknown.`)
  return /^utf/i.test(declared) ? 'UTF-8' : declared
}

function readPicture(folder: string, href: string): string {
  if (/^([a-z][\w+.-]*:|[/\\])/i.test(href)) throw new Error("only pictures in the SVG's own folder are read")
  const root = realpathSync(folder)
  const checkInside = (path: string) => {
    if (!path.startsWith(root.endsWith(sep) ? root : root + sep)) throw new Error("it is outside the SVG's own folder")
    return path
  }
  const path = checkInside(resolve(root, href.replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent)))
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) throw new Error('there is no such file')
  // A symbolic link may lead out again.
  checkInside(realpathSync(path))
  if (stats.size > MAX_LINKED_BYTES) throw new Error(`it is past the limit of ${MAX_LINKED_BYTES / 1e6} MB`)
  const bytes = readFileSync(path)
  const { type } = imageMeta(bytes)
  return toDataUri(bytes, `image/${type === 'jpg' ? 'jpeg' : type === 'svg' ? 'svg+xml' : type}`)
}
