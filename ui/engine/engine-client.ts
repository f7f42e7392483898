import { signal } from '@preact/signals'
import type { Frame } from '../../model/markup/design'
import type { Outcome, Progress, Request } from '../../model/request'
import { messageOf } from '../message-of'
import type { Home } from './api'

export interface Homes {
  openInline(): Promise<Home>
  /** Resolves to nothing where there is no engine page. Calls `willBeLate` once it is not worth waiting for. */
  openPage(signal: AbortSignal, willBeLate: () => void): Promise<Home | undefined>
}

export type EngineStatus =
  | { state: 'starting' }
  | ({ state: 'ready' } & Pick<Home, 'place' | 'model' | 'backend' | 'threads'>)
  | { state: 'failed'; cause: string }

/** One engine for the panel. It runs in the engine page, and in the plugin before that is ready or once it is lost. */
export class EngineClient {
  readonly status = signal<EngineStatus>({ state: 'starting' })
  /** Why the engine page is not in use, if it was there and failed. */
  readonly pageProblem = signal<string | undefined>(undefined)

  private homes!: Homes
  private home?: Home
  /** Ends the opening of a page that is no longer wanted. */
  private opening?: AbortController
  private lastRead?: { home: Home; frame: Frame; warnings: string[] }
  /** An engine holds one design and runs one request, so all work takes turns. */
  private queue: Promise<unknown> = Promise.resolve()
  /** Fails the call in flight, which a lost home would never answer. */
  private interrupt?: (cause: Error) => void

  /** Starts the engine, or starts it afresh with new settings. */
  start(homes: Homes): void {
    this.homes = homes
    this.opening?.abort()
    void this.inTurn(async () => homes === this.homes && this.begin())
  }

  /** Closes the engine for the length of `work`, and then starts it afresh. Requests wait. */
  withNoEngine(work: () => Promise<void>): Promise<void> {
    this.opening?.abort()
    return this.inTurn(async () => {
      this.opening?.abort()
      this.leave()
      this.status.value = { state: 'starting' }
      await work().finally(() => this.start(this.homes))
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
          void this.moveTo(this.openPage())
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

  /** The page has a head start, since two engines that load at once take twice the time and memory. */
  private async begin(): Promise<void> {
    this.leave()
    this.status.value = { state: 'starting' }
    this.pageProblem.value = undefined
    let willBeLate!: () => void
    const late = new Promise<undefined>((resolve) => (willBeLate = () => resolve(undefined)))
    const opening = this.openPage(willBeLate)
    const page = await Promise.race([opening.page, late])
    if (page) this.enter(page)
    else void this.moveTo(opening)
    // A failure shows in the status, and the next request tries again.
    if (!opening.signal.aborted)
      await this.currentHome().then(
        () => this.readAgain(),
        () => {},
      )
  }

  private openPage(willBeLate = () => {}) {
    this.opening?.abort()
    const { signal } = (this.opening = new AbortController())
    const page = this.homes.openPage(signal, willBeLate).catch((error) => {
      if (!signal.aborted) this.pageProblem.value = messageOf(error)
      return undefined
    })
    return { page, signal }
  }

  private async moveTo(opening: { page: Promise<Home | undefined>; signal: AbortSignal }): Promise<void> {
    const page = await opening.page
    if (!page) return
    await this.inTurn(async () => (opening.signal.aborted ? page.close() : this.enter(page)))
    this.readAgain()
  }

  private enter(home: Home): Home {
    this.leave()
    this.home = home
    const { place, model, backend, threads } = home
    this.status.value = { state: 'ready', place, model, backend, threads }
    void home.lost.then((cause) => {
      if (this.home !== home) return
      this.leave()
      this.interrupt?.(new Error(cause))
      if (place === 'plugin') this.status.value = { state: 'failed', cause }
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
