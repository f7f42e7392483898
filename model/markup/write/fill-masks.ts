import { applyToPoint, inverse } from 'transformation-matrix'
import { centerX, centerY } from '../box'
import { fromDataUri, svgDataUri } from '../data-uri'
import type { Element, ImageElement } from '../design'
import { angleOf } from '../read/geometry'
import type { Origin } from '../read/origin'
import { mainColorOf } from '../read/read-paint'
import { escapeText, formatValue, roundTo } from '../write-xml'
import { boxIn, linePositionIn, opacityIn, strokeIn, textStyleIn, type Values } from './local-values'
import { escapeInQuotes, type Patch } from './patch'

/** Writes an element's masks, and nothing else of it. A mask that several elements share is written by the first. */
export function fillMasks(patch: Patch, origin: Origin, to: Element): void {
  const values: Values = { ...valuesOf(origin, to), transform: rotationIn(origin, to) }
  values.opacity = values['fill-opacity'] = opacityIn(origin.scope, to)
  for (const { name, span, inStyle } of origin.masks) {
    const value = formatValue(values[name] ?? 0)
    const unit = inStyle && /^(font-size|letter-spacing)$/.test(name) ? 'px' : ''
    // Inside `style` the quote is out of sight, and escaping an apostrophe is safe in either.
    const quote = inStyle ? "'" : patch.source[span.end]!
    patch.replace(span, name === 'text' ? escapeText(value) : escapeInQuotes(value + unit, quote))
  }
}

function valuesOf({ scope, lines }: Origin, to: Element): Values {
  if (to.kind === 'text') {
    const line = lines![0]!
    const { x, y } = linePositionIn(line, to, 0, scope.matrix)
    return { ...textStyleIn(line, to), x: x - line.shift.x, y: y - line.shift.y, text: to.lines.join(' ') }
  }
  if (to.kind === 'image') return { ...boxIn(scope, to), caption: to.caption ?? '', href: withCredit(to) }
  return { ...boxIn(scope, to), ...strokeIn(scope, to), fill: to.fill ? mainColorOf(to.fill) : 'none' }
}

function rotationIn({ scope }: Origin, to: Element): string {
  const pivot = to.kind === 'text' ? { x: to.x, y: to.y } : { x: centerX(to), y: centerY(to) }
  const { x, y } = applyToPoint(inverse(scope.outerMatrix), pivot)
  return `rotate(${[(to.rotation ?? 0) - angleOf(scope.outerMatrix), x, y].map((value) => roundTo(value)).join(' ')})`
}

/** Only the `href` may change, so library artwork carries its credit inside. */
function withCredit({ href = '', credit }: ImageElement): string {
  if (!credit || !href.startsWith('data:image/svg+xml')) return href
  const svg = new TextDecoder().decode(fromDataUri(href))
  return svgDataUri(svg.replace(/<\/svg>\s*$/, (end) => `<metadata>${escapeText(credit)}</metadata>${end}`))
}
