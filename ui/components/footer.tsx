import { IconButton, IconCodeSnippet24, IconSettingsSmall24 } from '@create-figma-plugin/ui'
import { useEffect, useState } from 'preact/hooks'
import type { EngineStatus } from '../engine/engine-client'
import { labelOf } from '../engine/label-of'
import type { Session } from '../state/session'

interface Props {
  session: Session
  status: EngineStatus
  open(view: 'markup' | 'settings'): void
}

export function Footer({ session, status, open }: Props) {
  return (
    <footer>
      <button class={`home ${status.state}`} title="The model, and where it runs" onClick={() => open('settings')}>
        {describeEngine(status)}
      </button>
      <KeyHint session={session} />
      <IconButton
        aria-label="Show markup"
        title="Show markup"
        disabled={!session.frames.current.value}
        onClick={() => open('markup')}
      >
        <IconCodeSnippet24 />
      </IconButton>
      <IconButton aria-label="Settings" title="Settings" onClick={() => open('settings')}>
        <IconSettingsSmall24 />
      </IconButton>
    </footer>
  )
}

function describeEngine(status: EngineStatus): string {
  if (status.state !== 'ready') return status.state === 'starting' ? 'Loading model…' : 'Model stopped'
  return labelOf(status)
}

/** Figma sends a plugin no keys while the canvas has the focus. */
function KeyHint({ session }: { session: Session }) {
  const [hasFocus, setHasFocus] = useState(document.hasFocus())
  useEffect(() => {
    const listening = new AbortController()
    const update = () => setHasFocus(document.hasFocus())
    for (const type of ['focus', 'blur']) addEventListener(type, update, { signal: listening.signal })
    update()
    return () => listening.abort()
  }, [])

  if (!session.target.value) return <span class="keys" />
  if (!hasFocus) return <span class="keys asleep">Click here to use the keys</span>
  return (
    <span class="keys">
      {!session.draft.value && !!session.offer.value?.alternatives.length && (
        <>
          <kbd>←</kbd>
          <kbd>→</kbd> flip
        </>
      )}
      {session.nextStep.value && (
        <>
          <kbd>Enter</kbd> {session.nextStep.value}
        </>
      )}
    </span>
  )
}
