// What lies under the content: the background, backdrops, and photos with what makes text readable on them.
import type { Box, Color } from '../../../../markup/design'
import { contrast, type Surface } from '../palette'
import { artwork, photoColor } from '../pictures'
import { cutShare, type Side } from '../regions'
import type { Studio } from '../studio'
import { TONES, WHITE } from '../swatches'

const FADE_ANGLES: Record<Side, number> = { bottom: 90, top: 270, right: 0, left: 180 }

export function addBackground(studio: Studio, color: Color = studio.palette.ground): Surface {
  studio.addShape('background', studio.canvas, { fill: color })
  return studio.on(color)
}

/** A flat background, or with the given chance a gradient or a backdrop picture. */
export function addGround(studio: Studio, richness: number): Surface {
  const { random, palette, canvas } = studio
  if (!random.chance(richness)) return addBackground(studio)
  const surface = studio.on(palette.ground)
  const { tones } = palette
  const ends = [tones.deep, tones.rich, tones.vivid, tones.soft, tones.tint, WHITE, TONES.violet.rich].filter(
    (color) =>
      color !== surface.color &&
      contrast(color, surface.color) < 2 &&
      contrast(color, surface.ink) >= 4.5 &&
      contrast(color, surface.emphasis) >= 3 &&
      contrast(color, surface.accent) >= 1.45,
  )
  if (ends.length && random.chance(0.35)) {
    const fill = {
      from: surface.color,
      to: random.pick(ends),
      fromOpacity: 1,
      toOpacity: 1,
      angle: random.pick([45, 90, 90, 135, 0]),
    }
    studio.addShape('background', canvas, { fill })
  } else {
    addBackground(studio, random.chance(0.6) ? WHITE : palette.ground)
    studio.addImage(
      'backdrop',
      canvas,
      artwork(random, random.pick(['gradient', 'glow', 'glow', 'pattern', 'texture']), palette.ground),
    )
  }
  return uneven(surface)
}

/** A photo over the whole canvas, fit for text at `side`, or anywhere. */
export function addPhotoGround(studio: Studio, side?: Side): Surface {
  const { random, palette, canvas } = studio
  addBackground(studio, random.chance(0.6) ? WHITE : palette.ground)
  const treatment = random.pick(
    side ? ['fade', 'fade', 'fade', 'dim', 'dark', 'light'] : ['dim', 'dim', 'dark', 'dark', 'light'],
  )
  if (treatment === 'dark' || treatment === 'light') {
    studio.addPhoto(bled(studio), { exposure: treatment })
    return uneven(studio.on(photoColor(palette.hue, treatment)))
  }
  const shade = random.pick(['#000000', '#000000', palette.tones.deep])
  studio.addPhoto(bled(studio), { exposure: treatment === 'fade' ? 'dark' : 'middle' })
  if (treatment === 'fade') {
    const fill = { from: shade, to: shade, fromOpacity: 0, toOpacity: 0.9, angle: FADE_ANGLES[side!] }
    studio.addShape('gradient', cutShare(canvas, side!, random.pick([0.6, 0.75, 1]))[0], { fill })
  } else {
    studio.addShape('underlay', canvas, { fill: shade, opacity: shade === '#000000' ? random.pick([0.5, 0.6]) : 0.7 })
  }
  return uneven(studio.on(photoColor(palette.hue, 'dark')))
}

/** On a photo or a gradient no text is toned down. */
const uneven = (surface: Surface): Surface => ({ ...surface, quiet: surface.ink })

/** Photos are often cropped by the canvas rather than to it. */
function bled({ random, canvas }: Studio): Box {
  if (random.chance(0.7)) return canvas
  const [start, size] = random.pick([
    ['x', 'width'],
    ['y', 'height'],
  ] as const)
  const extra = canvas[size] * random.between(0.03, 0.2)
  return { ...canvas, [start]: -extra * random.next(), [size]: canvas[size] + extra }
}
