import * as v from 'valibot'

const Entry = v.object({
  dtype: v.picklist(['F32', 'I8']),
  shape: v.array(v.number()),
  data_offsets: v.tuple([v.number(), v.number()]),
})
const Header = v.pipe(v.string(), v.parseJson(), v.record(v.string(), Entry))

/** A tensor as it ships: floats, or small integers with a scale for each row. */
export type Packed = { shape: number[] } & (
  { values: Float32Array; scales?: undefined } | { values: Int8Array; scales: Float32Array }
)

export function readPacked(file: Uint8Array): Map<string, Packed> {
  const start = 8 + new DataView(file.buffer, file.byteOffset).getUint32(0, true)
  const header = v.parse(Header, new TextDecoder().decode(file.subarray(8, start)))
  const bytesOf = (name: string) => {
    const [from, to] = header[name]!.data_offsets
    if (start + to > file.length) throw new Error(`The weights end before "${name}" does.`)
    return file.subarray(start + from, start + to)
  }
  // Copied, since floats must be aligned.
  const floatsOf = (name: string) => new Float32Array(new Uint8Array(bytesOf(name)).buffer)
  const read = (name: string): Packed => {
    const { dtype, shape } = header[name]!
    if (dtype === 'F32') return { shape, values: floatsOf(name) }
    const { buffer, byteOffset, length } = bytesOf(name)
    return { shape, values: new Int8Array(buffer, byteOffset, length), scales: floatsOf(`${name}.scale`) }
  }
  return new Map(Object.keys(header).flatMap((name) => (name.endsWith('.scale') ? [] : [[name, read(name)]])))
}

export function expand({ values, scales }: Packed): Float32Array {
  if (!scales) return values
  const floats = new Float32Array(values)
  const width = floats.length / scales.length
  scales.forEach((scale, row) => {
    for (let at = row * width; at < (row + 1) * width; at++) floats[at]! *= scale
  })
  return floats
}

/** A view of some of a matrix's rows. */
export function rowsOf({ shape, values, scales }: Packed, from: number, to: number): Packed {
  const width = shape[1]!
  const rows = { values: values.subarray(from * width, to * width), scales: scales?.subarray(from, to) }
  return { shape: [to - from, width], ...rows } as Packed
}

export const unpackWeights = (file: Uint8Array): Map<string, Float32Array> =>
  new Map([...readPacked(file)].map(([name, packed]) => [name, expand(packed)]))
