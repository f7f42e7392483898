import { decodeBase85 } from './base85'

/** Files by path, each gzipped and then in base 85. */
export type PackedFiles = Record<string, string>

/** Takes the files that the build put in `ui.html` out of the document. */
export function takeEmbeddedFiles(): PackedFiles {
  const files: PackedFiles = {}
  for (const script of document.querySelectorAll<HTMLScriptElement>('script[data-file]')) {
    files[script.dataset.file!] = script.text
    script.remove()
  }
  return files
}

export function packedFile(files: PackedFiles, path: string): string {
  if (!(path in files)) throw new Error(`This build of the plugin lacks ${path}.`)
  return files[path]!
}

export async function unpack(text: string): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new Response(decodeBase85(text))
  const unpacked = new Response(packed.body!.pipeThrough(new DecompressionStream('gzip')))
  return new Uint8Array(await unpacked.arrayBuffer())
}
