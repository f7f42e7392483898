// A client of the OpenAI images protocol: POST <url>/images/generations.
import { imageMeta } from 'image-meta'
import * as v from 'valibot'
import { drawDesign } from '../draw/draw-design'
import { fromDataUri, toDataUri } from '../markup/data-uri'
import type { ImageElement } from '../markup/design'
import { fitBox, proportionMatch } from './proposal'
import { MAX_IMAGE_BYTES, readPicture } from './read-picture'

export interface PictureServiceSettings {
  /** The API's base, such as `https://api.openai.com/v1`. */
  url: string
  apiKey?: string
  model?: string
  timeoutSeconds?: number
}

export interface PictureService {
  /** The image with a picture of its caption, cropped to its box. Sends the caption and a size, and nothing else of the design. */
  draw(image: ImageElement, signal?: AbortSignal): Promise<ImageElement>
}

/** The message is a sentence for the designer. */
export class PictureServiceError extends Error {
  override name = 'PictureServiceError'
}

/** The strictest of the published limits. */
const MAX_PROMPT_LENGTH = 1000
const MAX_REPLY_BYTES = MAX_IMAGE_BYTES

const Json = v.pipe(v.string(), v.parseJson())
const Reply = v.pipe(Json, v.object({ data: v.tuple([v.object({ b64_json: v.pipe(v.string(), v.nonEmpty()) })]) }))
const Failure = v.pipe(Json, v.object({ error: v.object({ message: v.string() }) }))

export function createPictureService({
  url,
  apiKey,
  model,
  timeoutSeconds = 120,
}: PictureServiceSettings): PictureService {
  async function post(body: object, cancel?: AbortSignal) {
    const timeout = AbortSignal.timeout(timeoutSeconds * 1000)
    const signal = cancel ? AbortSignal.any([cancel, timeout]) : timeout
    try {
      const response = await fetch(`${url.trim().replace(/\/+$/, '')}/images/generations`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', ...(apiKey && { Authorization: `Bearer ${apiKey.trim()}` }) },
        body: JSON.stringify(body),
        // The caption goes to the address that the user gave, and to no other.
        redirect: 'error',
        signal,
      })
      return { status: response.status, text: await readText(response, signal) }
    } catch (cause) {
      if (cancel?.aborted || cause instanceof PictureServiceError) throw cause
      const what = timeout.aborted
        ? `did not answer within ${timeoutSeconds} seconds`
        : `could not be reached at ${url}`
      throw new PictureServiceError(`The picture service ${what}.`, { cause })
    }
  }

  return {
    async draw(image, signal) {
      const prompt = image.caption?.trim().slice(0, MAX_PROMPT_LENGTH)
      if (!prompt) throw new PictureServiceError('The picture service needs a caption to draw from.')
      const { status, text } = await post(requestFor(prompt, image, model || undefined), signal)
      if (status >= 300) {
        const failure = v.safeParse(Failure, text)
        const reason = failure.success ? failure.output.error.message : ''
        // Some services quote the key back.
        const shown = (apiKey ? reason.replaceAll(apiKey, '…') : reason).slice(0, 300)
        throw new PictureServiceError(`The picture service ${describeStatus(status)} (${status}). ${shown}`.trim())
      }
      const reply = v.safeParse(Reply, text)
      if (!reply.success) throw new PictureServiceError('The picture service answered without a picture in b64_json.')
      const drawn = { ...image, href: cropToBox(reply.output.data[0].b64_json, image) }
      delete drawn.credit
      return drawn
    },
  }
}

/** Each family of models has its own sizes, and the GPT ones, which always answer in base64, refuse `response_format`. */
function requestFor(prompt: string, box: ImageElement, model?: string) {
  const isGpt = model?.includes('gpt-image')
  const long = isGpt ? 1536 : model?.includes('dall-e-3') ? 1792 : 1024
  const sizes = [
    { width: 1024, height: 1024 },
    { width: long, height: 1024 },
    { width: 1024, height: long },
  ]
  const { width, height } = sizes.reduce((a, b) => (proportionMatch(b, box) > proportionMatch(a, box) ? b : a))
  return { model, prompt, n: 1, size: `${width}x${height}`, response_format: isGpt ? undefined : 'b64_json' }
}

function describeStatus(status: number): string {
  if (status === 401 || status === 403) return 'did not accept the API key'
  if (status === 429) return 'is over its rate limit or quota'
  return status >= 500 ? 'failed' : 'refused the request'
}

async function readText(response: Response, signal: AbortSignal): Promise<string> {
  let length = 0
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      length += chunk.length
      if (length > MAX_REPLY_BYTES) {
        throw new PictureServiceError(`The picture service's answer is past the limit of ${MAX_REPLY_BYTES / 1e6} MB.`)
      }
      stream.enqueue(chunk)
    },
  })
  // Once the headers are in, Node's fetch can lose its signal to the garbage collector.
  return new Response(response.body?.pipeThrough(limit, { signal })).text()
}

function cropToBox(base64: string, box: ImageElement): string {
  try {
    const bytes = fromDataUri(`data:;base64,${base64}`)
    // Drawing a design would hide an unreadable picture behind a grey box.
    readPicture(bytes, 1)
    const { width = 1, height = 1 } = imageMeta(bytes)
    const crop = fitBox(box, { x: 0, y: 0, width, height })
    const whole = {
      id: 'picture',
      kind: 'image',
      x: -crop.x,
      y: -crop.y,
      width,
      height,
      href: 'asset:picture',
    } as const
    const cropped = drawDesign({ ...crop, elements: [whole] }, { width: crop.width, assets: { picture: bytes } })
    return toDataUri(cropped.png(), 'image/png')
  } catch (cause) {
    throw new PictureServiceError('The picture service sent a picture that cannot be decoded.', { cause })
  }
}
