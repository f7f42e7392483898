import { signal } from '@preact/signals'
import type { PageInfo, Variant } from './api'
import { connectPage, type Page } from './connect-page'
import { unlessLost } from './unless-lost'

/** The panel's one connection to the engine page. It outlives any engine there, so a download does too. */
export class PageLink {
  /** Missing while no page is connected. */
  readonly info = signal<PageInfo | undefined>(undefined)
  /** The variant that is starting there, to take over from the engine in use. */
  readonly loading = signal<Variant | undefined>(undefined)
  private current?: { page: Promise<Page | undefined>; seemsAbsent: Promise<void>; closing: AbortController }

  constructor(private readonly url: string | undefined) {}

  /** Resolves to the page, once `info` describes it, or to nothing if none answers. */
  async connect(): Promise<Page | undefined> {
    if (!this.url) return undefined
    this.current ??= this.open(this.url)
    return this.current.page
  }

  /** Resolves if the page is unlikely to answer, long before `connect` gives up. */
  async seemsAbsent(): Promise<void> {
    return this.current?.seemsAbsent
  }

  disconnect(): void {
    this.current?.closing.abort()
    this.current = this.info.value = undefined
  }

  /** Asks the page again what it has. */
  async refresh(page: Page): Promise<void> {
    this.info.value = await unlessLost(page.api.describe(), page.lost)
  }

  private open(url: string) {
    const closing = new AbortController()
    const { page, seemsAbsent } = connectPage(url, closing.signal)
    const forget = () => void (this.current?.closing === closing && this.disconnect())
    const described = page.then(async (page) => {
      if (page) await this.refresh(page)
      return page
    })
    described.then((page) => page?.lost).then(forget, forget)
    return { page: described, seemsAbsent, closing }
  }
}
