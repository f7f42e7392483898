/** Prints a heading and a Markdown table whose first row is its header. Numbers are rounded to whole ones. */
export function printTable(title: string, rows: (string | number)[][]): void {
  const [header, ...body] = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? Math.round(cell).toLocaleString('en') : cell)),
  )
  const lines = [header!, header!.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`)
  console.log(`\n### ${title}\n\n${lines.join('\n')}`)
}
