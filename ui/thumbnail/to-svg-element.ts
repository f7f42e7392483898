import type { Design, Element, TextElement } from '../../model/markup/design'
import { measureLine } from '../../model/markup/measure-text'
import { serializeDesign } from '../../model/markup/serialize-design'
import { setInStandIn } from './stand-in-faces'

/**
 * A design as live SVG. The browser draws it, not resvg, because it has the machine's own fonts, emoji and every
 * script, and because the engine's thread is busy. `urls` holds a blob URL for each `asset:` href.
 */
export function toSvgElement(design: Design, urls: ReadonlyMap<string, string>): SVGSVGElement {
  const elements = design.elements.map((element) => withLocalPicture(element, urls))
  const parsed = new DOMParser().parseFromString(serializeDesign({ ...design, elements }), 'image/svg+xml')
  const svg = document.adoptNode(parsed.querySelector('svg')!)
  const nodes = [...svg.querySelectorAll('text')]
  for (const element of elements) if (element.kind === 'text') fitLines(element, nodes.splice(0, element.lines.length))
  return svg
}

/** Only pixels that are already here are drawn: no design makes the panel fetch anything. */
function withLocalPicture(element: Element, urls: ReadonlyMap<string, string>): Element {
  if (element.kind !== 'image') return element
  const href = element.href?.startsWith('data:') ? element.href : urls.get(element.href ?? '')
  return href ? { ...element, href } : { ...element, kind: 'rect', fill: '#9aa0a6', opacity: 0.35 }
}

function fitLines(text: TextElement, nodes: SVGTextElement[]): void {
  const widths = text.lines.map(
    (line) => measureLine(line, text) * text.fontSize + (text.letterSpacing ?? 0) * line.length,
  )
  const correction = text.widthInEms ? (text.widthInEms * text.fontSize) / Math.max(1, ...widths) : 1
  nodes.forEach((node, index) => setInStandIn(node, text.fontFamily, widths[index]! * correction))
}
