import { createHash } from 'node:crypto'
import { dirname, join } from 'node:path'
import { version } from '../../package.json'
import { bundle } from './bundle'
import { engineSources, locate, readSources } from './engine-files'
import type { Folder } from './folder'
import type { Hosts } from './manifest-for'
import { writeNotices } from './write-notices'

const ORT_FILES = [
  'ort.wasm.min.mjs',
  'ort-wasm-simd-threaded.mjs',
  'ort-wasm-simd-threaded.wasm',
  'ort.webgpu.min.mjs',
  'ort-wasm-simd-threaded.asyncify.mjs',
  'ort-wasm-simd-threaded.asyncify.wasm',
]

/** Figma's policy does not reach the engine page, so it has its own: itself and the picture service, and no more. */
function policyOf({ pictureUrl }: Hosts): string {
  const service = pictureUrl ? ` ${new URL(pictureUrl).origin}` : ''
  return `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self' data:${service}`
}

/** What a host sends with each of the page's files. A worker takes its policy from a header alone. */
export function engineHeaders(hosts: Hosts): Record<string, string> {
  return { 'Content-Security-Policy': policyOf(hosts), 'Document-Isolation-Policy': 'isolate-and-credentialless' }
}

/** The static files of the engine's second home. */
export async function buildEnginePage(hosts: Hosts): Promise<Folder> {
  const ortFolder = dirname(locate('onnxruntime-web/ort-wasm-simd-threaded.wasm'))
  const ortSources = Object.fromEntries(ORT_FILES.map((file) => [`ort/${file}`, join(ortFolder, file)]))
  const sources = await engineSources()
  const files = await readSources(sources)
  const integrityOf = (bytes: Buffer) => `sha256-${createHash('sha256').update(bytes).digest('base64')}`
  const INTEGRITY = Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, integrityOf(bytes)]))
  const [page, worker] = await Promise.all([
    bundle('ui/engine/page.ts', {}, { BUILD: { version } }),
    bundle('ui/engine/page-worker.ts', { format: 'esm' }, { INTEGRITY }),
  ])
  return {
    ...files,
    ...(await readSources(ortSources)),
    'index.html':
      `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policyOf(hosts)}">\n` +
      '<title>MarkupDM engine</title><p>The MarkupDM plugin opens this page by itself.</p>\n' +
      '<script src="page.js"></script>\n',
    'page.js': page.js,
    'worker.js': worker.js,
    'NOTICES.txt': await writeNotices([
      ...page.inputs,
      ...worker.inputs,
      ...Object.values({ ...sources, ...ortSources }),
    ]),
  }
}
