import * as v from 'valibot'
import type { CheckedReader } from './checked-reader'

const BYTES_PER_VALUE = { BF16: 2, F16: 2, F32: 4 }
const Count = v.pipe(v.number(), v.integer(), v.minValue(0))
const Entry = v.object({ dtype: v.string(), shape: v.array(Count), data_offsets: v.tuple([Count, Count]) })
const Header = v.pipe(v.string(), v.parseJson(), v.objectWithRest({ __metadata__: v.optional(v.unknown()) }, Entry))

export interface HubTensor {
  name: string
  shape: number[]
  /** The next `count` values. All must be read before the next tensor is. */
  read(count: number): Promise<Float32Array>
}

export const sizeOf = (shape: number[]) => shape.reduce((size, length) => size * length, 1)

/** Reads the header of a safetensors stream, and gives its tensors in the order in which they follow. */
export async function readTensors(file: CheckedReader): Promise<HubTensor[]> {
  const length = Number(new DataView((await file.read(8)).buffer).getBigUint64(0, true))
  const header = v.safeParse(Header, new TextDecoder().decode(await file.read(length)))
  if (!header.success) throw file.damaged('it has no safetensors header')
  const { __metadata__, ...entries } = header.output
  const inOrder = Object.entries(entries).sort(([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0])
  return inOrder.map(
    ([
      name,
      {
        dtype,
        shape,
        data_offsets: [from, to],
      },
    ]) => {
      if (!isFloat(dtype)) throw new Error(`${name} in ${file.name} is ${dtype}. Only BF16, F16 and F32 can be read.`)
      if (to - from !== sizeOf(shape) * BYTES_PER_VALUE[dtype]) throw file.damaged(`${name} does not fit its shape`)
      return { name, shape, read: async (count) => toFloats(await file.read(count * BYTES_PER_VALUE[dtype]), dtype) }
    },
  )
}

const isFloat = (dtype: string): dtype is keyof typeof BYTES_PER_VALUE => Object.hasOwn(BYTES_PER_VALUE, dtype)

function toFloats({ buffer }: Uint8Array, dtype: keyof typeof BYTES_PER_VALUE): Float32Array {
  if (dtype === 'F32') return new Float32Array(buffer)
  const halves = new Uint16Array(buffer)
  const bits = new Uint32Array(halves.length)
  const floats = new Float32Array(bits.buffer)
  if (dtype === 'BF16') for (let at = 0; at < halves.length; at++) bits[at] = halves[at]! << 16
  else {
    for (let at = 0; at < halves.length; at++) {
      // The fields move into a float's, and the product makes up the difference of the exponents' biases.
      bits[at] = ((halves[at]! & 0x8000) << 16) | ((halves[at]! & 0x7fff) << 13)
      floats[at]! *= 2 ** (127 - 15)
    }
  }
  return floats
}
