import type { Element } from '../../markup/design'
import { flatPicture } from './flat-picture'
import type { Role, Sample } from './sample'

const PICTURE_ROLES: Partial<Record<Role, Role>> = {
  background: 'backdrop',
  card: 'ornament',
  underlay: 'ornament',
  decoration: 'ornament',
}

/**
 * Stores plain rectangles as unnamed pictures, as many real templates do. Their pixels may be learned, and so they
 * teach which colours a picture should have in a design.
 */
export function shapesAsPictures(sample: Sample): Sample {
  const roles = { ...sample.roles }
  const elements = sample.design.elements.flatMap((shape, index): Element[] => {
    const role = PICTURE_ROLES[roles[shape.id]!]
    if (!role || shape.kind !== 'rect' || typeof shape.fill !== 'string' || shape.radius || shape.stroke) return [shape]
    const { x, y, width, height, rotation, opacity } = shape
    const id = index ? shape.id : `${shape.id}-picture`
    roles[id] = role
    const picture: Element = {
      kind: 'image',
      id,
      x,
      y,
      width,
      height,
      rotation,
      opacity,
      href: flatPicture(shape.fill),
    }
    return index ? [picture] : [{ ...shape, fill: '#ffffff' }, picture]
  })
  return { ...sample, roles, design: { ...sample.design, elements } }
}
