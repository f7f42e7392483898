// Which formats the generator makes, which layouts suit each, and how often.
import type { Random } from '../../../random'
import { topicNames } from '../copy/write-copy'
import * as app from './layouts/app-screens'
import * as editorial from './layouts/editorial'
import * as poster from './layouts/posters'
import * as slide from './layouts/slides'
import * as web from './layouts/web-sections'
import type { Mood } from './palette'
import type { Format, Studio } from './studio'

export interface Recipe {
  name: string
  /** How often it is made, against the others. */
  share: number
  format: (random: Random) => Format
  layout: (studio: Studio) => void
}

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
function printed(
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
function screen(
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

const promotion = printed('promotion', [...POSTS, ...PORTRAITS, ...LANDSCAPES], [0.023, 0.034], [0.075, 0.145])
const cover = printed('presentation', SLIDES, [0.018, 0.026], [0.06, 0.11])
const content = printed('presentation', SLIDES, [0.018, 0.024], [0.042, 0.068], [0.07, 0.12])
const phone = (...topics: string[]) =>
  screen('app', PHONES, [14, 15, 16, 16], [24, 26, 28, 32], [16, 20, 24, 24], topics)
const page = (heights: number[], ...topics: string[]) =>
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

const GOODS = ['fashion', 'coffee', 'restaurant', 'travel', 'beauty', 'property', 'fitness']

const SHOPS = ['sale', 'sale', 'black-friday', 'fashion', 'beauty', 'furniture', 'gadgets', 'jewelry']
const APP_ONLY = ['sign-in', 'sign-up', 'checkout', 'success', 'empty-state']
const SITES = topicNames('web').filter((topic) => !APP_ONLY.includes(topic))

const TABLE: [name: string, share: number, format: Recipe['format'], layout: Recipe['layout']][] = [
  ['poster/minimal', 3, promotion, editorial.minimal],
  ['poster/corners', 3, promotion, editorial.corners],
  ['poster/overlap', 3, promotion, editorial.overlap],
  ['poster/tiles', 2, promotion, editorial.tiles],
  ['poster/cutout', 4, promotion, editorial.cutout],
  ['poster/lookbook', 2, promotion, editorial.lookbook],
  [
    'poster/sale',
    2.5,
    (random) => ({ ...promotion(random), copy: { kind: 'promotion', topic: random.pick(SHOPS) } }),
    editorial.sale,
  ],
  ['poster/typographic', 7, promotion, poster.typographic],
  ['poster/over-photo', 6.5, promotion, poster.overPhoto],
  ['poster/split', 6.5, promotion, poster.split],
  ['poster/inset', 9, promotion, poster.inset],
  ['poster/panel', 4, promotion, poster.panel],
  ['poster/sandwich', 5, promotion, poster.sandwich],
  ['poster/quote', 2, promotion, poster.quote],
  ['poster/listing', 4, promotion, poster.listing],
  [
    'poster/strip',
    1,
    printed(
      'promotion',
      [
        [728, 90],
        [970, 250],
        [1584, 396],
        [1200, 300],
      ],
      [0.036, 0.05],
      [0.09, 0.13],
      [0.15, 0.25],
    ),
    poster.strip,
  ],
  [
    'poster/business-card',
    1,
    printed(
      'promotion',
      [
        [1050, 600],
        [1004, 650],
      ],
      [0.03, 0.038],
      [0.07, 0.09],
      [0.08, 0.12],
    ),
    poster.businessCard,
  ],
  [
    'slide/cover',
    4,
    cover,
    (studio) => studio.random.pick([poster.typographic, poster.overPhoto, poster.split, poster.inset])(studio),
  ],
  ['slide/columns', 11, content, slide.titleAndColumns],
  ['slide/list', 5, content, slide.titleBesideList],
  ['slide/picture', 6, content, slide.titleAndPicture],
  ['slide/table', 1, content, slide.titleAndTable],
  ['slide/statement', 1.5, content, slide.statement],
  ['slide/quote', 0.7, cover, poster.quote],
  [
    'slide/infographic',
    2,
    printed(
      'presentation',
      [
        [800, 2000],
        [896, 2240],
        [1080, 1920],
      ],
      [0.02, 0.025],
      [0.055, 0.08],
    ),
    slide.infographic,
  ],
  ['app/form', 2, phone('sign-in', 'sign-up'), app.formScreen],
  ['app/welcome', 2, phone('onboarding', 'onboarding', 'empty-state', 'success'), app.welcomeScreen],
  ['app/list', 2, phone('settings', 'tasks', 'banking', 'chat'), app.listScreen],
  ['app/feed', 1, phone(...GOODS), app.feedScreen],
  ['app/dashboard', 1, phone('dashboard', 'banking', 'fitness'), app.dashboardScreen],
  ['app/profile', 0.6, phone('profile'), app.profileScreen],
  ['app/checkout', 0.5, phone('checkout'), app.checkoutScreen],
  ['app/detail', 1, phone(...GOODS), app.detailScreen],
  ['app/chat', 0.4, phone('chat'), app.chatScreen],
  ['web/hero', 3.5, page([640, 720, 800, 900], ...SITES), web.hero],
  ['web/section', 3.5, page([1000], ...SITES), web.section],
  ['web/feature', 1.5, page([560, 640, 720], ...SITES), web.featureBesidePicture],
  ['web/call-to-action', 1, page([400, 480, 560], 'newsletter', 'landing'), web.callToAction],
  [
    'web/dashboard',
    0.8,
    screen(
      'web',
      [
        [1440, 900],
        [1280, 800],
      ],
      [14, 16],
      [24, 28, 32],
      [24, 32, 40],
      ['dashboard', 'banking', 'tasks'],
    ),
    web.dashboard,
  ],
  ['web/footer', 0.4, page([360, 420], ...SITES), web.footer],
  ['web/sign-in', 0.6, page([800, 900, 1024], 'sign-in', 'sign-up', 'contact'), web.signInPage],
  [
    'web/component',
    2,
    screen(
      'web',
      [
        [320, 420],
        [360, 480],
        [400, 520],
        [400, 360],
        [480, 360],
      ],
      [14, 16],
      [22, 24, 26],
      [20, 24],
      SITES,
    ),
    web.component,
  ],
]

export const RECIPES: Recipe[] = TABLE.map(([name, share, format, layout]) => ({ name, share, format, layout }))
