import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { decode } from 'fast-png'
import { afterEach, expect, test } from 'vitest'
import { startDrawingInNode } from '../../../model/cli/node-runtime'
import { drawImage } from '../../../model/draw/draw-image'
import {
  createPictureService,
  PictureServiceError,
  type PictureServiceSettings,
} from '../../../model/image/picture-service'
import { fromDataUri } from '../../../model/markup/data-uri'
import type { ImageElement } from '../../../model/markup/design'
import { disc } from './pictures'

await startDrawingInNode()
const IMAGE: ImageElement = {
  id: 'secret layer',
  kind: 'image',
  x: 5,
  y: 5,
  width: 400,
  height: 200,
  caption: 'a "red" kite',
}
const PICTURE = Buffer.from(drawImage(disc('#ff0000'), 64, 64).png()).toString('base64')

type Answer = (response: ServerResponse) => void
const reply =
  (status: number, body: unknown): Answer =>
  (response) =>
    response.writeHead(status).end(JSON.stringify(body))
const success = reply(200, { created: 1, data: [{ b64_json: PICTURE }] })

let server: Server
afterEach(() => {
  server.closeAllConnections()
  server.close()
})

async function mock(answer: Answer, settings: Partial<PictureServiceSettings> = {}) {
  const received: (Pick<IncomingMessage, 'method' | 'url' | 'headers'> & { body: unknown })[] = []
  server = createServer(async (request, response) => {
    received.push({ method: request.method, url: request.url, headers: request.headers, body: await json(request) })
    answer(response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`
  return { received, service: createPictureService({ url, apiKey: 'test-key', ...settings }) }
}

test.each([
  [undefined, { size: '1024x1024', response_format: 'b64_json' }],
  ['dall-e-3', { model: 'dall-e-3', size: '1792x1024', response_format: 'b64_json' }],
  ['gpt-image-1', { model: 'gpt-image-1', size: '1536x1024' }],
])('sends the model %s the caption and a size that it has, and nothing else', async (model, expected) => {
  const { service, received } = await mock(success, { model })
  await service.draw(IMAGE)
  expect(received).toMatchObject([
    { method: 'POST', url: '/v1/images/generations', headers: { authorization: 'Bearer test-key' } },
  ])
  expect(received[0]!.body).toEqual({ prompt: IMAGE.caption, n: 1, ...expected })
})

test('crops a slow answer to the box', async () => {
  const { service } = await mock((response) => setTimeout(success, 200, response))
  const drawn = await service.draw(IMAGE)
  expect(drawn).toMatchObject(IMAGE)
  const { width, height, data } = decode(fromDataUri(drawn.href!))
  expect([width, height]).toEqual([64, 32])
  // Squashed, the disc would not reach this far along the top row.
  expect([...data.slice(4 * 12, 4 * 13)]).toEqual([255, 0, 0, 255])
})

test.each<[string, Answer]>([
  ['did not accept the API key (401). Wrong key: …', reply(401, { error: { message: 'Wrong key: test-key' } })],
  ['refused the request (400). Not allowed.', reply(400, { error: { message: 'Not allowed.' } })],
  ['rate limit or quota (429).', reply(429, {})],
  ['failed (502).', (response) => response.writeHead(502).end('<html>')],
  ['without a picture', reply(200, { data: [] })],
  ['without a picture', reply(200, { data: [{ url: '/picture.png' }] })],
  ['cannot be decoded', reply(200, { data: [{ b64_json: btoa('not a picture') }] })],
  ['past the limit of 40 MB', (response) => response.end(Buffer.alloc(40_000_001))],
  ['could not be reached', (response) => response.destroy()],
  ['could not be reached', (response) => response.writeHead(307, { location: '/elsewhere' }).end()],
])('says "%s"', async (message, answer) => {
  const { service, received } = await mock(answer)
  const error = await service.draw(IMAGE).catch((error) => error)
  expect(error).toBeInstanceOf(PictureServiceError)
  expect(error.message).toContain(message)
  expect(received).toHaveLength(1)
})

test.each<[string, Answer]>([
  ['never starts', () => {}],
  ['stalls halfway', (response) => response.write('{"data":')],
])('gives up on an answer that %s', async (_, answer) => {
  const { service } = await mock(answer, { timeoutSeconds: 0.2 })
  await expect(service.draw(IMAGE)).rejects.toThrow('did not answer within 0.2 seconds')
})

test('gives up on a stalled answer after garbage has been collected', async () => {
  setFlagsFromString('--expose-gc')
  const collectGarbage: () => void = runInNewContext('gc')
  const stall: Answer = (response) => response.write('{"data":', () => setTimeout(() => collectGarbage(), 50))
  const { service } = await mock(stall, { timeoutSeconds: 0.5 })
  await expect(service.draw(IMAGE)).rejects.toThrow('did not answer within 0.5 seconds')
})

test('can be cancelled', async () => {
  const controller = new AbortController()
  const { service } = await mock(() => controller.abort())
  await expect(service.draw(IMAGE, controller.signal)).rejects.toMatchObject({ name: 'AbortError' })
})

test('sends nothing without a caption', async () => {
  const { service, received } = await mock(success)
  await expect(service.draw({ ...IMAGE, caption: ' ' })).rejects.toThrow('needs a caption')
  expect(received).toEqual([])
})
