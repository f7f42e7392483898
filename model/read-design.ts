import type { ImageTokenizer } from './image/image-tokenizer'
import { UnreadableImageError } from './image/read-picture'
import type { Design, Frame } from './markup/design'
import { createScene, type Scene, type SceneOptions } from './tokenizer/scene'
import type { Words } from './tokenizer/words'

export type Beside = Partial<Omit<Frame, 'markup'>>
export type Reading = ReturnType<typeof startReading>

/** A design, and what has been learned of its pictures so far. */
export function startReading(design: Design, beside: Beside, words: Words, tokenizer: ImageTokenizer) {
  const codes = new Map<string, number[] | undefined>()
  const warnings: string[] = []
  const { assets, fonts } = beside
  const common = { words, assets, fonts, codesOf: (href: string) => codes.get(href) }

  async function describe(href: string, name: string): Promise<number[] | undefined> {
    try {
      const source = href.startsWith('asset:') ? assets?.[href.slice('asset:'.length)] : href
      if (!source) throw new UnreadableImageError('Its file is missing.')
      return await tokenizer.describe(source)
    } catch (error) {
      if (!(error instanceof UnreadableImageError)) throw error
      warnings.push(`The picture “${name}” is treated as a plain box. ${error.message}`)
      return undefined
    }
  }

  return {
    design,
    beside,
    warnings,
    /** The scene of this design or of a changed one. Only the pictures in the model's context are ever decoded. */
    async sceneOf(shown: Design, view: Pick<SceneOptions, 'gaps' | 'focus'> = {}): Promise<Scene> {
      const scene = createScene(shown, { ...common, ...view })
      for (const layer of scene.layers) {
        if (layer.kind !== 'image' || !layer.href || codes.has(layer.href)) continue
        codes.set(layer.href, await describe(layer.href, layer.caption || layer.id))
      }
      return scene
    },
  }
}
