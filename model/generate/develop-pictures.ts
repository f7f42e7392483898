import type { ImageTokenizer } from '../image/image-tokenizer'
import { loadLibrary } from '../image/library'
import { createPictureProposer, type Proposal } from '../image/propose-pictures'
import { applyChanges } from '../markup/apply-changes'
import { elementOf } from '../markup/changed-elements'
import type { Change, ImageElement, PictureSource } from '../markup/design'
import type { Runtime } from '../runtime'
import type { Scene } from '../tokenizer/scene'
import { writtenCodes } from './write-field'

export interface Developed {
  changes: Change[]
  source?: PictureSource
  /** From 0 to 1: how well its pictures serve what the model wrote. */
  fit: number
  /** Only where a picture is a draft, which is good enough to rank: gives the changes with the picture itself. */
  finish?: () => Promise<Change[]>
}

export const pictureIn = (change: Change): ImageElement | undefined => {
  const element = elementOf(change)
  return change.type !== 'remove' && element.kind === 'image' ? element : undefined
}

export const withPicture = (changes: Change[], index: number, picture: ImageElement): Change[] =>
  changes.map((change, at) =>
    at !== index ? change : change.type === 'update' ? { ...change, to: picture } : { ...change, element: picture },
  )

/** Turns the image codes of a span into pictures: one result for each kind of artwork that can stand for them. */
export function createPictureDeveloper(runtime: Runtime, tokenizer: ImageTokenizer) {
  // The library is large, and most requests never need it.
  let proposer: Promise<ReturnType<typeof createPictureProposer>> | undefined

  return async (scene: Scene, changes: Change[], { drafts = false } = {}): Promise<Developed[]> => {
    let developed: Developed[] = [{ changes, fit: 1 }]
    for (const [index, change] of changes.entries()) {
      const image = pictureIn(change)
      const tokens = writtenCodes(image?.href)
      if (!image || !tokens) continue
      proposer ??= loadLibrary(runtime).then((library) => createPictureProposer({ tokenizer, library }))
      const artwork = scene.layers.flatMap((element) => {
        const own = element.kind === 'image' && element.href && scene.codesOf(element.href)
        return own ? [{ element, tokens: own }] : []
      })
      const blank = { ...image, href: undefined }
      const design = applyChanges(scene.design, withPicture(developed[0]!.changes, index, blank))
      const proposals = await (
        await proposer
      )({ image: blank, tokens, design, artwork, assets: scene.assets, keepBox: change.type === 'update', drafts })
      // With several pictures in one span, each result takes the same kind for all where it can.
      developed = developed[0]!.source
        ? developed.map((own) =>
            withProposal(own, index, proposals.find(({ source }) => source === own.source) ?? proposals[0]!),
          )
        : proposals.map((own) => withProposal({ changes, source: own.source, fit: own.fit }, index, own))
    }
    return developed
  }
}

function withProposal(developed: Developed, index: number, { element, finish }: Proposal): Developed {
  const { changes, finish: finishEarlier } = developed
  const finishAll = async () =>
    withPicture((await finishEarlier?.()) ?? changes, index, finish ? { ...element, href: await finish() } : element)
  return {
    ...developed,
    changes: withPicture(changes, index, element),
    ...((finish || finishEarlier) && { finish: finishAll }),
  }
}
