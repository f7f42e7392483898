import { artworkHref, type Library } from '../../image/library'
import { applyChanges } from '../../markup/apply-changes'
import { boundsOf } from '../../markup/bounds-of'
import type { Design, Element, Gap, ImageElement, PictureSource, TextElement } from '../../markup/design'
import { createRandom } from '../../random'
import type { Engine } from '../../request'
import { drawBackdrop } from '../../spatial/backdrop'
import { colorDistance, colorTraits, contrastOf } from '../../tokenizer/colors'
import { nearestPicture, withElement, withoutPixels, type Probe } from './image-probes'
import { mean } from './measure-tokenizer'
import type { Href, Similarity } from './picture-features'

const ALTERNATIVES = 4
const SAME_COLOR = 0.1
const READABLE_CONTRAST = 3

export interface Filled<Target> {
  element: Target
  source?: PictureSource
}

/** The engine's alternatives for a picture, best first. The true pixels never reach it. */
export function completePicture(
  engine: Engine,
  { design, target }: Probe<ImageElement>,
  { withCaption }: { withCaption: boolean },
) {
  const blank = { ...target, href: undefined, credit: undefined, caption: withCaption ? target.caption : undefined }
  const fields: Gap['fields'] = withCaption ? ['href'] : ['caption', 'href']
  return fill<ImageElement>(engine, withElement(design, blank), { id: target.id, fields }, ALTERNATIVES)
}

async function fill<Target extends Element>(
  engine: Engine,
  design: Design,
  gap: Gap,
  count: number,
): Promise<Filled<Target>[]> {
  await engine.read(design)
  const { alternatives } = await engine.complete({ task: { kind: 'fill', gaps: [gap] }, count, seed: 1 })
  return alternatives.map(({ changes, source }) => ({
    element: applyChanges(design, changes).elements.find(({ id }) => id === gap.id) as Target,
    source,
  }))
}

/** Each method's picture for each probe. A method with no answer gives none, and is scored on that. */
export async function guessPictures(engine: Engine, library: Library, probes: Probe<ImageElement>[]) {
  const random = createRandom(1)
  const guesses: Record<string, Href[]> = {
    'random library image': probes.map(() => artworkHref(random.pick(library.items))),
    'nearest image in the frame': probes.map((probe) => nearestPicture(probe)?.href),
  }
  const hasCaptions = probes.every(({ target }) => target.caption)
  for (const withCaption of hasCaptions ? [false, true] : [false]) {
    const answers: Filled<ImageElement>[][] = []
    for (const probe of probes) answers.push(await completePicture(engine, probe, { withCaption }))
    const given = withCaption ? 'true caption' : 'no caption'
    const pixelsOf = (answer: Filled<ImageElement>[]) => answer.find(({ source }) => source === 'pixels')
    guesses[`${given}, first alternative`] = answers.map((answer) => answer[0]?.element.href)
    guesses[`${given}, decoded pixels`] = answers.map((answer) => pixelsOf(answer)?.element.href)
  }
  return guesses
}

export function scorePictures(guesses: Record<string, Href[]>, truths: Href[], similarity: Similarity) {
  const score = (hrefs: Href[]) => {
    const cosines = hrefs.map((href, index) => similarity(href, truths[index]))
    const cosine = mean(cosines)
    const standardError = Math.sqrt(mean(cosines.map((value) => (value - cosine) ** 2)) / cosines.length)
    return { cosine, standardError, answered: mean(hrefs.map((href) => Number(href !== undefined))) }
  }
  return Object.fromEntries(Object.entries(guesses).map(([method, hrefs]) => [method, score(hrefs)]))
}

/** How often the first colour for a text on a picture is the true one, and how often it is readable on the true picture. */
export async function measureTextColor(engine: Engine, probes: Probe<TextElement>[]) {
  const backdrops = probes.map(({ design, target }) => drawBackdrop(design).under(boundsOf(target)).luminance)
  const score = (colors: (string | undefined)[]) => {
    const share = (test: (color: string, index: number) => boolean) =>
      mean(colors.map((color, index) => Number(color !== undefined && test(color, index))))
    return {
      right: share((color, index) => colorDistance(color, probes[index]!.target.fill) < SAME_COLOR),
      readable: share(
        (color, index) => contrastOf(colorTraits(color).luminance, backdrops[index]!) >= READABLE_CONTRAST,
      ),
    }
  }
  const guess = async (show: (design: Design) => Design) => {
    const colors: (string | undefined)[] = []
    for (const { design, target } of probes) {
      const hidden = show(withElement(design, { ...target, fill: '#000000' }))
      const [first] = await fill<TextElement>(engine, hidden, { id: target.id, fields: ['fill'] }, 1)
      colors.push(first?.element.fill)
    }
    return score(colors)
  }
  return {
    'pictures read': await guess((design) => design),
    'pictures blanked': await guess(withoutPixels),
    'true colour': score(probes.map(({ target }) => target.fill)),
  }
}
