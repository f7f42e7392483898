/** A recorded request, as a standard Llama takes it: tokens without tags. */
export interface Workload {
  frame: number[]
  alternatives: {
    /** What follows the frame before the first choice: the request, and whatever it forces. */
    lead: number[]
    /** The tokens from the first choice to the last, forced and chosen. */
    length: number
  }[]
}

export type Precision = '8-bit' | '32-bit'

/** What a peer's page exports. It keeps each setting that it has opened, by its name. */
export interface Peer<Setting> {
  open(name: string, setting: Setting): Promise<void>
  /** Milliseconds to read the frame from nothing. It is then ready for `generate`. */
  read(name: string, workload: Workload): Promise<number>
  /** Milliseconds to generate all of the workload's alternatives. Throws unless each has its exact length. */
  generate(name: string, workload: Workload): Promise<number>
  /** The likeliest next tokens, each with its log-probability. */
  predict(name: string, prompt: number[]): Promise<[token: number, logChance: number][]>
  close(name: string): Promise<void>
}

export const PREDICTED = 10
/** wllama takes only text, so its tokenizer has one ideograph for each token. */
export const spell = (token: number) => String.fromCodePoint(0x4e00 + token)

export const COUNTS = [1, 8] as const
export type Count = (typeof COUNTS)[number]

export const firstOf = ({ frame, alternatives }: Workload, count: Count): Workload => ({
  frame,
  alternatives: alternatives.slice(0, count),
})
