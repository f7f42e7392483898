import { Button, SegmentedControl } from '@create-figma-plugin/ui'
import type { ElementChoice } from '../../model/request'
import { aspectsOf } from '../state/aspects'
import type { Session } from '../state/session'
import { Chip } from './chip'

const ELEMENTS = [
  { value: 'any', children: 'Anything' },
  { value: 'text', children: 'Text' },
  { value: 'shape', children: 'Shape' },
  { value: 'image', children: 'Image' },
]

/** Fill, and what can be asked about the selected layers. */
export function AskControls({ session }: { session: Session }) {
  const { cannotAdd, layers = [] } = session.target.value ?? {}
  const aspects = aspectsOf(session.selectedElements.value)
  const disabled = !session.target.value || !!cannotAdd

  function narrow(value: string) {
    session.element.value = value === 'any' ? undefined : (value as ElementChoice)
    if (session.offer.value?.question?.task.kind === 'add') void session.fill()
  }

  return (
    <>
      <div class="row" title={cannotAdd}>
        <SegmentedControl
          options={ELEMENTS}
          value={session.element.value ?? 'any'}
          onValueChange={narrow}
          disabled={disabled}
        />
        <div class="grow">
          <Button
            fullWidth
            secondary={disabled || !!session.active.value}
            disabled={disabled}
            onClick={() => session.fill()}
          >
            {session.region.value ? 'Fill region' : 'Fill'}
          </Button>
        </div>
      </div>
      {aspects.length > 0 && (
        <div class="row chips" role="group" aria-label="Rethink the selection">
          <span class="muted" title={layers.map((layer) => layer.name).join(', ')}>
            Rethink
          </span>
          {aspects.map((aspect) => (
            <Chip
              key={aspect}
              pressed={session.aspects.value.includes(aspect)}
              onClick={() => session.toggleAspect(aspect)}
            >
              {aspect}
            </Chip>
          ))}
        </div>
      )}
    </>
  )
}
