import type { Design } from '../../markup/design'

export const TEXT_ROLES = [
  'headline',
  'subhead',
  'eyebrow',
  'body',
  'quote',
  'item',
  'label',
  'action',
  'date',
  'time',
  'price',
  'offer',
  'stat',
  'brand',
  'name',
  'phone',
  'email',
  'website',
  'handle',
  'address',
] as const

export type TextRole = (typeof TEXT_ROLES)[number]
export type ShapeRole = 'background' | 'button' | 'card' | 'underlay' | 'line' | 'border' | 'gradient' | 'decoration'
export type ImageRole = 'photo' | 'illustration' | 'icon' | 'backdrop' | 'ornament'

/** A design to learn from or to measure on. */
export interface Sample {
  design: Design
  source: 'templates' | 'slides' | 'infographics' | 'stories' | 'generated' | 'crello' | 'folder'
  /** Designs of one family never straddle two splits. */
  family: string
  /** By element id, where known. A `button` shape is directly followed by its label. */
  roles: Record<string, TextRole | ShapeRole | ImageRole>
  /** Ids of elements whose words or pixels are context only: filler, contact details, artwork we may not learn to draw. */
  contextOnly: string[]
  /** Ids of texts that are poor examples of a new element, as when a guessed size runs them far out of their box. */
  misfits?: string[]
  /** By element id, a sentence that asks for the element, where the source has one. */
  instructions?: Record<string, string>
}

export type Role = Sample['roles'][string]
export type Split = 'train' | 'validation'
