import type { PageInfo } from './api'
import { BASE_PLACE, openStoredBase } from './stored-base'

/** What the engine page can run on this machine. */
export async function describePage(): Promise<PageInfo> {
  const [gpu, base] = await Promise.all([describeGpu(), describeBase().catch(() => undefined)])
  const processor = `${navigator.hardwareConcurrency} processor threads${crossOriginIsolated ? '' : ' (one usable)'}`
  return {
    backends: gpu ? ['wasm', 'webgpu'] : ['wasm'],
    hardware: `${processor}, ${gpu ?? 'no GPU'}`,
    edition: EDITION,
    base,
  }
}

/** A software adapter does not count, since it is far slower than WASM. */
async function describeGpu(): Promise<string | undefined> {
  const info = (await navigator.gpu?.requestAdapter())?.info
  return info && !info.isFallbackAdapter ? `GPU ${info.vendor} ${info.architecture}`.trim() : undefined
}

async function describeBase(): Promise<PageInfo['base']> {
  if (!BASE) return undefined
  const copy = await openStoredBase()
  // Unless another tab is at work, anything but a whole copy is of an earlier release or of a closed panel.
  await navigator.locks.request(BASE_PLACE, { ifAvailable: true }, async (lock) => {
    if (lock && !(await copy.isWhole())) await copy.remove().catch(() => {})
  })
  return { pretrained: BASE.pretrained, host: new URL(BASE.hubUrl).host, isPrepared: await copy.isWhole() }
}
