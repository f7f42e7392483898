// Canvas sizes, and the type sizes, margins and moods that suit each.
import type { Random } from '../../../random'
import type { Mood } from './palette'
import type { Format } from './studio'

type Size = readonly [width: number, height: number]
type Range = readonly [low: number, high: number]

const ALL_MOODS: Mood[] = [
  'white',
  'white',
  'paper',
  'paper',
  'pastel',
  'dark',
  'dark',
  'black',
  'vivid',
  'vivid',
  'muted',
]
const SLIDE_MOODS: Mood[] = [...ALL_MOODS, 'white', 'white', 'white', 'paper', 'paper', 'muted', 'dark']
const SCREEN_MOODS: Mood[] = [
  'screen',
  'screen',
  'screen',
  'screen',
  'screen',
  'screen',
  'white',
  'paper',
  'black',
  'night',
]

const POSTS: Size[] = [
  [1080, 1080],
  [1080, 1080],
  [1080, 1080],
  [1200, 1200],
  [1080, 1350],
  [1080, 1350],
  [940, 788],
  [800, 800],
  [600, 500],
]
const PORTRAITS: Size[] = [
  [1080, 1920],
  [1080, 1920],
  [1080, 1920],
  [1000, 1500],
  [595, 842],
  [1240, 1754],
  [1275, 1650],
  [412, 618],
  [600, 1200],
]
const LANDSCAPES: Size[] = [
  [1920, 1080],
  [1920, 1080],
  [1280, 720],
  [1280, 720],
  [1200, 628],
  [1200, 630],
  [2560, 1440],
  [1640, 624],
  [1500, 500],
]
const SLIDES: Size[] = [
  [1920, 1080],
  [1920, 1080],
  [1920, 1080],
  [1536, 864],
  [1280, 720],
  [1024, 768],
]
const PHONES: Size[] = [
  [390, 844],
  [393, 852],
  [375, 812],
  [360, 800],
  [430, 932],
  [402, 874],
]

/** Type sizes are given against the side of a square of the canvas's area, and the margin against its shorter side. */
export function printed(
  kind: 'promotion' | 'presentation',
  sizes: Size[],
  body: Range,
  headline: Range,
  margin: Range = [0.06, 0.12],
) {
  return ({ pick, between }: Random): Format => {
    const [width, height] = pick(sizes)
    const unit = Math.sqrt(width * height)
    const isSlide = kind === 'presentation'
    return {
      width,
      height,
      copy: { kind },
      voice: isSlide ? 'sober' : 'expressive',
      moods: isSlide ? SLIDE_MOODS : ALL_MOODS,
      bodySize: Math.round(unit * between(...body)),
      headlineSize: Math.round(unit * between(...headline)),
      margin: Math.min(width, height) * between(...margin) * (width > height * 1.2 ? 1.2 : 1),
    }
  }
}

/** Sizes are in pixels. Without `topics`, any of the kind will do. */
export function screen(
  kind: 'app' | 'web',
  sizes: Size[],
  body: number[],
  headline: number[],
  margins: number[],
  topics: string[] = [],
) {
  return ({ pick }: Random): Format => {
    const [width, height] = pick(sizes)
    const copy = { kind, topic: topics.length ? pick(topics) : undefined }
    return {
      width,
      height,
      copy,
      voice: 'interface',
      moods: SCREEN_MOODS,
      bodySize: pick(body),
      headlineSize: pick(headline),
      margin: pick(margins),
    }
  }
}

export const promotion = printed('promotion', [...POSTS, ...PORTRAITS, ...LANDSCAPES], [0.023, 0.034], [0.075, 0.145])
export const cover = printed('presentation', SLIDES, [0.018, 0.026], [0.06, 0.11])
export const content = printed('presentation', SLIDES, [0.018, 0.024], [0.042, 0.068], [0.07, 0.12])
export const phone = (...topics: string[]) =>
  screen('app', PHONES, [14, 15, 16, 16], [24, 26, 28, 32], [16, 20, 24, 24], topics)
export const page = (heights: number[], ...topics: string[]) =>
  screen(
    'web',
    heights.flatMap((height): Size[] => [
      [1440, height],
      [1440, height],
      [1280, height],
    ]),
    [16, 16, 18, 18, 20],
    [48, 56, 60, 64, 72],
    [64, 80, 96, 120],
    topics,
  )
