// Which layouts suit which formats, and how often each is made.
import type { Random } from '../../../random'
import { topicNames } from '../copy/write-copy'
import { content, cover, page, phone, printed, promotion, screen } from './formats'
import * as app from './layouts/app-screens'
import * as editorial from './layouts/editorial'
import * as poster from './layouts/posters'
import * as slide from './layouts/slides'
import * as web from './layouts/web-sections'
import type { Format, Studio } from './studio'

export interface Recipe {
  name: string
  /** How often it is made, against the others. */
  share: number
  format: (random: Random) => Format
  layout: (studio: Studio) => void
}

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
