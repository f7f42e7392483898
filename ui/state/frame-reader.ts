import { signal } from '@preact/signals'
import type { Design, Frame } from '../../model/markup/design'
import { parseDesign } from '../../model/markup/parse-design'
import type { SandboxApi } from '../../plugin/api'
import type { EngineClient } from '../engine/engine-client'
import { messageOf } from '../message-of'
import { latestOnly } from './latest-only'

export interface ReadFrame {
  id: string
  frame: Frame
  design: Design
}

/** Keeps the selected frame read, by the panel and by the engine, ahead of any request. */
export class FrameReader {
  /** Stays the same object for as long as the frame looks the same. */
  readonly current = signal<ReadFrame | undefined>(undefined)
  readonly warnings = signal<string[]>([])
  readonly problem = signal<string | undefined>(undefined)

  private wanted?: { frameId: string; revision: number }
  private readAhead?: AbortController
  private readonly reads = latestOnly((frameId: string) => this.read(frameId))

  constructor(
    private readonly sandbox: Pick<SandboxApi, 'readFrame'>,
    private readonly engine: Pick<EngineClient, 'read'>,
  ) {}

  follow(next: { frameId: string; revision: number } | undefined): void {
    const previous = this.wanted
    this.wanted = next
    if (next?.frameId !== previous?.frameId) this.forget()
    else if (next?.revision === previous?.revision) return
    if (next) this.reads.run(next.frameId)
  }

  /** The frame once no read is under way, or nothing if it could not be read. */
  async settled(): Promise<ReadFrame | undefined> {
    await this.reads.idle()
    return this.current.value
  }

  private forget(problem?: string): void {
    this.readAhead?.abort()
    this.current.value = undefined
    this.warnings.value = []
    this.problem.value = problem
  }

  private async read(id: string): Promise<void> {
    try {
      const { warnings, ...frame } = await this.sandbox.readFrame(id)
      if (id !== this.wanted?.frameId || looksTheSame(frame, this.current.value?.frame)) return
      this.current.value = { id, frame, design: parseDesign(frame.markup) }
      this.warnings.value = warnings
      this.problem.value = undefined
      void this.readInEngine(frame, warnings)
    } catch (error) {
      if (id === this.wanted?.frameId) this.forget(messageOf(error))
    }
  }

  private async readInEngine(frame: Frame, warnings: string[]): Promise<void> {
    this.readAhead?.abort()
    const { signal } = (this.readAhead = new AbortController())
    const more = await this.engine.read(frame, signal).catch((error) => [messageOf(error)])
    if (!signal.aborted) this.warnings.value = [...new Set([...warnings, ...more])]
  }
}

function looksTheSame({ markup, picture }: Frame, other: Frame | undefined): boolean {
  if (markup !== other?.markup || picture?.length !== other.picture?.length) return false
  return picture?.every((byte, at) => byte === other.picture![at]) ?? true
}
