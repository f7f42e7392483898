import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import type { Document } from './document'
import type { CharacterStyle } from './node-data'
import type { VerticalMetrics } from './set-type'

/** Turns an SVG document into a PNG of the given size. */
export type Rasterize = (svg: string, width: number, height: number) => Promise<Uint8Array> | Uint8Array

/** The state that the stand-in's parts share. */
export interface World {
  document: Document
  pageId: string
  selection: string[]
  images: Map<string, { href: string; width: number; height: number }>
  /** What each text or paint style sets, by id. */
  styles: Map<string, Partial<CharacterStyle>>
  fonts: F.FontName[]
  loadedFonts: Set<string>
  metrics: VerticalMetrics
  rasterize: Rasterize
  /** True while the designer acts. Their fonts are always loaded, and their calls are not counted. */
  byUser: boolean
  /** Called before each use of the API, and throws if that use is to fail. */
  enter(member: string): void
  /** The plugin's view of a node. There is one object for each id. */
  wrap(id: string): F.SceneNode
  select(ids: string[]): void
  pageListeners: Map<string, Set<(event: F.NodeChangeEvent) => void>>
}

export const fontKey = ({ family, style }: F.FontName) => `${family} ${style}`
export const hasFont = (world: World, font: F.FontName) =>
  world.fonts.some(({ family, style }) => family === font.family && style === font.style)
