import { IconButton, IconCloseSmall24 } from '@create-figma-plugin/ui'
import { megabytes, totalBytes } from '../../model/pretrained/hub-files'
import type { Models } from '../state/run-models'
import type { Session } from '../state/session'

/** One line that leads to `base`, and then follows its download. It gives way to alternatives. */
export function BaseOffer({ session, models, open }: { session: Session; models: Models; open(): void }) {
  const offered = models.link.info.value?.base
  if (!offered || offered.isPrepared || session.offer.value) return null
  const progress = models.base.progress.value
  const hasFailed = !!models.base.problem.value
  if (progress === undefined && !session.settings.value.offerBase) return null
  return (
    <div class="row base-offer">
      <button class="link" onClick={open}>
        {progress !== undefined
          ? `Getting base: ${Math.round(100 * progress)}%`
          : hasFailed
            ? 'base could not be prepared. See why'
            : `Get better words with the base model (${megabytes(totalBytes(offered.pretrained))})`}
      </button>
      <span class="grow" />
      {progress === undefined && (
        <IconButton
          aria-label="Hide this offer"
          title="Hide this offer"
          onClick={() => session.changeSettings({ offerBase: false })}
        >
          <IconCloseSmall24 />
        </IconButton>
      )}
    </div>
  )
}
