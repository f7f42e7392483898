import type { Element } from '../../../markup/design'
import type { Random } from '../../../random'
import { anchorLeft } from '../anchor-left'
import { badlyPlacedTexts } from '../badly-placed-texts'
import { restack } from '../restack'
import type { Sample } from '../sample'
import { loadLibraryPictures, type LibraryPictures } from './library-pictures'
import { RECIPES, type Recipe } from './recipes'
import { createStudio, type Studio } from './studio'

const MAX_LAYERS = 36
const MAX_ATTEMPTS = 200

let loadingLibrary: Promise<LibraryPictures> | undefined

/** Makes designs by recipe. `only` keeps to the recipes whose name starts with it, such as `app` or `slide/cover`. */
export async function createGenerator({ only = '' } = {}): Promise<(random: Random) => Sample> {
  const recipes = RECIPES.filter((recipe) => recipe.name.startsWith(only))
  if (!recipes.length)
    throw new Error(`No recipe starts with "${only}". There are: ${RECIPES.map((each) => each.name).join(', ')}`)
  const library = await (loadingLibrary ??= loadLibraryPictures())
  return (random) => {
    const recipe = random.weighted(recipes, (each) => each.share)
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const studio = createStudio(random, recipe.format(random), library)
      recipe.layout(studio)
      if (!isSound(studio)) continue
      if (random.chance(0.12)) centerByEye(studio)
      return inDesignersOrder(sampleOf(studio, recipe), random, studio.isScreen)
    }
    throw new Error(`The recipe ${recipe.name} made nothing that fits in ${MAX_ATTEMPTS} attempts`)
  }
}

function isSound({ isSpoiled, layers, canvas }: Studio): boolean {
  const elements = layers.map((layer) => layer.element)
  return !isSpoiled && layers.length <= MAX_LAYERS && !badlyPlacedTexts({ ...canvas, elements }).length
}

function centerByEye({ layers, canvas }: Studio): void {
  for (const { element } of layers)
    if (element.kind === 'text') Object.assign(element, anchorLeft(element, canvas.width))
}

function sampleOf({ layers, canvas }: Studio, recipe: Recipe): Sample {
  return {
    design: { width: canvas.width, height: canvas.height, elements: layers.map((layer) => layer.element) },
    source: 'generated',
    family: recipe.name,
    roles: Object.fromEntries(layers.map(({ element, role }) => [element.id, role])),
    contextOnly: layers
      .filter(({ element, role }) => role === 'photo' && 'href' in element)
      .map(({ element }) => element.id),
  }
}

/** In real templates four texts in ten lie higher on the page than the one before, and text is often above all else. */
function inDesignersOrder(sample: Sample, random: Random, isScreen: boolean): Sample {
  if (random.chance(isScreen ? 0.6 : 0.25)) return sample
  const textOnTop = random.chance(0.55) ? 1000 : 0
  const size = (element: Element) => (element.kind === 'text' ? element.fontSize : 0)
  const order = random.pick<(element: Element, index: number) => number>([
    (_, index) => index,
    (_, index) => index + random.between(0, 4),
    (_, index) => index + random.between(0, 12),
    (_, index) => -index,
    (element, index) => index / 100 - size(element),
  ])
  return restack(sample, (element, index) => order(element, index) + (element.kind === 'text' ? textOnTop : 0))
}
