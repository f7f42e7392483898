import { canvasOf } from '../../../markup/box'
import type { Box, Color, Element, ImageElement, ShapeElement } from '../../../markup/design'
import type { Random } from '../../../random'
import { createCopywriter, type CopyKind } from '../copy/write-copy'
import type { ImageRole, Role, ShapeRole } from '../sample'
import type { LibraryPictures } from './library-pictures'
import { centeredIn } from './regions'
import { BLACK, WHITE } from './swatches'
import { pickPalette, surfaceOf, type Mood, type Surface } from './palette'
import { photoStandIn, type Exposure } from './pictures'
import { pickTypography, type Voice } from './typography'

/** What kind of design to make. Sizes are in pixels. */
export interface Format {
  width: number
  height: number
  copy: { kind: CopyKind; topic?: string }
  voice: Voice
  moods: readonly Mood[]
  bodySize: number
  headlineSize: number
  margin: number
}

export interface Layer {
  element: Element
  role: Role
}

export type Studio = ReturnType<typeof createStudio>
type Unplaced<Kind> = Partial<Omit<Kind, keyof Box | 'id'>>

/** One design in the making: its words, colours, type and habits, and the layers drawn so far. */
export function createStudio(random: Random, format: Format, library: LibraryPictures) {
  const palette = pickPalette(random, format.moods)
  const copy = createCopywriter(random, format.copy)
  const layers: Layer[] = []
  const surfaces = new Map<Color, Surface>()
  const isScreen = format.voice === 'interface'
  const corners = random.pick(
    isScreen ? ['square', 'soft', 'soft', 'soft', 'round', 'round'] : ['square', 'square', 'soft', 'round'],
  )
  const showsPhotos = random.chance(0.7)

  function add(role: Role, element: Element): Element {
    const named = { ...element, id: `layer-${layers.length}` }
    layers.push({ role, element: named })
    return named
  }

  function addShape(role: ShapeRole, box: Box, { radius, ...look }: Unplaced<ShapeElement>) {
    const whole = rounded(box)
    const corner = Math.round(Math.min(radius ?? 0, whole.width / 2, whole.height / 2))
    return add(role, { id: '', kind: 'rect', ...whole, fill: null, ...look, ...(corner > 0 && { radius: corner }) })
  }

  const addImage = (role: ImageRole, box: Box, look: Unplaced<ImageElement>) =>
    add(role, { id: '', kind: 'image', ...rounded(box), ...look })

  /** Goes through a list in a random order, and round again when it runs out. */
  function dealer(subjects: string[]) {
    const order = random.shuffle(subjects)
    let dealt = 0
    return () => order[dealt++ % order.length]!
  }
  const nextPhoto = dealer(copy.subjects.photos)

  return {
    random,
    copy,
    palette,
    layers,
    kind: format.copy.kind,
    isScreen,
    canvas: canvasOf(format),
    /** The side of a square of the canvas's area. */
    unit: Math.sqrt(format.width * format.height),
    margin: Math.round(format.margin),
    type: pickTypography(random, format.voice, format.bodySize, format.headlineSize),
    /** Of cards. Buttons may be pills instead. */
    radius:
      corners === 'square'
        ? 0
        : Math.round(format.bodySize * random.pick(corners === 'soft' ? [0.35, 0.5, 0.75] : [0.75, 1, 1.25])),
    hasPills: corners === 'round',
    /** Many designers draw their buttons, rules and panels as vectors, which reach the model as images. */
    drawsVectors: !isScreen && random.chance(0.3),
    /** Around a button's label, in ems. */
    buttonPadding: [random.between(1.2, 2.2), isScreen ? random.between(1, 1.35) : random.between(0.7, 1.15)] as const,
    hairline: Math.max(1, Math.round(format.bodySize / 14)),
    /** Set when something cannot be made to fit, so that the design is thrown away. */
    isSpoiled: false,
    nextIcon: dealer(copy.subjects.icons),
    nextIllustration: dealer(copy.subjects.illustrations.filter((name) => library('illustration', name).href)),
    on(color: Color): Surface {
      if (!surfaces.has(color)) surfaces.set(color, surfaceOf(color, palette))
      return surfaces.get(color)!
    },
    add,
    addShape,
    addImage,
    addIcon(box: Box, name: string, surface: Surface) {
      const { aspect, ...picture } = library('icon', name, surface.ink === WHITE ? WHITE : BLACK)
      return addImage('icon', fitted(box, aspect), picture)
    },
    addIllustration(box: Box, name: string) {
      const { aspect, ...picture } = library('illustration', name)
      return addImage('illustration', fitted(box, aspect), picture)
    },
    /** A photo that text will sit on needs an `exposure`. Others are sometimes a caption alone. */
    addPhoto(box: Box, { exposure, caption = nextPhoto() }: { exposure?: Exposure; caption?: string } = {}) {
      const href = (exposure || showsPhotos) && photoStandIn(random, palette.hue, exposure ?? 'middle')
      return addImage('photo', box, { caption, ...(href && { href }) })
    },
  }
}

const fitted = (square: Box, aspect: number) =>
  centeredIn(square, square.width * Math.min(1, aspect), square.height / Math.max(1, aspect))

function rounded({ x, y, width, height }: Box): Box {
  const whole = (length: number) => Math.max(1, Math.round(length))
  return { x: Math.round(x) || 0, y: Math.round(y) || 0, width: whole(width), height: whole(height) }
}
