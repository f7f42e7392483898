import { encodePng } from '../draw/picture'
import { intersectionOverUnion } from '../markup/box'
import { toDataUri } from '../markup/data-uri'
import { blurPixels } from './blur-pixels'
import { cleanPixels, type PixelsKind } from './clean-pixels'
import { likeness } from './compare-sketches'
import type { ImageTokenizer } from './image-tokenizer'
import { keepReadable } from './keep-readable'
import type { Library } from './library'
import { fitBox, proportionMatch, type PictureRequest, type Proposal } from './proposal'
import { proposeVectors, strongMatches } from './propose-vectors'
import { snapColor, surroundingsOf, type Surroundings } from './surroundings'

export type { PictureRequest, Proposal }

const PIXELS_SIDE = 320
/** A backdrop has no edge to keep crisp, so it stays at the sharpener's own size. */
const BACKDROP_SIDE = 128
const DRAFT_SIDE = 40
/** The decoder draws backdrops and flat shapes well, and anything with a subject vaguely. */
const PIXELS_FIT: Record<PixelsKind, number> = { backdrop: 0.7, flat: 0.6, figure: 0.3, empty: 0 }
const MIN_LIKENESS = 0.65
const MAX_COPIES = 2

/** Turns an image that the model has written into pictures to offer, best first. Its own pixels are always one of them. */
export function createPictureProposer({ tokenizer, library }: { tokenizer: ImageTokenizer; library: Library }) {
  return async (written: PictureRequest): Promise<Proposal[]> => {
    const image = { ...written.image }
    // It belonged to the artwork that is being replaced.
    delete image.credit
    const request = { ...written, image }
    const around = surroundingsOf(request)
    const matches = strongMatches(library.search(image.caption ?? ''))
    const hasSubject = matches.length > 0 && matches[0]!.item.style !== 'shape'
    const pixels = await proposePixels(request, tokenizer, around)
    return [
      { ...pixels, fit: pixels.fit * (hasSubject ? 0.4 : 1) },
      ...proposeCopies(request, tokenizer),
      ...proposeVectors(request, matches, tokenizer.sketch(request.tokens), around),
    ].sort((a, b) => b.fit - a.fit)
  }
}

async function proposePixels(
  { image, tokens, drafts }: PictureRequest,
  tokenizer: ImageTokenizer,
  around: Surroundings,
): Promise<Proposal> {
  async function develop(decode: ImageTokenizer['decode'], side: number) {
    const longest = Math.max(image.width, image.height) || 1
    const pixelsAlong = (length: number) => Math.max(8, Math.round((side * length) / longest))
    const pixels = await decode(tokens, pixelsAlong(image.width), pixelsAlong(image.height))
    const kind = cleanPixels(pixels, (color) => snapColor(color, around, 1.05))
    // Ripples smaller than a token's cell are the decoder's, not the model's.
    if (kind === 'backdrop') blurPixels(pixels, 0.4 / Math.sqrt(tokens.length))
    // Text on a turned picture is left to ranking.
    if (!image.rotation) keepReadable(pixels, image, around.textOnTop, kind === 'flat')
    return { kind, href: toDataUri(encodePng(pixels), 'image/png') }
  }

  const draft = await develop(tokenizer.decodeRoughly, DRAFT_SIDE)
  const finish = async () =>
    (await develop(tokenizer.decode, draft.kind === 'backdrop' ? BACKDROP_SIDE : PIXELS_SIDE)).href
  const proposal = { source: 'pixels', fit: PIXELS_FIT[draft.kind] } as const
  return drafts
    ? { ...proposal, element: { ...image, href: draft.href }, finish }
    : { ...proposal, element: { ...image, href: await finish() } }
}

function proposeCopies(
  { image, tokens, artwork = [], keepBox }: PictureRequest,
  tokenizer: ImageTokenizer,
): Proposal[] {
  const wanted = tokenizer.sketch(tokens).values
  const copies = artwork.flatMap(({ element: original, tokens: own }): Proposal[] => {
    const { href, credit, caption = image.caption } = original
    const proportions = proportionMatch(original, image)
    const liesOnOriginal = original.id === image.id || intersectionOverUnion(original, image) > 0.7
    if (!href || liesOnOriginal || !(proportions >= (keepBox ? 0.85 : 0.4))) return []
    const alike = likeness(tokenizer.sketch(own).values, wanted)
    const isSameCaption = Boolean(image.caption) && original.caption === image.caption
    if (alike < MIN_LIKENESS && !isSameCaption) return []
    const reshaped = keepBox ? {} : { ...fitBox(original, image), caption }
    const fit = (isSameCaption ? 0.8 + 0.2 * alike : 0.9 * alike) * proportions ** 0.25
    return [{ element: { ...image, ...reshaped, href, ...(credit && { credit }) }, source: 'copy', fit }]
  })
  return copies
    .sort((a, b) => b.fit - a.fit)
    .filter((copy, index) => copies.findIndex((other) => other.element.href === copy.element.href) === index)
    .slice(0, MAX_COPIES)
}
