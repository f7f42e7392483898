import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { version } from '../../package.json'
import { encodeBase85 } from '../../ui/base85'
import { bundle } from './bundle'
import { engineSources, locate, readSources } from './engine-files'
import type { Folder } from './folder'
import { manifestFor, type Hosts } from './manifest-for'
import { writeNotices } from './write-notices'

/** The most code that Figma publishes. */
export const MAX_PLUGIN_BYTES = 15_000_000

/** The folder that Figma imports, with the model inside. */
export async function buildPlugin({ engineUrl, pictureUrl }: Hosts): Promise<Folder> {
  const hosts = { engineUrl, pictureUrl }
  const sources = { ...(await engineSources()), 'ort.wasm': locate('onnxruntime-web/ort-wasm-simd-threaded.wasm') }
  const [sandbox, panel, worker] = await Promise.all([
    bundle('plugin/main.ts', { target: 'es2017' }),
    bundle('ui/main.tsx', {}, { BUILD: { version, ...hosts } }),
    // onnxruntime-web looks for files beside its own URL. It is handed its WASM, so any valid one will do.
    bundle('ui/engine/inline-worker.ts', {}, { 'import.meta.url': 'https://inline.invalid/' }),
  ])
  const embedded = await embed({ ...(await readSources(sources)), 'worker.js': worker.js })
  const html =
    `<meta charset="utf-8"><style>${panel.css}</style><div id="panel"></div>\n` +
    `${embedded.join('\n')}\n<script>${toAscii(panel.js)}</script>\n`
  checkPlugin(sandbox.js, html)

  const manifest = manifestFor(hosts)
  const bundled = [...sandbox.inputs, ...panel.inputs, ...worker.inputs, ...Object.values(sources)]
  return {
    'manifest.json': `${JSON.stringify(manifest, null, 2)}\n`,
    [manifest.main]: sandbox.js,
    [manifest.ui]: html,
    'NOTICES.txt': await writeNotices(bundled),
  }
}

/** Throws if Figma would refuse the plugin. */
export function checkPlugin(sandboxCode: string, html: string): void {
  const refused = /\bimport\s*(\(|\/[/*])/.exec(sandboxCode)
  if (refused) throw new Error(`Figma refuses sandbox code that holds “${refused[0]}”, even in a string.`)
  const bytes = Buffer.byteLength(sandboxCode) + Buffer.byteLength(html)
  if (bytes > MAX_PLUGIN_BYTES) {
    const [size, limit] = [bytes, MAX_PLUGIN_BYTES].map((count) => count.toLocaleString('en'))
    throw new Error(`The plugin is ${size} bytes, past Figma's limit of ${limit}.`)
  }
}

/**
 * esbuild leaves other characters in regular expressions. A single one makes every copy of the page, in Figma's sandbox
 * and in the browser, take two bytes a character.
 */
export const toAscii = (code: string) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

function embed(files: Folder): Promise<string[]> {
  return Promise.all(
    Object.entries(files).map(async ([path, content]) => {
      const packed = await promisify(gzip)(content, { level: 9, memLevel: 9 })
      return `<script type="text/plain" data-file="${path}">${encodeBase85(packed)}</script>`
    }),
  )
}
