import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Box, Change, Design } from '../../model/markup/design'
import { elementsToDraw } from '../thumbnail/elements-to-draw'
import { toSvgElement } from '../thumbnail/to-svg-element'
import { FRAME_PICTURE } from '../thumbnail/use-picture-urls'

interface Props {
  design: Design
  urls: ReadonlyMap<string, string>
  /** Read once: give the component a `key` that changes with them. */
  changes: readonly Change[]
  view: Box
}

/** Fills its parent with a view of the design, with the changes made. */
export function Drawing({ design, urls, changes, view }: Props) {
  const host = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const elements = elementsToDraw(design, changes, urls.has(FRAME_PICTURE) ? FRAME_PICTURE : undefined)
    const canvas = toSvgElement({ ...design, elements }, urls)
    const viewport = canvas.cloneNode() as SVGSVGElement
    viewport.setAttribute('viewBox', `${view.x} ${view.y} ${view.width} ${view.height}`)
    viewport.style.cssText = 'display: block; width: 100%; height: 100%'
    viewport.append(canvas)
    // A shadow root keeps one drawing's gradient ids from another's.
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: 'open' })
    root.replaceChildren(viewport)
  }, [design, urls])
  return <div ref={host} class="drawing" aria-hidden="true" />
}
