import type * as Ort from 'onnxruntime-web'
import type { Runtime } from '../../model/runtime'
import type { Platform } from './serve-engine'

/** onnxruntime-web starts its threads from its own files, so they are served beside the worker and not bundled. */
const ORT_BUILDS = { webgpu: './ort/ort.webgpu.min.mjs', wasm: './ort/ort.wasm.min.mjs' }

export const loadOrt = (backend: Runtime['backend']): Promise<typeof Ort> => import(ORT_BUILDS[backend])

/** WebGPU where there is a real GPU. A software adapter is far slower than WASM. */
export async function chooseBackend(): Promise<Runtime['backend']> {
  const adapter = await navigator.gpu?.requestAdapter()
  return adapter && !adapter.info.isFallbackAdapter ? 'webgpu' : 'wasm'
}

export async function openPagePlatform(backend: Runtime['backend']): Promise<Platform> {
  const ort = await loadOrt(backend)
  const whenLost = async () => {
    const device = await ort.env.webgpu.device
    await device.lost
    return 'The GPU was lost.'
  }
  return {
    ort,
    backend,
    readFile,
    threads: () => ort.env.wasm.numThreads ?? 1,
    whenLost: backend === 'webgpu' ? whenLost : undefined,
  }
}

/** The checksum is part of the URL, so a cached copy is never out of date. A damaged one is fetched again. */
async function readFile(path: string): Promise<Uint8Array> {
  const integrity = INTEGRITY[path]
  if (!integrity) throw new Error(`The engine page lacks ${path}.`)
  const download = (cache: RequestCache) => fetch(`${path}?${encodeURIComponent(integrity)}`, { integrity, cache })
  try {
    const response = await download('force-cache').catch(() => download('reload'))
    return new Uint8Array(await response.arrayBuffer())
  } catch (cause) {
    throw new Error(`The download of ${path} failed or was damaged.`, { cause })
  }
}
