import { IconInfo16, IconWarning16 } from '@create-figma-plugin/ui'
import type { Notice } from '../state/session'

export function Message({ tone, text }: Notice) {
  return (
    <div class={`message ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      {tone === 'error' ? <IconWarning16 /> : <IconInfo16 />}
      <p>{text}</p>
    </div>
  )
}

/** What could not be read as it is. Folded away, since a frame may have many and they seldom matter. */
export function Warnings({ warnings }: { warnings: string[] }) {
  if (!warnings.length) return null
  return (
    <details class="warnings">
      <summary>
        <IconWarning16 />
        {warnings.length === 1 ? '1 note' : `${warnings.length} notes`} on reading this frame
      </summary>
      <ul>
        {warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </details>
  )
}
