import { batch, computed, effect, signal, type Signal } from '@preact/signals'
import type { Alternative, Box, Change } from '../../model/markup/design'
import type { ElementChoice, Task } from '../../model/request'
import type { SandboxApi, Selection } from '../../plugin/api'
import type { EngineClient } from '../engine/engine-client'
import { messageOf } from '../message-of'
import { gapsFor, type Aspect } from './aspects'
import { FrameReader, type ReadFrame } from './frame-reader'
import { latestOnly } from './latest-only'
import type { Settings } from './settings'

export const ALTERNATIVE_COUNT = 8

export type Pin = Extract<Task, { kind: 'vary' }>['pinned'][number]

interface Question {
  title: string
  task: Task
  /** What earlier rounds of the same question showed. */
  seen?: Change[][]
  aspects?: Aspect[]
}

/** The alternatives on show: answers to a question, or the ones that the selected layer remembers. */
export interface Offer {
  /** The frame that the alternatives change. Missing until it has been read. */
  frame?: ReadFrame
  alternatives: Alternative[]
  question?: Question
  /** Of remembered alternatives, the one that the layer is now. */
  current?: number
  /** From 0 to 1, while more are coming. */
  progress?: number
}

export interface Notice {
  tone: 'plain' | 'error'
  text: string
}

/** Everything that the designer can do in the panel, apart from how it looks. */
export class Session {
  readonly selection = signal<Selection | undefined>(undefined)
  readonly frames: FrameReader
  /** What is typed in the instruction field. */
  readonly draft = signal('')
  readonly element = signal<ElementChoice | undefined>(undefined)
  readonly region = signal<Box | undefined>(undefined)
  readonly pins = signal<Pin[]>(['words'])
  readonly offer = signal<Offer | undefined>(undefined)
  readonly notice = signal<Notice | undefined>(undefined)
  /** True while the sandbox edits the document. */
  readonly writing = signal(false)

  /** The designer's choice goes by content, because ranking reorders the alternatives as they arrive. */
  private readonly chosen = signal<string | undefined>(undefined)
  readonly activeIndex = computed(() => {
    const { alternatives = [], current = 0 } = this.offer.value ?? {}
    const index = alternatives.findIndex((alternative) => keyOf(alternative) === this.chosen.value)
    return index < 0 ? current : index
  })
  /** The alternative that is previewed, and that Enter keeps. */
  readonly active = computed(() => {
    const offer = this.offer.value
    return this.activeIndex.value === offer?.current ? undefined : offer?.alternatives[this.activeIndex.value]
  })
  readonly aspects = computed(() => this.offer.value?.question?.aspects ?? [])
  readonly target = computed(() => (this.selection.value?.kind === 'frame' ? this.selection.value : undefined))
  readonly selectedElements = computed(() => {
    const ids = new Set(this.target.value?.layers.map((layer) => layer.id))
    return this.frames.current.value?.design.elements.filter((element) => ids.has(element.id)) ?? []
  })

  /** What Enter does now. */
  readonly nextStep = computed(() => {
    const offer = this.offer.value
    if (this.draft.value.trim()) return offer?.question && this.active.value ? 'refine' : 'ask'
    if (this.active.value) return offer?.question ? 'keep' : 'swap'
    return offer?.question ? undefined : 'fill'
  })

  private request?: AbortController
  private readonly previews = latestOnly(([frameId, alternative]: [string, Alternative | null]) =>
    this.sandbox.preview(frameId, alternative).catch((error) => void (alternative && this.fail(error))),
  )

  constructor(
    private readonly sandbox: Omit<SandboxApi, 'start' | 'loadSettings'>,
    private readonly engine: Pick<EngineClient, 'read' | 'complete'>,
    readonly settings: Signal<Settings>,
  ) {
    this.frames = new FrameReader(sandbox, engine)
    this.previewActive()
  }

  async select(selection: Selection): Promise<void> {
    const before = this.target.value
    this.selection.value = selection
    const after = this.target.value
    this.frames.follow(after)
    if (before?.frameId !== after?.frameId) this.region.value = undefined
    // A keep changes the selection itself, and tidies up when it is done.
    if (this.writing.value) return
    const moved = layersOf(before) !== layersOf(after)
    if (moved) this.dismiss()

    const frame = await this.frames.settled()
    if (selection !== this.selection.value || this.writing.value) return
    const offer = this.offer.value
    if (offer?.question && offer.frame && offer.frame !== frame) {
      this.dismiss()
      this.notice.value = { tone: 'plain', text: 'The frame changed, so those alternatives no longer fit.' }
    }
    if (this.offer.value?.question) this.previewAgain()
    else this.offerRemembered()
  }

  /** Proposes the missing element. */
  async fill(): Promise<void> {
    const cannotAdd = this.target.value?.cannotAdd
    if (cannotAdd) return void (this.notice.value = { tone: 'plain', text: cannotAdd })
    const element = this.element.value
    await this.ask({
      title: `Missing ${element ?? 'element'}`,
      task: { kind: 'add', element, region: this.region.value },
    })
  }

  /** Asks for one more aspect of the selected layers, or one fewer. */
  async toggleAspect(aspect: Aspect): Promise<void> {
    const aspects = toggled(this.aspects.value, aspect)
    if (!aspects.length) return this.dismiss()
    const gaps = gapsFor(this.selectedElements.value, aspects)
    // The model never sees the present values, so it may well write them again. That would be no alternative.
    const asItIs = this.selectedElements.value
      .filter((element) => gaps.some(({ id }) => id === element.id))
      .map((element): Change => ({ type: 'update', from: element, to: element }))
    await this.ask({ title: aspects.join(' + '), task: { kind: 'fill', gaps }, seen: [asItIs], aspects })
  }

  /** Enter. */
  async proceed(): Promise<void> {
    const step = this.nextStep.value
    if (step === 'fill') await this.fill()
    else if (step === 'keep' || step === 'swap') await this.keep()
    else if (step) await this.instruct()
  }

  /** Escape: takes back the last thing begun. */
  stepBack(): void {
    if (this.offer.value || this.notice.value) this.dismiss()
    else if (this.draft.value) this.draft.value = ''
    else this.region.value = undefined
  }

  private async instruct(): Promise<void> {
    const instruction = this.draft.value.trim()
    const selected = this.target.value?.layers.map((layer) => layer.id)
    const refines = this.offer.value?.question && this.active.value?.changes
    this.draft.value = ''
    const task: Task = { kind: 'instruct', instruction, selected, refines, region: this.region.value }
    // A declined instruction comes back, to be reworded.
    if (!(await this.ask({ title: instruction, task }))) this.draft.value ||= instruction
  }

  async more(): Promise<void> {
    const { question, alternatives = [] } = this.offer.value ?? {}
    if (!question) return
    await this.ask({ ...question, seen: [...(question.seen ?? []), ...alternatives.map(({ changes }) => changes)] })
  }

  async moreLikeThis(): Promise<void> {
    const active = this.active.value
    if (!active) return
    const { changes, label } = active
    await this.ask({
      title: `More like: ${label}`,
      task: { kind: 'vary', changes, pinned: this.pins.value },
      seen: [changes],
    })
  }

  togglePin(pin: Pin): void {
    this.pins.value = toggled(this.pins.value, pin)
  }

  choose(index: number): void {
    const alternative = this.offer.value?.alternatives[index]
    if (alternative && !this.writing.value) this.chosen.value = keyOf(alternative)
  }

  /** A single step wraps around, and a longer one stops at the edge. */
  move(step: number): void {
    const count = this.offer.value?.alternatives.length ?? 0
    const index = this.activeIndex.value + step
    this.choose(Math.abs(step) === 1 ? (index + count) % count : index)
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...change }
    this.sandbox.saveSettings(this.settings.value).catch((error) => this.fail(error))
  }

  /** Stops the request, and leaves on show what has arrived. */
  cancel(): void {
    this.request?.abort()
    const offer = this.offer.value
    if (offer?.alternatives.length) this.offer.value = { ...offer, progress: undefined }
    else this.dismiss()
  }

  /** Leaves the frame as it was. */
  dismiss(): void {
    this.request?.abort()
    batch(() => {
      this.show(undefined)
      this.notice.value = undefined
    })
  }

  async keep(): Promise<void> {
    const { frame, alternatives = [], question } = this.offer.value ?? {}
    if (!frame || !this.active.value) return
    const index = this.activeIndex.value
    const kept = await this.write(() =>
      question ? this.sandbox.keep(frame.id, alternatives, index) : this.sandbox.swap(index),
    )
    if (!kept) return this.previewAgain()
    this.dismiss()
    this.region.value = undefined
    if (question && this.settings.value.keepGoing && !this.target.value?.cannotAdd) await this.fill()
    else this.offerRemembered()
  }

  async compare(): Promise<void> {
    const { frame, alternatives = [] } = this.offer.value ?? {}
    if (!frame) return
    const compared = await this.write(() => this.sandbox.compare(frame.id, alternatives))
    if (compared) this.notice.value = { tone: 'plain', text: 'The alternatives are laid out beside the frame.' }
    this.previewAgain()
  }

  /** Resolves to false if the question found no answer. */
  private async ask(question: Question): Promise<boolean> {
    if (!this.target.value || this.writing.value) return false
    this.request?.abort()
    const { signal } = (this.request = new AbortController())
    const earlier = { offer: this.offer.value, chosen: this.chosen.value }
    this.notice.value = undefined
    this.show({ question, alternatives: [], progress: 0 })

    let notice: Notice
    try {
      const frame = await this.frames.settled()
      if (signal.aborted) return true
      if (!frame) throw new Error(this.frames.problem.value)
      let finished = false
      const showProgress = (alternatives: Alternative[], progress?: number) => {
        if (!signal.aborted && !finished) this.offer.value = { frame, question, alternatives, progress }
      }
      showProgress([], 0)
      const { task, seen } = question
      const request = { task, seen, count: ALTERNATIVE_COUNT, seed: Math.floor(Math.random() * 2 ** 31) }
      const { alternatives, message } = await this.engine
        .complete(frame.frame, request, signal, ({ alternatives, done }) => showProgress(alternatives, done))
        // Progress comes on its own channel, so its last message may trail the outcome.
        .finally(() => (finished = true))
      if (signal.aborted) return true
      if (alternatives.length) {
        this.offer.value = { frame, question, alternatives }
        if (message) this.notice.value = { tone: 'plain', text: message }
        return true
      }
      notice = { tone: 'plain', text: message ?? 'The model has nothing more to offer here.' }
    } catch (error) {
      if (signal.aborted) return true
      notice = { tone: 'error', text: messageOf(error) }
    }
    // A question without an answer costs the designer nothing that they had.
    const stillFits = earlier.offer?.alternatives.length && earlier.offer.frame === this.frames.current.value
    this.show(stillFits ? { ...earlier.offer!, progress: undefined } : undefined, earlier.chosen)
    this.notice.value = notice
    return false
  }

  /** Runs an edit of the document, and waits until the frame has been read again. Resolves to whether it worked. */
  private async write(edit: () => Promise<void>): Promise<boolean> {
    if (this.writing.value) return false
    this.cancel()
    this.writing.value = true
    await this.previews.idle()
    const failure = await edit().then(() => undefined, messageOf)
    const frame = await this.frames.settled()
    if (this.offer.value?.frame !== frame) this.dismiss()
    if (failure !== undefined) this.fail(failure)
    this.writing.value = false
    return failure === undefined
  }

  private offerRemembered(): void {
    const remembered = this.target.value?.remembered
    const frame = this.frames.current.value
    this.show(remembered && frame && { frame, ...remembered })
  }

  private show(offer: Offer | undefined, chosen?: string): void {
    batch(() => {
      this.offer.value = offer
      this.chosen.value = chosen
    })
  }

  private fail(error: unknown): void {
    this.notice.value = { tone: 'error', text: messageOf(error) }
  }

  /** The sandbox takes its preview down whenever it writes or has news of the selection. */
  private previewAgain(): void {
    const frame = this.offer.value?.frame
    if (frame && this.active.value && !this.writing.value) this.previews.run([frame.id, this.active.value])
  }

  private previewActive(): void {
    let shown: { frameId: string; key: string } | undefined
    effect(() => {
      const alternative = this.active.value
      const frameId = this.offer.value?.frame?.id
      if (alternative && frameId) {
        if (shown?.key !== keyOf(alternative)) this.previews.run([frameId, alternative])
        shown = { frameId, key: keyOf(alternative) }
      } else if (shown) {
        this.previews.run([shown.frameId, null])
        shown = undefined
      }
    })
  }
}

const keys = new WeakMap<Alternative, string>()

/** The same for equal alternatives, which arrive as fresh objects with each report of progress. */
export function keyOf(alternative: Alternative): string {
  if (!keys.has(alternative)) keys.set(alternative, JSON.stringify(alternative.changes))
  return keys.get(alternative)!
}

function layersOf(target: Extract<Selection, { kind: 'frame' }> | undefined): string {
  return JSON.stringify([target?.frameId, target?.layers.map((layer) => layer.id)])
}

function toggled<T>(values: T[], value: T): T[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value]
}
