import { createHash } from 'node:crypto'
import { dirname, join } from 'node:path'
import { version } from '../../package.json'
import { readBaseModel } from './base-model'
import type { SiteOptions } from './build-site'
import { bundle } from './bundle'
import { engineSources, locate, readSources } from './engine-files'
import type { Folder } from './folder'
import { policyOf, PREPARER } from './page-headers'
import { writeNotices } from './write-notices'

const ORT_FILES = [
  'ort.wasm.min.mjs',
  'ort-wasm-simd-threaded.mjs',
  'ort-wasm-simd-threaded.wasm',
  'ort.webgpu.min.mjs',
  'ort-wasm-simd-threaded.asyncify.mjs',
  'ort-wasm-simd-threaded.asyncify.wasm',
]

/** The static files of the engine's second home. */
export async function buildEnginePage(options: SiteOptions): Promise<Folder> {
  const ortFolder = dirname(locate('onnxruntime-web/ort-wasm-simd-threaded.wasm'))
  const ortSources = Object.fromEntries(ORT_FILES.map((file) => [`ort/${file}`, join(ortFolder, file)]))
  const base = await readBaseModel(options)
  const sources = { ...(await engineSources()), ...base?.sources }
  const files = await readSources(sources)
  const integrityOf = (bytes: Buffer | string) => `sha256-${createHash('sha256').update(bytes).digest('base64')}`
  const INTEGRITY = Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, integrityOf(bytes)]))
  const BASE = base?.info ?? null
  const [worker, preparer] = await Promise.all([
    bundle('ui/engine/page-worker.ts', { format: 'esm' }, { INTEGRITY, BASE }),
    bundle('ui/engine/prepare-worker.ts', { format: 'esm' }, { INTEGRITY, BASE }),
  ])
  // The worker holds the checksums of the models, so its own covers them.
  const page = await bundle('ui/engine/page.ts', {}, { BUILD: { version }, BASE, EDITION: integrityOf(worker.js) })
  return {
    ...files,
    ...(await readSources(ortSources)),
    'index.html':
      `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policyOf('index.html', options)}">\n` +
      '<title>MarkupDM engine</title><p>The MarkupDM plugin opens this page by itself.</p>\n' +
      '<script src="page.js"></script>\n',
    'page.js': page.js,
    'worker.js': worker.js,
    [PREPARER]: preparer.js,
    'NOTICES.txt': await writeNotices(
      [...page.inputs, ...worker.inputs, ...preparer.inputs, ...Object.values({ ...sources, ...ortSources })],
      base?.notices,
    ),
  }
}
