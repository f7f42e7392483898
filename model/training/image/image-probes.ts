import { boundsOf } from '../../markup/bounds-of'
import { centerX, centerY, shareInside } from '../../markup/box'
import type { Design, Element, ImageElement, TextElement } from '../../markup/design'
import type { Random } from '../../random'
import type { Sample } from '../data/sample'

/** An element to hide, in its design. */
export interface Probe<Target extends Element> {
  design: Design
  target: Target
}

const hasPixels = (element: Element): element is ImageElement => element.kind === 'image' && Boolean(element.href)

/** One picture of each design. The generator's stand-ins for photos are context only, and are left out. */
export function pictureProbes(samples: Sample[], random: Random, limit: number): Probe<ImageElement>[] {
  return oneOfEach(samples, random, limit, ({ design, source, contextOnly }) =>
    design.elements.filter(hasPixels).filter(({ id }) => source !== 'generated' || !contextOnly.includes(id)),
  )
}

/** One text of each design, whose nearest layer beneath is a picture. */
export function textOnPictureProbes(samples: Sample[], random: Random, limit: number): Probe<TextElement>[] {
  return oneOfEach(samples, random, limit, ({ design: { elements } }) =>
    elements.filter((element, index): element is TextElement => {
      if (element.kind !== 'text') return false
      const holdsText = (other: Element) =>
        other.kind !== 'text' && shareInside(boundsOf(element), boundsOf(other)) > 0.8
      const beneath = elements.slice(0, index).findLast(holdsText)
      return beneath !== undefined && hasPixels(beneath)
    }),
  )
}

function oneOfEach<Target extends Element>(
  samples: Sample[],
  random: Random,
  limit: number,
  targetsOf: (sample: Sample) => Target[],
): Probe<Target>[] {
  return random
    .shuffle(samples)
    .map((sample) => ({ design: sample.design, targets: targetsOf(sample) }))
    .filter(({ targets }) => targets.length)
    .slice(0, limit)
    .map(({ design, targets }) => ({ design, target: random.pick(targets) }))
}

export function withElement(design: Design, replacement: Element): Design {
  return { ...design, elements: design.elements.map((each) => (each.id === replacement.id ? replacement : each)) }
}

export function withoutPixels(design: Design): Design {
  return { ...design, elements: design.elements.map((each) => (hasPixels(each) ? { ...each, href: undefined } : each)) }
}

/** The other picture whose centre is nearest. */
export function nearestPicture({ design, target }: Probe<ImageElement>): ImageElement | undefined {
  const distance = (other: ImageElement) =>
    Math.hypot(centerX(other) - centerX(target), centerY(other) - centerY(target))
  const others = design.elements.filter(hasPixels).filter(({ id }) => id !== target.id)
  return others.sort((a, b) => distance(a) - distance(b))[0]
}
