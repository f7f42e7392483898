import type { Design } from '../../model/markup/design'
import { serializeDesign } from '../../model/markup/serialize-design'
import type { ElementChoice } from '../../model/request'

/** One thing that a designer can ask for. */
export type Feature = { name: string } & (
  | { kind: 'add'; element?: ElementChoice }
  /** About the title. `aspect` is the panel's name for it, and `value` finds it in the markup. */
  | { kind: 'fill'; aspect: string; value: RegExp }
  | { kind: 'instruct'; instruction: string }
)

export const FEATURES: Feature[] = [
  { name: 'Fill', kind: 'add' },
  { name: 'A missing text', kind: 'add', element: 'text' },
  { name: 'A missing image', kind: 'add', element: 'image' },
  { name: 'Attributes: a font size', kind: 'fill', aspect: 'Font size', value: /(?<=font-size=")[^"]+/ },
  { name: 'Text: other words', kind: 'fill', aspect: 'Text', value: /(?<=>)[^<]+/ },
  { name: 'An instruction that adds', kind: 'instruct', instruction: 'add a button that says "Learn more"' },
  { name: 'An instruction that edits', kind: 'instruct', instruction: 'make the title bigger' },
]

export const titleOf = ({ elements }: Design) =>
  elements.filter((element) => element.kind === 'text').reduce((a, b) => (b.fontSize > a.fontSize ? b : a))

/** The file that asks for a feature on the command line. */
export function markupFor(design: Design, feature: Feature): string {
  if (feature.kind !== 'fill') return serializeDesign(design)
  const firstLine = new RegExp(`<text[^>]* data-layer="${titleOf(design).id}".*?</text>`)
  return serializeDesign(design).replace(firstLine, (tag) => tag.replace(feature.value, '[MASK]'))
}
