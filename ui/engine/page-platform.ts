import type * as Ort from 'onnxruntime-web'
import { isPreparedFile } from '../../model/pretrained/prepared-copy'
import type { Variant } from './api'
import { fetchFile } from './fetch-file'
import type { Platform } from './serve-engine'
import { openStoredBase } from './stored-base'

/** onnxruntime-web starts its threads from its own files, so they are served beside the worker and not bundled. */
const ORT_BUILDS = { webgpu: './ort/ort.webgpu.min.mjs', wasm: './ort/ort.wasm.min.mjs' }
const BASE_PATH = 'weights/base/'

export const loadOrt = (backend: Variant['backend']): Promise<typeof Ort> => import(ORT_BUILDS[backend])

export async function openPagePlatform({ model, backend }: Variant): Promise<Platform> {
  const ort = await loadOrt(backend)
  // The runtime takes half of the machine's threads, up to four. `base` needs a second even on a machine with two.
  if (model === 'base' && crossOriginIsolated && navigator.hardwareConcurrency === 2) ort.env.wasm.numThreads = 2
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

async function readFile(path: string): Promise<Uint8Array> {
  const name = path.slice(BASE_PATH.length)
  return path.startsWith(BASE_PATH) && isPreparedFile(name) ? (await openStoredBase()).read(name) : fetchFile(path)
}
