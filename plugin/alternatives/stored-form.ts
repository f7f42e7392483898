// What a kept result remembers. Any collaborator or plugin can write it, so nothing is trusted until it has passed here.
import * as v from 'valibot'
import type { Alternative } from '../../model/markup/design'
import { MAX_REMEMBERED } from '../limits'

export const VERSION = 1

const range = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high))
const text = (length: number) => v.pipe(v.string(), v.maxLength(length))
const list = <Item extends v.GenericSchema>(item: Item, length: number) => v.pipe(v.array(item), v.maxLength(length))

const id = text(200)
const coordinate = range(-1e6, 1e6)
const length = range(0, 1e6)
const share = range(0, 1)
const color = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/))
const gradient = v.object({ from: color, to: color, fromOpacity: share, toOpacity: share, angle: coordinate })
const placed = { id, x: coordinate, y: coordinate, opacity: v.optional(share), rotation: v.optional(coordinate) }
const boxed = { ...placed, width: length, height: length }

const element = v.variant('kind', [
  v.object({
    kind: v.literal('text'),
    ...placed,
    lines: list(text(10_000), 1000),
    anchor: v.picklist(['start', 'middle', 'end']),
    fontFamily: text(200),
    fontSize: range(0.01, 1e5),
    fontWeight: range(1, 1000),
    italic: v.boolean(),
    lineHeight: range(0, 1000),
    letterSpacing: v.optional(coordinate),
    fill: color,
  }),
  v.object({
    kind: v.picklist(['rect', 'ellipse']),
    ...boxed,
    fill: v.nullable(v.union([color, gradient])),
    radius: v.optional(length),
    stroke: v.optional(v.object({ color, width: length })),
  }),
  v.object({
    kind: v.literal('image'),
    ...boxed,
    // Never an address, which the panel might fetch.
    href: v.optional(v.pipe(v.string(), v.regex(/^(asset:\w+$|data:image\/(png|jpeg|gif|svg\+xml)[;,])/))),
    caption: v.optional(text(2000)),
    credit: v.optional(text(2000)),
  }),
])

const change = v.union([
  v.object({ type: v.literal('add'), element, above: v.nullable(id) }),
  v.pipe(
    v.object({ type: v.literal('update'), from: element, to: element }),
    v.check(({ from, to }) => from.id === to.id && from.kind === to.kind),
  ),
])

export const storedAlternative = v.object({
  label: text(2000),
  source: v.optional(v.picklist(['pixels', 'copy', 'library', 'service'])),
  changes: list(change, 200),
  parked: v.optional(v.pipe(v.string(), v.regex(/^\w{1,32}$/))),
})

const storedMemory = v.pipe(
  v.object({
    version: v.literal(VERSION),
    key: text(32),
    frameId: id,
    alternatives: list(storedAlternative, MAX_REMEMBERED),
    current: v.pipe(v.number(), v.integer(), v.minValue(0)),
    fingerprint: text(4000),
    landmarks: list(v.object({ id, name: text(200), order: length }), 2000),
  }),
  v.check(({ current, alternatives }) => current < alternatives.length),
)

export interface StoredAlternative extends Alternative {
  /** Set if markup cannot rebuild it, as with the designer's own version. Its layers wait, hidden, under this token. */
  parked?: string
}

export interface Memory {
  version: typeof VERSION
  /** Ties it to the tags on its layers. */
  key: string
  frameId: string
  /** Each as changes to the frame without any of them. None removes a layer. */
  alternatives: StoredAlternative[]
  current: number
  /** Of the layers as they were written, to tell whether they have been edited since. */
  fingerprint: string
  /** The layers that the changes name, so that they can be found in a duplicate of the frame, where ids differ. */
  landmarks: { id: string; name: string; order: number }[]
}

/** Undefined for anything but a valid memory of this version. */
export function parseMemory(json: string): Memory | undefined {
  try {
    return v.parse(storedMemory, JSON.parse(json), { abortEarly: true })
  } catch {
    return undefined
  }
}

/** ASCII, so that its length is its size in bytes and it can be cut anywhere. */
export const stringify = (value: Memory | StoredAlternative) =>
  JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${(0x10000 + unit.charCodeAt(0)).toString(16).slice(1)}`)
