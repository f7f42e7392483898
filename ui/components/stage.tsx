import { IconButton, IconCloseSmall24, IconFrame16, IconFrame24, LoadingIndicator } from '@create-figma-plugin/ui'
import type { Offer, Session } from '../state/session'
import { usePictureUrls } from '../thumbnail/use-picture-urls'
import { Alternatives } from './alternatives'
import { FramePicture } from './frame-picture'
import { Message, Warnings } from './messages'
import { ResultActions } from './result-actions'

/** The middle of the panel: what to select, or the frame, or the alternatives. */
export function Stage({ session }: { session: Session }) {
  const selection = session.selection.value
  const offer = session.offer.value
  const frame = offer?.frame ?? session.frames.current.value
  const urls = usePictureUrls(frame?.frame)
  const notice = session.notice.value && <Message {...session.notice.value} />

  if (selection?.kind !== 'frame') {
    return (
      <section class="stage">
        {notice}
        <div class="empty">
          <IconFrame24 />
          <p>{selection?.hint}</p>
        </div>
      </section>
    )
  }
  if (offer) {
    return (
      <section class="stage">
        <OfferHeading session={session} offer={offer} />
        {notice}
        <Alternatives session={session} offer={offer} urls={urls} />
        <ResultActions session={session} offer={offer} />
      </section>
    )
  }
  const problem = session.frames.problem.value
  return (
    <section class="stage">
      <div class="heading">
        <IconFrame16 />
        <h2>{selection.name}</h2>
        {session.region.value ? (
          <button class="link" onClick={() => (session.region.value = undefined)}>
            Clear region
          </button>
        ) : (
          frame && <span class="muted">Drag to say where</span>
        )}
      </div>
      {notice}
      {frame ? (
        <FramePicture session={session} design={frame.design} urls={urls} />
      ) : (
        <div class="empty">{problem ? <p role="alert">{problem}</p> : <LoadingIndicator />}</div>
      )}
      <Warnings warnings={session.frames.warnings.value} />
    </section>
  )
}

function OfferHeading({ session, offer: { question, progress } }: { session: Session; offer: Offer }) {
  return (
    <div class="heading">
      {progress !== undefined && (
        <div
          class="progress"
          role="progressbar"
          aria-valuenow={Math.round(100 * progress)}
          style={{ width: `${4 + 96 * progress}%` }}
        />
      )}
      <h2 title={question?.title}>{question?.title ?? 'This layer’s alternatives'}</h2>
      {progress !== undefined && (
        <button class="link" onClick={() => session.cancel()}>
          Cancel
        </button>
      )}
      <IconButton aria-label="Leave" title="Leave (Esc)" onClick={() => session.dismiss()}>
        <IconCloseSmall24 />
      </IconButton>
    </div>
  )
}
