import { IconAi16 } from '@create-figma-plugin/ui'
import { useEffect, useRef } from 'preact/hooks'
import type { Session } from '../state/session'
import { COLUMNS } from './alternatives'
import { AskControls } from './ask-controls'
import { Stage } from './stage'

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS }

/** The main view, and its keys. */
export function Workspace({ session }: { session: Session }) {
  const field = useRef<HTMLInputElement>(null)

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing) return
    // A control that was reached with Tab keeps its own keys.
    const onControl = event.target !== field.current && event.target !== document.body
    const step = STEPS[event.key]
    if (event.key === 'Escape') session.stepBack()
    else if (event.key === 'Enter' && !onControl) void (event.repeat || session.proceed())
    else if (step && !onControl && !session.draft.value) session.move(step)
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  useEffect(() => {
    const focusField = () => field.current?.focus()
    const listening = new AbortController()
    addEventListener('keydown', onKeyDown, { capture: true, signal: listening.signal })
    // After any click of the mouse the keys go to the field, so that Enter keeps and typing refines.
    addEventListener('click', ({ detail }) => detail > 0 && setTimeout(focusField), { signal: listening.signal })
    focusField()
    return () => listening.abort()
  }, [])

  return (
    <main>
      <div class="controls">
        <label class="instruction">
          <IconAi16 />
          <input
            ref={field}
            aria-label="Instruction"
            autocomplete="off"
            placeholder={placeholderFor(session)}
            value={session.draft.value}
            onInput={({ currentTarget }) => (session.draft.value = currentTarget.value)}
          />
        </label>
        <AskControls session={session} />
      </div>
      <Stage session={session} />
    </main>
  )
}

function placeholderFor({ offer, active, target }: Session): string {
  if (offer.value?.question && active.value) return 'Refine it: “bigger”, “now in red”'
  if (target.value?.layers.length) return 'Say what to change: “make this bolder”'
  return 'Say what to add: “a button under the title”'
}
