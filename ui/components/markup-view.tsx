import { serializeElement } from '../../model/markup/serialize-element'
import type { Change } from '../../model/markup/design'
import type { Session } from '../state/session'

/** More than anyone reads, and little enough to lay out at once. */
const MOST_CHARACTERS = 200_000

/** The markup that the model was given, and what the previewed alternative does to it. */
export function MarkupView({ session }: { session: Session }) {
  const markup = withoutPixels(session.frames.current.value?.frame.markup ?? '')
  const changes = session.active.value?.changes
  return (
    <>
      {changes && (
        <section>
          <h3>What this alternative changes</h3>
          {changes.map((change, index) => (
            <ChangeLines key={index} change={change} />
          ))}
        </section>
      )}
      <section>
        <h3>What the model was given</h3>
        <pre aria-label="Markup">{markup.slice(0, MOST_CHARACTERS)}</pre>
        {markup.length > MOST_CHARACTERS && <p class="muted">The rest is too long to show.</p>}
      </section>
    </>
  )
}

function ChangeLines({ change }: { change: Change }) {
  const before = change.type === 'update' ? change.from : change.type === 'remove' && change.element
  const after = change.type === 'update' ? change.to : change.type === 'add' && change.element
  return (
    <>
      {before && <pre class="removed">{withoutPixels(serializeElement(before, 'before').join('\n'))}</pre>}
      {after && <pre class="added">{withoutPixels(serializeElement(after, 'after').join('\n'))}</pre>}
    </>
  )
}

const withoutPixels = (markup: string) => markup.replace(/( href="data:[^,"]*,)[^"]*/g, '$1…')
