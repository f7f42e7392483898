// The little that the benchmark uses of the peers, which are not among the project's dependencies.
declare module '@wllama/wllama' {
  export class Wllama {
    constructor(paths: { default: string }, config: object)
    setCompat(compat: null): void
    loadModel(files: Blob[], options: object): Promise<void>
    createCompletion(options: object): Promise<{
      choices: { logprobs: { content: { top_logprobs: { id: number; logprob: number }[] }[] } }[]
      usage: { prompt_tokens: number; completion_tokens: number }
      timings: { cache_n: number }
    }>
    exit(): Promise<void>
  }
}

declare module '@huggingface/transformers' {
  export class Tensor {
    constructor(type: string, data: Float32Array | BigInt64Array, dims: number[])
    data: Float32Array
    dims: number[]
    tolist(): bigint[][]
    slice(...ranges: (number[] | null)[]): Tensor
  }
  export interface Model {
    generate(options: object): Promise<{ sequences: Tensor; past_key_values: Record<string, Tensor> }>
    dispose(): Promise<void>
  }
  export const AutoModelForCausalLM: { from_pretrained(name: string, options: object): Promise<Model> }
  export const DynamicCache: new (tensors: Record<string, Tensor>) => object
  export const env: { backends: { onnx: { wasm: object } } }
}
