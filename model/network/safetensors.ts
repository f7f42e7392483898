import * as v from 'valibot'

const Entry = v.object({
  dtype: v.picklist(['F32', 'I8']),
  shape: v.array(v.number()),
  data_offsets: v.tuple([v.number(), v.number()]),
})
const Header = v.pipe(v.string(), v.parseJson(), v.record(v.string(), Entry))

/** Reads packed weights, expanding each matrix of small integers by the scales of its rows. */
export function unpackWeights(file: Uint8Array): Map<string, Float32Array> {
  const start = 8 + new DataView(file.buffer, file.byteOffset).getUint32(0, true)
  const header = v.parse(Header, new TextDecoder().decode(file.subarray(8, start)))
  const bytesOf = (name: string) => {
    const [from, to] = header[name]!.data_offsets
    if (start + to > file.length) throw new Error(`The weights end before "${name}" does.`)
    return file.subarray(start + from, start + to)
  }
  // Copied, since floats must be aligned.
  const floatsOf = (name: string) => new Float32Array(new Uint8Array(bytesOf(name)).buffer)
  const expand = (name: string) => {
    const bytes = bytesOf(name)
    const values = new Float32Array(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length))
    const scales = floatsOf(`${name}.scale`)
    const width = values.length / scales.length
    scales.forEach((scale, row) => {
      for (let at = row * width; at < (row + 1) * width; at++) values[at]! *= scale
    })
    return values
  }
  const names = Object.keys(header).filter((name) => !name.endsWith('.scale'))
  return new Map(names.map((name) => [name, header[name]!.dtype === 'I8' ? expand(name) : floatsOf(name)]))
}
