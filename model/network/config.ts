import * as v from 'valibot'

export const PACKAGE_FORMAT = 2
/** The sorts of choice that a span is made of. */
export const TOPICS = ['values', 'words', 'pixels', 'plans'] as const
export type Topic = (typeof TOPICS)[number]

const Size = v.pipe(v.number(), v.integer(), v.minValue(1))

export const Pretrained = v.object({
  repo: v.string(),
  revision: v.string(),
  files: v.record(v.string(), v.object({ bytes: Size, sha256: v.string() })),
})
export type Pretrained = v.InferOutput<typeof Pretrained>

/** Format 1 had none of the optional keys. */
export const Config = v.object({
  format: v.number(),
  width: Size,
  layers: Size,
  heads: Size,
  key_heads: Size,
  hidden: Size,
  epsilon: v.optional(v.number(), 1e-5),
  /** How many pieces its pretrained tokenizer has. */
  subwords: v.optional(v.number(), 0),
  pretrained: v.optional(Pretrained),
  /** What a pretrained model chooses. It always writes the words, and `small` chooses whatever is not listed. */
  writes: v.optional(v.array(v.picklist(TOPICS)), [...TOPICS]),
})
export type Config = v.InferOutput<typeof Config>

/** Reads a model package's `config.json`. */
export function readConfig(file: Uint8Array): Config {
  const json: unknown = JSON.parse(new TextDecoder().decode(file))
  const { format } = v.parse(v.pick(Config, ['format']), json)
  if (format > PACKAGE_FORMAT) {
    throw new Error(`The model package has format ${format}, and this release reads up to format ${PACKAGE_FORMAT}.`)
  }
  return v.parse(Config, json)
}
