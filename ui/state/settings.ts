import * as v from 'valibot'

const VERSION = 1
const text = (fallback: string) => v.fallback(v.pipe(v.string(), v.maxLength(1000)), fallback)
const flag = (fallback: boolean) => v.fallback(v.boolean(), fallback)

// A bad value falls back alone, so that it costs the designer none of the others.
const schema = v.object({
  version: v.literal(VERSION),
  keepGoing: flag(false),
  useEnginePage: flag(true),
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
