import { sizeOf, type HubTensor } from './read-tensors'
import type { Draft } from './store'
import { addUpdate, quantize, updateFor } from './tune-rows'

/** The header is known only after the last shard, so it gets a fixed room: enough for some 3,000 tensors. */
const HEADER_BYTES = 2 ** 19
const VALUES_AT_ONCE = 2 ** 19

/** Writes hub tensors as one safetensors file: matrices tuned and in 8 bits, and the rest as floats. */
export class WeightsWriter {
  private readonly header: Record<string, { dtype: string; shape: number[]; data_offsets: number[] }> = {}
  private length = 0

  constructor(
    private readonly draft: Draft,
    private readonly adapter: Map<string, Float32Array>,
  ) {}

  async add(tensor: HubTensor): Promise<void> {
    const { name, shape } = tensor
    if (shape.length === 2) return this.addMatrix(tensor)
    await this.declare(name, 'F32', shape)(await tensor.read(sizeOf(shape)))
  }

  async finish(): Promise<void> {
    const json = new TextEncoder().encode(JSON.stringify(this.header))
    if (8 + json.length > HEADER_BYTES) throw new Error('The model has too many tensors.')
    const header = new Uint8Array(HEADER_BYTES).fill(' '.charCodeAt(0))
    new DataView(header.buffer).setBigUint64(0, BigInt(HEADER_BYTES - 8), true)
    header.set(json, 8)
    await this.draft.write(header, 0)
  }

  private async addMatrix({ name, shape, read }: HubTensor): Promise<void> {
    const [height, width] = shape as [number, number]
    const update = updateFor(this.adapter, name, height, width)
    const append = this.declare(name, 'I8', shape)
    const scales = new Float32Array(height)
    const rowsAtOnce = Math.ceil(VALUES_AT_ONCE / width)
    for (let first = 0; first < height; first += rowsAtOnce) {
      const values = await read(Math.min(rowsAtOnce, height - first) * width)
      const integers = new Int8Array(values.length)
      for (let index = first, at = 0; at < values.length; index++, at += width) {
        const row = values.subarray(at, at + width)
        if (update) addUpdate(row, index, update)
        scales[index] = quantize(row, integers.subarray(at, at + width))
      }
      await append(integers)
    }
    await this.declare(`${name}.scale`, 'F32', [height, 1])(scales)
  }

  /** Gives a tensor its place in the file, and returns a function that appends its values. */
  private declare(name: string, dtype: 'I8' | 'F32', shape: number[]) {
    const start = this.length
    this.length += sizeOf(shape) * (dtype === 'I8' ? 1 : 4)
    this.header[name] = { dtype, shape, data_offsets: [start, this.length] }
    let position = HEADER_BYTES + start
    return async (values: Int8Array | Float32Array) => {
      await this.draft.write(new Uint8Array(values.buffer), position)
      position += values.byteLength
    }
  }
}
