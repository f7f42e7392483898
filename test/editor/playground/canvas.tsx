import { useLayoutEffect, useRef } from 'preact/hooks'
import { grow, union } from '../../../model/markup/box'
import { place } from '../../../ui/components/place'
import type { Playground } from './create-playground'
import { toLiveSvg } from './paint'

/** The current page, zoomed to fit. A click selects the layer under it. */
export function Canvas({ playground: { editor, revision } }: { playground: Playground }) {
  const drawing = useRef<HTMLDivElement>(null)
  const { document, pageId } = editor.world
  // The preview overlay is locked, and must not move the view.
  const frames = document.children(pageId).filter((node) => !node.locked)
  const view = grow(frames.length ? union(frames.map(({ id }) => editor.boundsOf(id))) : editor.boundsOf(), 1)

  useLayoutEffect(() => {
    const svg = toLiveSvg(editor.drawPage(view))
    for (const group of svg.querySelectorAll<SVGElement>('[data-node]')) {
      if (document.get(group.dataset.node!).locked) group.style.pointerEvents = 'none'
    }
    drawing.current!.replaceChildren(svg)
  }, [revision.value])

  function select({ target, shiftKey }: MouseEvent) {
    const id = (target as Element).closest<SVGElement>('[data-node]')?.dataset.node
    editor.select(...new Set([...(shiftKey ? editor.selection() : []), ...(id ? [id] : [])]))
  }

  return (
    <div class="canvas" onClick={select}>
      <div class="page" style={{ '--aspect': view.width / view.height }}>
        <div ref={drawing} />
        {frames.map(({ id, name }) => (
          <div key={id} class="frame-name" style={place(editor.boundsOf(id), view)}>
            <span data-node={id}>{name}</span>
          </div>
        ))}
        {editor.selection().map((id) => (
          <div key={id} class="selection" style={place(editor.boundsOf(id), view)} />
        ))}
      </div>
    </div>
  )
}
