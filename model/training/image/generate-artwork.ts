import { svgDataUri } from '../../markup/data-uri'
import type { Color } from '../../markup/design'
import type { Random } from '../../random'

/** Backdrops fill their box, underlays can sit behind text, and ornaments stand alone. */
export const ARTWORK_KINDS = {
  backdrop: ['gradient', 'glow', 'pattern', 'scenery', 'texture'],
  underlay: ['blob', 'badge', 'panel', 'ribbon', 'brush'],
  ornament: ['frame', 'wave', 'fade', 'sparkle', 'ring', 'dots', 'confetti', 'squiggle', 'corner'],
} as const

export type ArtworkKind = (typeof ARTWORK_KINDS)[keyof typeof ARTWORK_KINDS][number]

/** Draws on a square of 100 units, mainly in the first colour. */
type Painter = (random: Random, colors: [Color, Color, Color]) => { body: string; caption: string }

/** Abstract artwork as an SVG data URI that stretches to any box. The first colour dominates. */
export function generateArtwork(random: Random, kind: ArtworkKind, colors: readonly Color[]) {
  const { body, caption } = paintArtwork(random, kind, colors)
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" preserveAspectRatio="none">${body}</svg>`
  return { href: svgDataUri(svg), caption }
}

/** The same artwork as the content of an SVG with a view box of 100 units a side. */
export function paintArtwork(random: Random, kind: ArtworkKind, colors: readonly Color[]) {
  const [main = '#000000', second = main, third = second] = colors
  const { body, caption } = PAINTERS[kind](random, [main, second, third])
  return { body: body.replace(/(\.\d\d)\d+/g, '$1'), caption }
}

const PAINTERS: Record<ArtworkKind, Painter> = {
  gradient: (random, [main, second]) => ({
    body: linear(random.pick([0, 45, 90, 90, 135, 180, 270]), stop(0, main) + stop(1, second)) + cover('url(#line)'),
    caption: random.pick(['gradient background', 'smooth gradient']),
  }),

  glow(random, [main, ...others]) {
    const lights = times(random.integer(2, 4), (n) => {
      const color = others[n % 2]!
      const gradient = `<radialGradient id="glow${n}">${stop(0, color, 0.85)}${stop(1, color, 0)}</radialGradient>`
      return gradient + circle(random.between(0, 100), random.between(0, 100), random.between(40, 80), `url(#glow${n})`)
    })
    return { body: cover(main) + lights, caption: random.pick(['soft backdrop', 'soft blurred background']) }
  },

  pattern(random, [main, second]) {
    const size = 100 / random.integer(4, 10)
    const [name, tile] = random.pick([
      ['dot', circle(size / 2, size / 2, size / 5, second)],
      ['stripe', `<rect width="${size / 2}" height="${size}" fill="${second}"/>`],
      ['grid', `<path d="M0 0H${size}M0 0V${size}" stroke="${second}" stroke-width="2"/>`],
    ])
    const layout = `width="${size}" height="${size}" patternTransform="rotate(${random.pick([0, 0, 45, 90])})"`
    const pattern = `<pattern id="tile" patternUnits="userSpaceOnUse" ${layout}>${tile}</pattern>`
    const marks = `<g opacity="${random.between(0.15, 0.6)}">${cover('url(#tile)')}</g>`
    return { body: pattern + cover(main) + marks, caption: `${name} pattern background` }
  },

  scenery(random, [main, second, third]) {
    const sky = linear(90, stop(0, main) + stop(1, second, 0.6)) + cover(main) + cover('url(#line)')
    const sun = circle(random.between(15, 85), random.between(20, 45), random.between(6, 14), second)
    const hills = times(3, (n) => swell(random, 55 + 14 * n, third, 0.4 + 0.3 * n))
    return { body: sky + sun + hills, caption: 'landscape with hills' }
  },

  texture(random, colors) {
    const patches = times(40, (n) => {
      const radius = random.between(3, 45 - n)
      const patch = circle(random.between(0, 100), random.between(0, 100), radius, random.pick(colors))
      return `<g fill-opacity="${random.between(0.15, 0.7)}">${patch}</g>`
    })
    return { body: cover(colors[0]) + patches, caption: 'abstract bokeh background' }
  },

  blob(random, [main]) {
    const points = around(random.integer(6, 9), () => random.between(38, 53))
    return { body: path(smoothLoop(points), main), caption: random.pick(['blob', 'organic blob shape']) }
  },

  badge(random, [main]) {
    const inner = random.between(38, 45)
    const points = around(2 * random.integer(8, 18), (n) => (n % 2 ? inner : 50))
    return random.pick([
      { body: path(polygon(points), main), caption: 'starburst badge' },
      { body: path(smoothLoop(points), main), caption: 'scalloped badge' },
      { body: path(polygon(around(6, () => 50)), main), caption: 'hexagon badge' },
      { body: circle(50, 50, 50, main), caption: 'round badge' },
    ])
  },

  panel(random, [main]) {
    const radius = random.pick([0, 0, random.between(3, 25)])
    const slant = random.between(4, 14)
    const plain = { body: `<rect width="100" height="100" rx="${radius}" fill="${main}"/>`, caption: 'plain panel' }
    return random.pick([
      plain,
      plain,
      { body: path('M0 100V50A50 50 0 0 1 100 50V100Z', main), caption: 'arch shape' },
      { body: path(`M${slant} 0H100L${100 - slant} 100H0Z`, main), caption: 'slanted panel' },
    ])
  },

  ribbon(random, [main]) {
    const notch = random.between(5, 14)
    return random.pick([
      { body: path(`M0 0H100L${100 - notch} 50L100 100H0L${notch} 50Z`, main), caption: 'ribbon banner' },
      { body: path(`M0 0H${100 - notch}L100 50L${100 - notch} 100H0Z`, main), caption: 'arrow label' },
    ])
  },

  brush(random, [main]) {
    const edge = (x: number, inward: number) =>
      Array.from({ length: 9 }, (_, n): Point => [x + inward * random.between(0, 10), 4 + n * 11.5])
    return { body: path(polygon([...edge(0, 1), ...edge(100, -1).reverse()]), main), caption: 'brush stroke' }
  },

  frame(random, [main]) {
    const width = random.between(1.5, 6)
    const radius = random.pick([0, 0, 6])
    const border = (inset: number) =>
      `<rect x="${inset}" y="${inset}" width="${100 - 2 * inset}" height="${100 - 2 * inset}" rx="${radius}" ${outline(main, width)}/>`
    return random.chance(0.7)
      ? { body: border(width / 2), caption: 'border frame' }
      : { body: border(width / 2) + border(width * 2.5), caption: 'double border frame' }
  },

  wave(random, [main, second]) {
    const behind = random.chance(0.5) ? swell(random, 22, second, 0.6) : ''
    return { body: behind + swell(random, behind ? 45 : 25, main, 1), caption: 'wave shape' }
  },

  fade: (random, [main]) => ({
    body: linear(random.pick([90, 90, 270, 0, 180]), stop(0, main, 0) + stop(1, main)) + cover('url(#line)'),
    caption: 'fading overlay',
  }),

  sparkle: (random, [main]) =>
    random.pick([
      { body: path('M50 0Q55 45 100 50Q55 55 50 100Q45 55 0 50Q45 45 50 0Z', main), caption: 'sparkle' },
      { body: path(polygon(around(10, (n) => (n % 2 ? 22 : 50))), main), caption: 'star' },
    ]),

  ring(random, [main]) {
    const width = random.between(3, 18)
    return { body: `<circle cx="50" cy="50" r="${50 - width / 2}" ${outline(main, width)}/>`, caption: 'ring' }
  },

  dots(random, [main]) {
    const count = random.integer(3, 6)
    const at = (n: number) => ((n + 0.5) * 100) / count
    const dot = (n: number) => circle(at(n % count), at(Math.floor(n / count)), 22 / count, main)
    return { body: times(count * count, dot), caption: 'grid of dots' }
  },

  confetti: (random, colors) => ({
    body: times(random.integer(10, 24), () =>
      circle(random.between(5, 95), random.between(5, 95), random.between(1.5, 5), random.pick(colors)),
    ),
    caption: 'confetti',
  }),

  squiggle(random, [main]) {
    const bends = random.integer(3, 7)
    const step = 90 / bends
    const curve = `M5 50q${step / 2} -80 ${step} 0${times(bends - 1, () => `t${step} 0`)}`
    const style = `${outline(main, random.between(4, 8))} stroke-linecap="round"`
    return { body: `<path d="${curve}" ${style}/>`, caption: 'wavy line' }
  },

  corner(random, [main]) {
    const [caption, shape] = random.pick([
      ['corner triangle', 'M0 0H100L0 100Z'],
      ['quarter circle', 'M0 0H100A100 100 0 0 1 0 100Z'],
    ])
    return { body: `<g transform="rotate(${90 * random.integer(0, 3)} 50 50)">${path(shape, main)}</g>`, caption }
  },
}

type Point = [x: number, y: number]

const times = (count: number, draw: (n: number) => string) => Array.from({ length: count }, (_, n) => draw(n)).join('')
const cover = (fill: string) => `<rect width="100" height="100" fill="${fill}"/>`
const circle = (x: number, y: number, r: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`
const path = (d: string, fill: string) => `<path d="${d}" fill="${fill}"/>`
const outline = (color: Color, width: number) => `fill="none" stroke="${color}" stroke-width="${width}"`
const polygon = (points: Point[]) => `M${points.join('L')}Z`
const stop = (offset: number, color: Color, opacity = 1) =>
  `<stop offset="${offset}" stop-color="${color}" stop-opacity="${opacity}"/>`
const linear = (angle: number, stops: string) =>
  `<linearGradient id="line" gradientTransform="rotate(${angle} .5 .5)">${stops}</linearGradient>`

function around(count: number, radius: (n: number) => number): Point[] {
  return Array.from({ length: count }, (_, n) => {
    const [angle, distance] = [(2 * Math.PI * n) / count, radius(n)]
    return [50 + distance * Math.sin(angle), 50 - distance * Math.cos(angle)]
  })
}

/** A closed curve through the middles of a polygon's sides. */
function smoothLoop(points: Point[]): string {
  const corner = (n: number) => points[n % points.length]!
  const middle = (n: number) => [(corner(n)[0] + corner(n + 1)[0]) / 2, (corner(n)[1] + corner(n + 1)[1]) / 2].join()
  return `M${middle(0)}${times(points.length, (n) => `Q${corner(n + 1).join()} ${middle(n + 1)}`)}Z`
}

/** Fills everything below a wavy line. */
function swell(random: Random, level: number, color: Color, opacity: number): string {
  const y = (reach: number) => level + random.between(-reach, reach)
  const shape = path(`M0 ${y(10)}C15 ${y(25)} 35 ${y(20)} 50 ${y(8)}S85 ${y(25)} 100 ${y(10)}V100H0Z`, color)
  return `<g fill-opacity="${opacity}">${shape}</g>`
}
