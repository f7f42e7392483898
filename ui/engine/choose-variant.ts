import type { Speed } from '../../model/measure/speed'
import type { Settings } from '../state/settings'
import type { PageInfo, Variant } from './api'

/** Left to itself, the panel uses `base` where its first thumbnail comes within this. */
export const FAST_ENOUGH_MS = 2500

/** The variant that the settings ask for, or else the best by `speedsOf`, which is called only to settle a choice. */
export async function chooseVariant(
  { backends: offered, base }: Pick<PageInfo, 'backends' | 'base'>,
  settings: Pick<Settings, 'model' | 'backend'>,
  speedsOf: (variants: Variant[]) => Promise<Speed[]>,
): Promise<Variant> {
  const named = offered.filter((backend) => backend === settings.backend)
  const backends = named.length ? named : offered

  async function fastest(model: Variant['model'], limit = Infinity): Promise<Variant | undefined> {
    const variants = backends.map((backend) => ({ model, backend }))
    if (variants.length === 1 && limit === Infinity) return variants[0]
    const times = (await speedsOf(variants)).map((speed) =>
      'failure' in speed || speed.first > limit ? Infinity : speed.all,
    )
    const least = Math.min(...times)
    return least < Infinity ? variants[times.indexOf(least)] : undefined
  }

  const anyhow = async (model: Variant['model']) => (await fastest(model)) ?? { model, backend: backends[0]! }
  if (!base?.isPrepared || settings.model === 'small') return anyhow('small')
  if (settings.model === 'base') return anyhow('base')
  return (await fastest('base', FAST_ENOUGH_MS)) ?? anyhow('small')
}
