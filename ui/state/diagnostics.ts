import { signal } from '@preact/signals'
import { formatReport, type Measured, type Speed } from '../../model/measure/speed'
import type { PackedFiles } from '../embedded-files'
import { PLAIN, type Variant } from '../engine/api'
import type { EngineClient } from '../engine/engine-client'
import { labelOf } from '../engine/label-of'
import { measureHome } from '../engine/measure-home'
import { openInlineHome } from '../engine/open-inline-home'
import type { PageLink } from '../engine/page-link'
import type { Speeds } from './speeds'

export interface Row {
  label: string
  /** Missing until it has been measured. */
  speed?: Speed
}

const INLINE = labelOf({ ...PLAIN, place: 'plugin' })
const labelOnPage = (variant: Variant) => labelOf({ ...variant, place: 'page' })

/** Times every model on every backend that this machine has. */
export class Diagnostics {
  readonly isRunning = signal(false)
  private readonly measured = signal<Record<string, Speed> | undefined>(undefined)
  private run?: AbortController

  constructor(
    private readonly engine: EngineClient,
    private readonly files: PackedFiles,
    private readonly link: PageLink,
    private readonly speeds: Speeds,
  ) {}

  /** Those of the last run, or before any, those that the choice of a variant rests on. */
  rows(): Row[] {
    const measured = this.measured.value
    const onPage = this.variantsByModel()
      .flat()
      .map((variant) => {
        const label = labelOnPage(variant)
        return { label, speed: measured ? measured[label] : this.speeds.of(variant) }
      })
    return [{ label: INLINE, speed: measured?.[INLINE] }, ...onPage]
  }

  hardware(): string {
    return this.link.info.value?.hardware ?? `${navigator.hardwareConcurrency} processor threads, no engine page`
  }

  report(): string {
    const about = [`MarkupDM for Figma ${BUILD.version}`, this.hardware(), navigator.userAgent]
    return formatReport(
      about,
      this.rows().filter((row): row is Measured => !!row.speed),
    )
  }

  /** The panel's own engine is closed meanwhile, so that it takes neither time nor memory. */
  async start(): Promise<void> {
    if (this.isRunning.value) return
    const { signal } = (this.run = new AbortController())
    const note = (label: string, speed: Speed) => (this.measured.value = { ...this.measured.value, [label]: speed })
    this.isRunning.value = true
    this.measured.value = {}
    try {
      await this.engine.withNoEngine(async () => {
        note(INLINE, await measureHome(() => openInlineHome(this.files, {}, signal), signal))
        for (const variants of this.variantsByModel()) {
          const page = await this.link.connect()
          if (!page) return
          for (const variant of variants) note(labelOnPage(variant), await this.speeds.measure(page, variant, signal))
          this.speeds.remember(
            variants,
            variants.map((variant) => this.measured.value![labelOnPage(variant)]!),
          )
        }
      })
    } catch (error) {
      if (!signal.aborted) throw error
    } finally {
      this.isRunning.value = false
    }
  }

  stop(): void {
    this.run?.abort()
  }

  private variantsByModel(): Variant[][] {
    const info = this.link.info.value
    if (!info) return []
    const models: Variant['model'][] = info.base?.isPrepared ? ['small', 'base'] : ['small']
    return models.map((model) => info.backends.map((backend) => ({ model, backend })))
  }
}
