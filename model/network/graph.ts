// Writes ONNX graphs. The numbers are the field numbers and enumerations of onnx.proto.
import { PbfWriter } from 'pbf'

type Values = Float32Array | Int8Array | Uint8Array | Int32Array | BigInt64Array
/** A whole number, a list of them, or a float. */
type Attribute = number | number[] | { float: number }
type Attributes = Record<string, Attribute>
/** A protocol buffer's fields, by number. A list repeats its field. */
type Message = { [field: number]: Field | Field[] | undefined }
type Field = number | string | Uint8Array | Float32Array | Message

const TYPES = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, Int32Array: 6, BigInt64Array: 7 }
const MICROSOFT = 'com.microsoft'

export type Graph = ReturnType<typeof createGraph>

/** Values are known by their names. An operator of onnxruntime's own is written `com.microsoft.Name`. */
export function createGraph() {
  const [nodes, inputs, outputs, initializers]: [Message[], Message[], Message[], Message[]] = [[], [], [], []]
  const externalData: { path: string; data: Uint8Array }[] = []
  const renamed = new Map<string, string>()
  let count = 0
  const fresh = () => `v${count++}`

  function node(type: string, from: string[], to: string[], attributes: Attributes = {}): string[] {
    const domain = type.startsWith(MICROSOFT) ? MICROSOFT : undefined
    const listed = Object.entries(attributes).map(([name, value]) => ({ 1: name, ...attributeOf(value) }))
    nodes.push({ 1: from, 2: to, 4: type.split('.').at(-1), 5: listed, 7: domain })
    return to
  }

  const typed = (name: string, type: keyof typeof TYPES, dims?: (number | string)[]): Message => {
    const shape = dims && { 1: dims.map((dim) => (typeof dim === 'number' ? { 1: dim } : { 2: dim })) }
    return { 1: name, 2: { 1: { 1: TYPES[type], 2: shape } } }
  }

  function constant(values: Values, dims = [values.length]): string {
    const name = fresh()
    const data = new Uint8Array(values.buffer, values.byteOffset, values.byteLength)
    const tensor = { 1: dims, 2: TYPES[values[Symbol.toStringTag]], 8: name }
    // Large values stay out of the graph, which the runtime would copy whole more than once.
    const isLarge = data.length > 1024
    if (isLarge) externalData.push({ path: name, data })
    initializers.push(isLarge ? { ...tensor, 13: { 1: 'location', 2: name }, 14: 1 } : { ...tensor, 9: data })
    return name
  }

  return {
    fresh,
    node,
    constant,
    integers: (...values: number[]) => constant(BigInt64Array.from(values, BigInt)),
    op: (type: string, from: string[], attributes?: Attributes) => node(type, from, [fresh()], attributes)[0]!,
    ops: (results: number, type: string, from: string[], attributes?: Attributes) =>
      node(type, from, Array.from({ length: results }, fresh), attributes),
    /** A dimension given by a name is free. */
    input(name: string, dims: (number | string)[], type: keyof typeof TYPES = 'Float32Array'): string {
      inputs.push(typed(name, type, dims))
      return name
    },
    /** A value can be an output under one name only. */
    output(name: string, value: string): void {
      renamed.set(value, name)
      outputs.push(typed(name, 'Float32Array'))
    },
    finish() {
      const rename = (names: Message[number]) => (names as string[]).map((name) => renamed.get(name) ?? name)
      const steps = nodes.map((step) => ({ ...step, 1: rename(step[1]), 2: rename(step[2]) }))
      const graph = { 1: steps, 2: 'graph', 5: initializers, 11: inputs, 12: outputs }
      const writer = new PbfWriter()
      write({ 1: 9, 7: graph, 8: [{ 2: 20 }, { 1: MICROSOFT, 2: 1 }] }, writer)
      return { model: writer.finish() as Uint8Array, externalData }
    },
  }
}

function attributeOf(value: Attribute): Message {
  if (typeof value === 'number') return { 3: value, 20: 2 }
  return Array.isArray(value) ? { 8: value, 20: 7 } : { 2: Float32Array.of(value.float), 20: 1 }
}

function write(message: Message, writer: PbfWriter): void {
  for (const [key, values] of Object.entries(message)) {
    const field = Number(key)
    for (const value of [values ?? []].flat()) {
      if (typeof value === 'number') writer.writeVarintField(field, value)
      else if (typeof value === 'string') writer.writeStringField(field, value)
      else if (value instanceof Uint8Array) writer.writeBytesField(field, value)
      else if (value instanceof Float32Array) writer.writeFloatField(field, value[0]!)
      else writer.writeMessage(field, write, value)
    }
  }
}
