import { Button, Checkbox, Text } from '@create-figma-plugin/ui'
import type { Offer, Pin, Session } from '../state/session'
import { Chip } from './chip'

const PINS: Record<Pin, string> = { words: 'Words', place: 'Place', look: 'Look' }

export function ResultActions({ session, offer }: { session: Session; offer: Offer }) {
  const pins = Object.keys(PINS) as Pin[]
  const writing = session.writing.value
  const canAct = !!session.active.value && !writing
  const allPinned = session.pins.value.length === pins.length
  return (
    <div class="actions">
      {offer.question && (
        <div class="row chips" role="group" aria-label="Pins">
          <span class="muted">Pin</span>
          {pins.map((pin) => (
            <Chip key={pin} pressed={session.pins.value.includes(pin)} onClick={() => session.togglePin(pin)}>
              {PINS[pin]}
            </Chip>
          ))}
          <span class="grow" />
          <Button
            secondary
            disabled={!canAct || allPinned}
            title={allPinned ? 'Unpin something, so that it can vary' : 'Holds what is pinned and varies the rest'}
            onClick={() => session.moreLikeThis()}
          >
            More like this
          </Button>
        </div>
      )}
      <div class="row">
        <Button
          secondary
          disabled={!offer.alternatives.length || writing}
          title="Lays the alternatives out as copies of the frame"
          onClick={() => session.compare()}
        >
          Compare
        </Button>
        <div class="grow keep-going" title="Proposes the next element after each one kept">
          {offer.question && (
            <Checkbox
              value={session.settings.value.keepGoing}
              onValueChange={(keepGoing) => session.changeSettings({ keepGoing })}
            >
              <Text>Keep going</Text>
            </Checkbox>
          )}
        </div>
        <div class="keep">
          <Button fullWidth secondary={!session.active.value} disabled={!canAct} onClick={() => session.keep()}>
            {offer.question ? 'Keep' : 'Swap'}
          </Button>
        </div>
      </div>
    </div>
  )
}
