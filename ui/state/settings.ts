import * as v from 'valibot'

const VERSION = 1
const text = (fallback: string) => v.fallback(v.pipe(v.string(), v.maxLength(1000)), fallback)
const flag = (fallback: boolean) => v.fallback(v.boolean(), fallback)
const choice = <const Name extends string>(...names: Name[]) => v.fallback(v.picklist(['auto', ...names]), 'auto')
const speed = v.union([
  v.object({ start: v.number(), read: v.number(), first: v.number(), all: v.number() }),
  v.object({ failure: v.string(), isTooSlow: v.optional(v.boolean()) }),
])

// A bad value falls back alone, so that it costs the designer none of the others.
const schema = v.object({
  version: v.literal(VERSION),
  keepGoing: flag(false),
  useEnginePage: flag(true),
  model: choice('small', 'base'),
  backend: choice('wasm', 'webgpu'),
  offerBase: flag(true),
  /** What was measured, and of which engine page on which hardware. */
  speeds: v.fallback(v.object({ machine: v.string(), byVariant: v.record(v.string(), speed) }), {
    machine: '',
    byVariant: {},
  }),
  /** The service that the designer switched on. A build that names another one starts with it off. */
  pictureUrl: text(''),
  pictureKey: text(''),
  pictureModel: text('gpt-image-1'),
})

export type Settings = v.InferOutput<typeof schema>

/** Turns whatever was stored into settings for a build whose text-to-image service is at `pictureUrl`. */
export function parseSettings(stored: unknown, pictureUrl: string | undefined): Settings {
  const parsed = v.safeParse(schema, stored)
  const settings = parsed.success ? parsed.output : v.parse(schema, { version: VERSION })
  // A key is never sent to a service other than the one that it was entered for.
  return settings.pictureUrl === pictureUrl ? settings : { ...settings, pictureUrl: '', pictureKey: '' }
}
