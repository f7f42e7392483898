export type Token = number
/** One step of the sequence: a token, then tags whose embeddings are added to it. */
export type Position = Token[]
