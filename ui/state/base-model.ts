import { signal } from '@preact/signals'
import { proxy } from 'comlink'
import type { Page } from '../engine/connect-page'
import type { PageLink } from '../engine/page-link'
import { unlessLost } from '../engine/unless-lost'
import { messageOf } from '../message-of'

/** Getting `base` onto this machine, and removing it. */
export class BaseModel {
  /** From 0 to 1, while it is being fetched and prepared. */
  readonly progress = signal<number | undefined>(undefined)
  readonly problem = signal<string | undefined>(undefined)

  constructor(
    private readonly link: PageLink,
    private readonly restartEngine: () => void,
  ) {}

  /** Downloads the model, unless `folder` gives the files of a folder that holds it. */
  async get(folder?: File[]): Promise<void> {
    if (this.progress.value !== undefined) return
    const wanted = Object.keys(this.link.info.value?.base?.pretrained.files ?? {})
    const named = folder?.map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, ''), file] as const)
    const files = named && Object.fromEntries(named.filter(([name]) => wanted.includes(name)))
    let isRunning = true
    // Progress comes on its own channel, so its last message may trail the outcome.
    const onProgress = proxy((done: number) => void (isRunning && (this.progress.value = done)))
    this.progress.value = 0
    await this.change(({ api }) => api.prepareBase(files, onProgress))
    isRunning = false
    this.progress.value = undefined
  }

  async cancel(): Promise<void> {
    await (await this.link.connect())?.api.cancelBase()
  }

  remove(): Promise<void> {
    return this.change(({ api }) => api.removeBase())
  }

  private async change(work: (page: Page) => Promise<void>): Promise<void> {
    const isPrepared = () => this.link.info.value?.base?.isPrepared
    const before = isPrepared()
    this.problem.value = undefined
    try {
      const page = await this.link.connect()
      if (!page) throw new Error('The engine page does not answer.')
      await unlessLost(work(page), page.lost)
      await this.link.refresh(page)
      if (isPrepared() !== before) this.restartEngine()
    } catch (error) {
      this.problem.value = messageOf(error)
    }
  }
}
