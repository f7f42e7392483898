import { useRef } from 'preact/hooks'
import { boundsOf } from '../../model/markup/bounds-of'
import { canvasOf, union } from '../../model/markup/box'
import type { Design } from '../../model/markup/design'
import type { Session } from '../state/session'
import { Drawing } from './drawing'
import { place } from './place'

/** A drag shorter than this share of the frame, either way, is a click. It clears the region. */
const LEAST_DRAG = 0.02

interface Props {
  session: Session
  design: Design
  urls: ReadonlyMap<string, string>
}

/** The frame as it is, on which the designer drags a region to say where. */
export function FramePicture({ session, design, urls }: Props) {
  const canvas = canvasOf(design)
  const start = useRef<ReturnType<typeof pointOf>>()
  const region = session.region.value

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent) {
    const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect()
    const along = (share: number, length: number) => Math.round(Math.min(1, Math.max(0, share)) * length)
    const x = along((clientX - left) / width, design.width)
    return { x, y: along((clientY - top) / height, design.height), width: 0, height: 0 }
  }

  function drag(event: PointerEvent) {
    if (!start.current) return
    const box = union([start.current, pointOf(event)])
    const isDrag = box.width > LEAST_DRAG * design.width && box.height > LEAST_DRAG * design.height
    session.region.value = isDrag ? box : undefined
  }

  return (
    <div class="frame-stage">
      <div
        class="frame-picture"
        role="img"
        aria-label="The frame. Drag to mark a region."
        style={{ '--aspect': design.width / design.height }}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId)
          start.current = pointOf(event)
          drag(event)
        }}
        onPointerMove={drag}
        onLostPointerCapture={() => (start.current = undefined)}
      >
        <Drawing design={design} urls={urls} changes={[]} view={canvas} />
        {session.selectedElements.value.map((element) => (
          <div key={element.id} class="selected-box" style={place(boundsOf(element), canvas)} />
        ))}
        {region && <div class="region-box" style={place(region, canvas)} />}
      </div>
    </div>
  )
}
