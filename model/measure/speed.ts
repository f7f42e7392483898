import type { Timing } from './time-request'

/** One model on one backend, as measured: its timing and the milliseconds that it took to start, or why it failed. */
export type Speed = (Timing & { start: number }) | { failure: string; isTooSlow?: boolean }

export interface Measured {
  /** The model, and where it ran. */
  label: string
  speed: Speed
}

export const COLUMNS = { start: 'Start', read: 'Read', first: 'First', all: 'All eight' } as const
export const PARTS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]

export const METHOD =
  'Milliseconds to start the model, to read a frame of 20 layers, and then to show the first and all eight ' +
  'alternatives of a missing text.'

/** Measurements as a Markdown table, to paste into a message. */
export function formatReport(about: string[], rows: Measured[]): string {
  const cellsOf = ({ label, speed }: Measured) => [
    label,
    ...PARTS.map((part) => ('failure' in speed ? 'failed' : String(Math.round(speed[part])))),
  ]
  const head = ['Model', ...Object.values(COLUMNS)]
  const body = rows.map(cellsOf)
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column]!.length)))
  const pad = (cell: string, column: number) => (column ? cell.padStart(widths[column]!) : cell.padEnd(widths[0]!))
  const table = [head, widths.map((width) => '-'.repeat(width)), ...body].map(
    (cells) => `| ${cells.map(pad).join(' | ')} |`,
  )
  const failures = rows.flatMap(({ label, speed }) => ('failure' in speed ? `${label}: ${speed.failure}` : []))
  return [...about, '', ...table, '', METHOD, ...failures, ''].join('\n')
}
