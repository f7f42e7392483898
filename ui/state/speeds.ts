import { signal, type Signal } from '@preact/signals'
import type { Speed } from '../../model/measure/speed'
import type { Variant } from '../engine/api'
import type { Page } from '../engine/connect-page'
import { measureHome } from '../engine/measure-home'
import { openPageHome } from '../engine/open-page-home'
import type { PageLink } from '../engine/page-link'
import type { Settings } from './settings'

const keyOf = ({ model, backend }: Variant) => `${model} ${backend}`

/** How fast the engine page's variants are on this machine. It is kept until the page or the hardware changes. */
export class Speeds {
  readonly measuring = signal<Variant | undefined>(undefined)

  constructor(
    private readonly link: Pick<PageLink, 'info'>,
    private readonly settings: Signal<Settings>,
    private readonly save: (change: Partial<Settings>) => void,
  ) {}

  of(variant: Variant): Speed | undefined {
    return this.known()[keyOf(variant)]
  }

  /** The speeds of one model's variants. Those that are not known are measured, one at a time. */
  async measureUnknown(page: Page, variants: Variant[], signal: AbortSignal): Promise<Speed[]> {
    const speeds: Speed[] = []
    for (const variant of variants) speeds.push(this.of(variant) ?? (await this.measure(page, variant, signal)))
    this.remember(variants, speeds)
    return speeds
  }

  async measure(page: Page, variant: Variant, signal: AbortSignal): Promise<Speed> {
    signal.throwIfAborted()
    this.measuring.value = variant
    try {
      return await measureHome(() => openPageHome(page, variant, signal), signal)
    } finally {
      if (this.measuring.value === variant) this.measuring.value = undefined
    }
  }

  /** If one model failed on every backend, the cause may be a download and pass, so that is not kept. */
  remember(variants: Variant[], speeds: Speed[]): void {
    const machine = this.machine()
    const isNews = variants.some((variant, index) => this.of(variant) !== speeds[index])
    if (!machine || !isNews || speeds.every((speed) => 'failure' in speed && !speed.isTooSlow)) return
    const measured = Object.fromEntries(variants.map((variant, index) => [keyOf(variant), speeds[index]!]))
    this.save({ speeds: { machine, byVariant: { ...this.known(), ...measured } } })
  }

  private known(): Record<string, Speed> {
    const { machine, byVariant } = this.settings.value.speeds
    return machine === this.machine() ? byVariant : {}
  }

  private machine(): string | undefined {
    const info = this.link.info.value
    return info && `${info.edition}, ${info.hardware}`
  }
}
