export interface Stream {
  write(text: string): unknown
  isTTY?: boolean
}

const LOGGED_STEPS = 20

/** Counts work done: on one line in a terminal, and in a few lines in a log. */
export function createProgress(stream: Stream, total: number, unit: string) {
  let done = 0
  const clear = () => void (stream.isTTY && stream.write('\r\x1b[K'))
  return {
    /** Call before writing anything else. */
    clear,
    step() {
      done++
      if (total < 2) return
      clear()
      const isLogged = done % Math.ceil(total / LOGGED_STEPS) === 0 || done === total
      if (!stream.isTTY && isLogged) stream.write(`${done}/${total} ${unit}\n`)
      if (stream.isTTY && done < total) stream.write(`${done}/${total} ${unit}`)
    },
  }
}
