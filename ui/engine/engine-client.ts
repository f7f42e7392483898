import { signal } from '@preact/signals'
import type { Frame } from '../../model/markup/design'
import type { Outcome, Progress, Request } from '../../model/request'
import { messageOf } from '../message-of'
import type { Home } from './api'

export interface Homes {
  openInline(): Promise<Home>
  /** Resolves to nothing where there is no engine page. */
  openPage(): Promise<Home | undefined>
}

export type EngineStatus =
  | { state: 'starting' }
  | ({ state: 'ready' } & Pick<Home, 'place' | 'backend' | 'threads'>)
  | { state: 'failed'; cause: string }

/** One engine for the panel. It starts in the plugin, moves to the engine page, and comes back if that is lost. */
export class EngineClient {
  readonly status = signal<EngineStatus>({ state: 'starting' })
  /** Why the engine page is not in use, if it was there and failed. */
  readonly pageProblem = signal<string | undefined>(undefined)

  private homes!: Homes
  private home?: Home
  private lastRead?: { home: Home; frame: Frame; warnings: string[] }
  /** An engine holds one design and runs one request, so all work takes turns. */
  private queue: Promise<unknown> = Promise.resolve()
  /** Fails the call in flight, which a lost home would never answer. */
  private interrupt?: (cause: Error) => void

  /** Starts the engine, or starts it afresh with new settings. */
  start(homes: Homes): void {
    void this.inTurn(async () => {
      this.homes = homes
      this.pageProblem.value = undefined
      this.leave()
      void this.moveToPage(homes)
      // A failure shows in the status, and the next request tries again.
      await this.currentHome().catch(() => {})
    })
  }

  /** Reads a frame ahead of any request, unless it is stale by its turn. Resolves to warnings. */
  read(frame: Frame, signal: AbortSignal): Promise<string[]> {
    return this.run(async (home) => (signal.aborted ? [] : this.readIn(home, frame)))
  }

  complete(
    frame: Frame,
    request: Request,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome> {
    return this.run(async (home) => {
      if (!signal.aborted) await this.readIn(home, frame)
      if (signal.aborted) return { alternatives: [] }
      const cancel = () => void home.engine.cancel()
      signal.addEventListener('abort', cancel)
      return home.engine.complete(request, onProgress).finally(() => signal.removeEventListener('abort', cancel))
    })
  }

  private async readIn(home: Home, frame: Frame): Promise<string[]> {
    if (this.lastRead?.home !== home || this.lastRead.frame !== frame) {
      this.lastRead = undefined
      const warnings = await home.engine.read(frame)
      this.lastRead = { home, frame, warnings }
    }
    return this.lastRead.warnings
  }

  /** Work that fails on the engine page is done again in the plugin. */
  private run<T>(work: (home: Home) => Promise<T>): Promise<T> {
    const attempt = (home: Home) =>
      new Promise<T>((resolve, reject) => {
        this.interrupt = reject
        work(home).then(resolve, reject)
      })
    return this.inTurn(async () => {
      const home = await this.currentHome()
      try {
        return await attempt(home)
      } catch (error) {
        if (home.place === 'plugin') throw error
        this.leave()
        try {
          const result = await attempt(await this.currentHome())
          this.pageProblem.value = messageOf(error)
          return result
        } catch (again) {
          // It fails in both homes, so the input is at fault and the page deserves another go.
          void this.moveToPage(this.homes)
          throw again
        }
      }
    })
  }

  private async currentHome(): Promise<Home> {
    if (this.home) return this.home
    this.status.value = { state: 'starting' }
    try {
      return this.enter(await this.homes.openInline())
    } catch (error) {
      this.status.value = { state: 'failed', cause: messageOf(error) }
      throw error
    }
  }

  private async moveToPage(homes: Homes): Promise<void> {
    try {
      const page = await homes.openPage()
      if (page) await this.inTurn(async () => (homes === this.homes ? this.enter(page) : page.close()))
    } catch (error) {
      if (homes === this.homes) this.pageProblem.value = messageOf(error)
    }
    this.readAgain()
  }

  private enter(home: Home): Home {
    this.leave()
    this.home = home
    this.status.value = { state: 'ready', place: home.place, backend: home.backend, threads: home.threads }
    void home.lost.then((cause) => {
      if (this.home !== home) return
      this.leave()
      this.interrupt?.(new Error(cause))
      if (home.place === 'plugin') this.status.value = { state: 'failed', cause }
      else {
        this.pageProblem.value = cause
        this.inTurn(() => this.currentHome()).then(
          () => this.readAgain(),
          () => {},
        )
      }
    })
    return home
  }

  private leave(): void {
    this.home?.close()
    this.home = undefined
  }

  /** Keeps the frame read ahead after a move. Any error comes again with the next request. */
  private readAgain(): void {
    if (this.lastRead) this.run(async (home) => this.lastRead && this.readIn(home, this.lastRead.frame)).catch(() => {})
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.queue.then(work)
    this.queue = turn.catch(() => {})
    return turn
  }
}
