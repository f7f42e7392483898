import { IconCheck16, IconRefresh16 } from '@create-figma-plugin/ui'
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks'
import { boundsOf } from '../../model/markup/bounds-of'
import { union } from '../../model/markup/box'
import type { Alternative, Box, Design, PictureSource } from '../../model/markup/design'
import { ALTERNATIVE_COUNT, keyOf, type Offer, type Session } from '../state/session'
import { changedBox, viewOf } from '../thumbnail/view-of'
import { Drawing } from './drawing'
import { place } from './place'

export const COLUMNS = 3
/** As `.thumbnail` has it in the style sheet. */
const THUMBNAIL_ASPECT = 5 / 4

const SOURCES: Record<PictureSource, { name: string; meaning: string }> = {
  pixels: { name: 'Pixels', meaning: 'Drawn by the model, as an image fill' },
  copy: { name: 'Copy', meaning: 'A copy of artwork in this frame' },
  library: { name: 'Vector', meaning: 'Editable vectors from the bundled library' },
  service: { name: 'Service', meaning: 'Drawn from the caption by your text-to-image service' },
}

interface Props {
  session: Session
  offer: Offer
  urls: ReadonlyMap<string, string>
}

export function Alternatives({ session, offer, urls }: Props) {
  const { frame, alternatives, question, progress } = offer
  const awaited = progress === undefined ? 0 : Math.max(0, ALTERNATIVE_COUNT - alternatives.length)
  const list = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const tile = list.current!.children[session.activeIndex.value]
    tile?.scrollIntoView({ block: 'nearest' })
  }, [session.activeIndex.value])

  function boxOf({ changes }: Alternative): Box | undefined {
    if (question) return changedBox(changes)
    // A remembered alternative also removes the present one, which is not what it is about.
    const selected = session.selectedElements.value.map(boundsOf)
    return (
      changedBox(changes.filter(({ type }) => type !== 'remove')) ?? (selected.length ? union(selected) : undefined)
    )
  }

  return (
    <div ref={list} class="alternatives" role="listbox" aria-label="Alternatives" aria-busy={progress !== undefined}>
      {alternatives.map((alternative, index) => (
        <div
          key={keyOf(alternative)}
          class="tile"
          role="option"
          aria-selected={index === session.activeIndex.value}
          title={alternative.label}
          // Movement, not entry: a tile that arrives under a resting pointer must not take over.
          onPointerMove={() => session.choose(index)}
          onClick={() => {
            session.choose(index)
            void session.keep()
          }}
        >
          <Thumbnail
            design={frame!.design}
            urls={urls}
            alternative={alternative}
            changed={boxOf(alternative)}
            isCurrent={index === offer.current}
          />
          <div class="tile-label">{alternative.label.replace(/^(Text|Picture) (?=“)/, '')}</div>
        </div>
      ))}
      {Array.from({ length: awaited }, (_, index) => (
        <div key={index} class="tile">
          <div class="thumbnail awaited" />
          <div class="tile-label" />
        </div>
      ))}
      {question && progress === undefined && (
        <button class="thumbnail more" onClick={() => session.more()}>
          <IconRefresh16 />
          More
        </button>
      )}
    </div>
  )
}

interface ThumbnailProps {
  design: Design
  urls: ReadonlyMap<string, string>
  alternative: Alternative
  changed?: Box
  isCurrent: boolean
}

function Thumbnail({ design, urls, alternative: { changes, source }, changed, isCurrent }: ThumbnailProps) {
  // A collaborator may delete a layer that a remembered alternative names, just before the panel hears of it.
  const [cannotDraw] = useErrorBoundary()
  const view = viewOf(design, changed, THUMBNAIL_ASPECT)
  return (
    <div class="thumbnail">
      {!cannotDraw && <Drawing design={design} urls={urls} changes={changes} view={view} />}
      {changed && <div class="changed-box" style={place(changed, view)} />}
      {source && (
        <div class="badge" title={SOURCES[source].meaning}>
          {SOURCES[source].name}
        </div>
      )}
      {isCurrent && (
        <div class="current" title="On the canvas now">
          <IconCheck16 />
        </div>
      )}
    </div>
  )
}
