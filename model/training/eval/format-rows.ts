import type { Row } from './suite'

/** A Markdown table, padded to be read in a terminal too. Rows with no cases are left out. */
export function formatRows(title: string, rows: Row[]): string {
  const cells = [
    [title, 'n', 'Result', 'Baseline'],
    ...rows
      .filter(({ n }) => n > 0)
      .map(({ measure, n, value, baseline }) => [
        measure,
        String(n),
        value.toFixed(3),
        baseline ? `${baseline.value.toFixed(3)}, ${baseline.name}` : '',
      ]),
  ]
  const widths = cells[0]!.map((_, column) => Math.max(3, ...cells.map((row) => row[column]!.length)))
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  )
  return cells.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |\n`).join('')
}
