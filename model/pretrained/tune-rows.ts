// The arithmetic of preparing a matrix, a few rows at a time.

/** A matrix's share of the adapter: `up` is [out, rank] and `down` is [rank, in]. */
export interface Update {
  up: Float32Array
  down: Float32Array
  rank: number
}

export function updateFor(
  adapter: Map<string, Float32Array>,
  name: string,
  height: number,
  width: number,
): Update | undefined {
  const [up, down] = [adapter.get(`${name}.up`), adapter.get(`${name}.down`)]
  if (!up && !down) return undefined
  const rank = (up?.length ?? 0) / height
  if (up && down && Number.isInteger(rank) && down.length === rank * width) return { up, down, rank }
  throw new Error(`The adapter does not fit ${name}, which is ${height} × ${width}.`)
}

/** Adds row `index` of up × down to `row`. */
export function addUpdate(row: Float32Array, index: number, { up, down, rank }: Update): void {
  const width = row.length
  let part = 0
  // Four at a time, which reads and writes the row a quarter as often.
  for (; part + 4 <= rank; part += 4) {
    const from = index * rank + part
    const [a, b, c, d] = [up[from]!, up[from + 1]!, up[from + 2]!, up[from + 3]!]
    for (let column = 0, at = part * width; column < width; column++, at++) {
      row[column]! += a * down[at]! + b * down[at + width]! + c * down[at + 2 * width]! + d * down[at + 3 * width]!
    }
  }
  for (; part < rank; part++) {
    const weight = up[index * rank + part]!
    for (let column = 0; column < width; column++) row[column]! += weight * down[part * width + column]!
  }
}

/** Writes `row` as integers from -127 to 127, and returns their scale. */
export function quantize(row: Float32Array, integers: Int8Array): number {
  let largest = 0
  for (let at = 0; at < row.length; at++) {
    const size = Math.abs(row[at]!)
    if (size > largest) largest = size
  }
  const scale = Math.fround(largest / 127) || 1
  const inverse = 1 / scale
  // Truncating a positive number rounds as Math.round does, and is several times as fast.
  for (let at = 0; at < row.length; at++) integers[at] = ((row[at]! * inverse + 128.5) | 0) - 128
  return scale
}
