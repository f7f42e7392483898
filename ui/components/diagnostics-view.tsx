import { Button } from '@create-figma-plugin/ui'
import { useEffect, useState } from 'preact/hooks'
import { COLUMNS, METHOD, PARTS } from '../../model/measure/speed'
import type { Diagnostics, Row } from '../state/diagnostics'
import { Message } from './messages'

export function DiagnosticsView({ diagnostics }: { diagnostics: Diagnostics }) {
  const [copied, setCopied] = useState<string>()
  // Requests wait for a run, so it ends with the view.
  useEffect(() => () => diagnostics.stop(), [])
  const rows = diagnostics.rows()
  const isRunning = diagnostics.isRunning.value
  const current = isRunning && rows.find(({ speed }) => !speed)
  const report = diagnostics.report()
  return (
    <section>
      <p>{METHOD}</p>
      <table class="speeds">
        <thead>
          <tr>
            <th>Model</th>
            {PARTS.map((part) => (
              <th key={part}>{COLUMNS[part]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <SpeedRow key={row.label} {...row} isCurrent={row === current} />
          ))}
        </tbody>
      </table>
      {rows.map(
        ({ label, speed }) =>
          speed && 'failure' in speed && <Message key={label} tone="error" text={`${label}: ${speed.failure}`} />,
      )}
      <div class="row">
        <Button secondary={isRunning} onClick={() => (isRunning ? diagnostics.stop() : diagnostics.start())}>
          {isRunning ? 'Stop' : 'Measure'}
        </Button>
        <Button
          secondary
          disabled={isRunning || !rows.some(({ speed }) => speed)}
          onClick={() => copy(report) && setCopied(report)}
        >
          {copied === report ? 'Copied' : 'Copy'}
        </Button>
      </div>
      <p class="muted">
        {diagnostics.hardware()}. Measuring uses a built-in frame and sends nothing. The panel then takes the fastest
        backend.
      </p>
    </section>
  )
}

function SpeedRow({ label, speed, isCurrent }: Row & { isCurrent: boolean }) {
  return (
    <tr>
      <th scope="row">{label}</th>
      {speed && !('failure' in speed) ? (
        PARTS.map((part) => <td key={part}>{Math.round(speed[part]).toLocaleString('en')}</td>)
      ) : (
        <td class="muted" colSpan={PARTS.length}>
          {speed ? 'Failed' : isCurrent ? 'Measuring…' : 'Not measured'}
        </td>
      )}
    </tr>
  )
}

/** Figma's frame is no secure context, so it has no `navigator.clipboard`. */
function copy(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData!.setData('text/plain', text)
    event.preventDefault()
  }
  addEventListener('copy', fill, { once: true })
  return document.execCommand('copy')
}
