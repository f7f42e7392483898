// The browser paints what the stand-in draws as SVG.
import { svgDataUri } from '../../../model/markup/data-uri'
import { measureLine } from '../../../model/markup/measure-text'
import { setInStandIn } from '../../../ui/thumbnail/stand-in-faces'

export function toLiveSvg(markup: string): SVGSVGElement {
  const svg = new DOMParser().parseFromString(markup, 'image/svg+xml').querySelector('svg')!
  for (const line of svg.querySelectorAll('text')) {
    const fontFamily = /^'(.*)'/.exec(line.getAttribute('font-family')!)![1]!
    const number = (name: string) => Number(line.getAttribute(name))
    const ems = measureLine(line.textContent, { fontFamily, fontWeight: number('font-weight') })
    setInStandIn(line, fontFamily, ems * number('font-size') + number('letter-spacing') * line.textContent.length)
  }
  return svg
}

export async function rasterize(markup: string, width: number, height: number, fonts: string): Promise<Uint8Array> {
  const svg = toLiveSvg(markup)
  svg.appendChild(document.createElementNS(svg.namespaceURI, 'style')).textContent = fonts
  const image = Object.assign(new Image(), { src: svgDataUri(new XMLSerializer().serializeToString(svg)) })
  await image.decode()
  const canvas = new OffscreenCanvas(width, height)
  canvas.getContext('2d')!.drawImage(image, 0, 0, width, height)
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}
