import { utf8ToBytes } from '@noble/hashes/utils.js'
import { hashContent } from '../draw/content-key'
import { toPicture, type Pixels } from '../draw/picture'
import type { Runtime } from '../runtime'
import { readCodebook } from './codebook'
import { CHANNELS, enlargePlanes, planesToPixels, shrinkPlanes, type Planes } from './planes'
import { checkImageSize, readPicture, type ImageSource } from './read-picture'
import { CODE_DIMS, CODES_PER_SCALE, GRIDS, PREFIX_LENGTHS, SKETCH_SCALES, tokensOfScale } from './scales'
import { decodeSketch, encodeSketch } from './sketch'

/** Reading throws an `UnreadableImageError` for a picture that cannot be decoded or is too large. */
export interface ImageTokenizer {
  /** The first five tokens, remembered by content. */
  describe(source: ImageSource): Promise<number[]>
  /** `length` is one of `PREFIX_LENGTHS`, and by default the last. */
  encode(source: ImageSource, length?: number): Promise<number[]>
  /** The colours and coverage that the first five tokens stand for, premultiplied, at 4 × 4. */
  sketch(tokens: readonly number[]): Planes
  /** Straight RGBA from any prefix of whole scales. */
  decode(tokens: readonly number[], width: number, height: number): Promise<Pixels>
  /** The same without the sharpener, which is nearly all of the cost. */
  decodeRoughly(tokens: readonly number[], width: number, height: number): Promise<Pixels>
}

const PATCH = 4
const SIDE = PATCH * GRIDS.at(-1)!
const MAX_REMEMBERED = 20_000

export async function loadImageTokenizer(runtime: Runtime): Promise<ImageTokenizer> {
  const codebook = readCodebook(await runtime.readFile('image/codebook.safetensors'))
  const encoder = lazyNetwork(runtime, 'encoder')
  const decoder = lazyNetwork(runtime, 'decoder')
  const sharpener = lazyNetwork(runtime, 'sharpener')
  const described = new Map<string, number[]>()
  const tensor = (values: Float32Array, depth: number, side: number) =>
    new runtime.ort.Tensor('float32', values, [1, depth, side, side])
  const pictureTensor = ({ values, side }: Planes) => tensor(values, CHANNELS, side)

  async function addScale(base: Planes, scale: number, tokens: readonly number[]): Promise<Planes> {
    const codes = tensor(codebook.lookUp(scale, tokensOfScale(tokens, scale)), CODE_DIMS, GRIDS[scale]!)
    return { side: base.side, values: await decoder({ codes, base: pictureTensor(base) }) }
  }

  async function addScales(tokens: readonly number[]): Promise<Planes> {
    const last = lastScaleOf(tokens.length)
    if (!tokens.every((token) => Number.isInteger(token) && token >= 0 && token < CODES_PER_SCALE)) {
      throw new RangeError(`An image token is a whole number from 0 to ${CODES_PER_SCALE - 1}.`)
    }
    let picture = decodeSketch(codebook, tokens)
    for (let scale = SKETCH_SCALES; scale <= last; scale++) {
      picture = await addScale(enlargePlanes(picture, PATCH * GRIDS[scale]!), scale, tokens)
    }
    return picture
  }

  return {
    async describe(source) {
      checkImageSize(source)
      const key = hashContent(typeof source === 'string' ? utf8ToBytes(source) : source)
      if (!described.has(key)) {
        if (described.size >= MAX_REMEMBERED) described.clear()
        described.set(key, encodeSketch(codebook, readPicture(source, SIDE)))
      }
      return [...described.get(key)!]
    },

    async encode(source, length = PREFIX_LENGTHS.at(-1)!) {
      const last = lastScaleOf(length)
      const image = readPicture(source, SIDE)
      const tokens = encodeSketch(codebook, image)
      let picture = decodeSketch(codebook, tokens)
      for (let scale = SKETCH_SCALES; scale <= last; scale++) {
        const base = enlargePlanes(picture, PATCH * GRIDS[scale]!)
        const wanted = await encoder({
          target: pictureTensor(shrinkPlanes(image, base.side)),
          base: pictureTensor(base),
        })
        tokens.push(...codebook.nearest(scale, wanted))
        if (scale < last) picture = await addScale(base, scale, tokens)
      }
      return tokens.slice(0, length)
    },

    sketch: (tokens) => enlargePlanes(decodeSketch(codebook, tokens), 2 * GRIDS[SKETCH_SCALES - 1]!),

    async decode(tokens, width, height) {
      const last = lastScaleOf(tokens.length)
      let picture = await addScales(tokens)
      while (picture.side < SIDE) picture = enlargePlanes(picture, 2 * picture.side)
      // The sharpener treats one token as it does five.
      const level = Float32Array.from(GRIDS, (_, scale) => Number(scale === Math.max(last, SKETCH_SCALES - 1)))
      const values = await sharpener({ picture: pictureTensor(picture), level: tensor(level, GRIDS.length, 1) })
      return planesToPixels({ side: 2 * SIDE, values }, width, height)
    },

    async decodeRoughly(tokens, width, height) {
      return toPicture(planesToPixels(await addScales(tokens), width, height))
    },
  }
}

function lastScaleOf(length: number): number {
  const scale = PREFIX_LENGTHS.indexOf(length)
  if (scale < 0) throw new RangeError(`A picture has ${PREFIX_LENGTHS.join(', ')} tokens, not ${length}.`)
  return scale
}

/** Loads on first use, since reading a frame needs no network. These are too small to gain from a GPU. */
function lazyNetwork(runtime: Runtime, name: string) {
  const load = async () =>
    runtime.ort.InferenceSession.create(await runtime.readFile(`image/${name}.onnx`), { executionProviders: ['wasm'] })
  let session: ReturnType<typeof load> | undefined
  return async (inputs: Record<string, InstanceType<Runtime['ort']['Tensor']>>) => {
    const { output } = await (await (session ??= load())).run(inputs)
    return output!.data as Float32Array
  }
}
