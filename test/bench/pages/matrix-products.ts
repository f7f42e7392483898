import { readConfig } from '../../../model/network/config'
import { createGraph } from '../../../model/network/graph'
import type { Runtime } from '../../../model/runtime'
import { multiply } from '../peers/write-onnx'
import { timeOf } from '../stopwatch'

/** A graph of the products with the weights of `small`'s layers, and nothing else. Times steps of so many tokens each. */
export async function openProducts({ ort, readFile }: Runtime) {
  const { width, hidden, heads, key_heads, layers } = readConfig(await readFile('small/config.json'))
  const graph = createGraph()
  const narrow = graph.input('narrow', ['tokens', width])
  const wide = graph.input('wide', ['tokens', hidden])
  function times(x: string, columns: number, rows: number): string {
    const values = Float32Array.from({ length: rows * columns }, () => Math.random() - 0.5)
    return multiply(graph, x, { rows, columns, values }, '8-bit')
  }
  for (let layer = 0; layer < layers; layer++) {
    // Each is an output, or it would be left out. All are computed, though only the last is fetched.
    graph.output(`qkv${layer}`, times(narrow, width, width + (2 * key_heads * width) / heads))
    graph.output(`out${layer}`, times(narrow, width, width))
    graph.output(`up${layer}`, times(narrow, width, 2 * hidden))
    graph.output(`down${layer}`, times(wide, hidden, width))
  }
  const { model, externalData } = graph.finish()
  const session = await ort.InferenceSession.create(model, { executionProviders: ['wasm'], externalData })
  const noise = (tokens: number, columns: number) =>
    new ort.Tensor(Float32Array.from({ length: tokens * columns }, Math.random), [tokens, columns])

  return (steps: number[]) => {
    const feeds = steps.map((tokens) => ({ narrow: noise(tokens, width), wide: noise(tokens, hidden) }))
    return timeOf(async () => {
      for (const feed of feeds) await session.run(feed, [`down${layers - 1}`])
    })
  }
}
