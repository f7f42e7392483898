import type { Stacked } from './decoder-weights'
import type { Graph } from './graph'
import { expand } from './safetensors'

/**
 * `integers` rounds the input to 8 bits too, which is two to three times as fast on WASM, but has no WebGPU kernel.
 * `integers by row` gives each position its own range, for a model in which a few have far larger numbers than the rest.
 */
export type Arithmetic = 'floats' | 'integers' | 'integers by row'

/** Unsigned weights have the quicker kernel for a single position. */
const ZERO = 128

/** Adds the product of `x`, as [positions, inputs], and a matrix. */
export function multiply(graph: Graph, x: string, matrix: Stacked, arithmetic: Arithmetic): string {
  const { op, constant, integers } = graph
  const dims = [matrix[0]!.shape[1]!, matrix.reduce((sum, { shape }) => sum + shape[0]!, 0)] as const
  if (arithmetic === 'floats' || matrix.some(({ scales }) => !scales)) {
    return op('MatMul', [x, constant(transposed(matrix.map(expand), Float32Array, dims), [...dims])])
  }
  const values = matrix.map(({ values }) => values)
  const weights = [
    constant(transposed(values, Uint8Array, dims, ZERO), [...dims]),
    constant(Float32Array.from(matrix.flatMap(({ scales }) => [...scales!]))),
    constant(Uint8Array.of(ZERO), []),
  ]
  const product = (input: string) => op('com.microsoft.DynamicQuantizeMatMul', [input, ...weights])
  if (arithmetic === 'integers') return product(x)
  const range = op('Add', [op('ReduceMax', [op('Abs', [x]), integers(1)]), constant(Float32Array.of(1e-20))])
  return op('Mul', [product(op('Div', [x, range])), range])
}

function transposed<Values extends Float32Array | Uint8Array>(
  parts: (Float32Array | Int8Array)[],
  Values: new (length: number) => Values,
  [inputs, outputs]: readonly [number, number],
  shift = 0,
): Values {
  const result = new Values(inputs * outputs)
  let first = 0
  for (const part of parts) {
    const rows = part.length / inputs
    // In bands, so that both sides stay in the processor's cache.
    for (let band = 0; band < rows; band += 64) {
      const end = Math.min(rows, band + 64)
      for (let input = 0; input < inputs; input++) {
        for (let row = band; row < end; row++)
          result[input * outputs + first + row] = part[row * inputs + input]! + shift
      }
    }
    first += rows
  }
  return result
}
