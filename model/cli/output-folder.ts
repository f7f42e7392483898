import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join, parse } from 'node:path'

/** The folder that results go to. It never lets one replace an input, or another input's results. */
export class OutputFolder {
  private readonly inputs: Set<string | undefined>
  /** By stem in lower case, since many disks ignore case. */
  private readonly claims = new Map<string, string>()

  constructor(
    private readonly folder: string,
    inputs: string[],
  ) {
    if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new Error(`--out is "${folder}", which is a file.`)
    this.inputs = new Set(inputs.map(identityOf))
    this.inputs.delete(undefined)
  }

  /** Reserves the names of an input's results, or throws. */
  claim(input: string, count: number): void {
    const stem = parse(input).name.toLowerCase()
    const rival = this.claims.get(stem)
    if (rival) throw new Error(`Its results would replace those of ${rival}. Rename one, or give it another --out.`)
    for (let rank = 1; rank <= count; rank++) {
      const path = this.pathFor(input, rank)
      if (this.isInput(path)) throw new Error(`Its result would replace the input ${path}. Give another --out.`)
    }
    this.claims.set(stem, input)
  }

  /** Writes an input's results, and removes those that an earlier run wrote beyond them. */
  write(input: string, results: Uint8Array[]): string[] {
    mkdirSync(this.folder, { recursive: true })
    const paths = results.map((bytes, index) => {
      const path = this.pathFor(input, index + 1)
      // Renaming never leaves half a file, and replaces a symbolic link rather than what it points to.
      const draft = `${path}.${process.pid}.tmp`
      try {
        writeFileSync(draft, bytes)
        renameSync(draft, path)
      } finally {
        rmSync(draft, { force: true })
      }
      return path
    })
    for (let rank = results.length + 1, stale; existsSync((stale = this.pathFor(input, rank))); rank++) {
      if (!this.isInput(stale)) rmSync(stale)
    }
    return paths
  }

  private pathFor(input: string, rank: number): string {
    return join(this.folder, `${parse(input).name}.${rank}.svg`)
  }

  private isInput(path: string): boolean {
    return this.inputs.has(identityOf(path))
  }
}

/** The same for every name of one file. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined
  const { dev, ino } = statSync(path, { bigint: true })
  return `${dev}:${ino}`
}
