import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { encodePng } from '../../model/draw/picture'

export type Mock = Awaited<ReturnType<typeof startMock>>

/** A text-to-image service on loopback, which records what it is sent. */
export async function startMock() {
  const received: string[] = []
  const png = encodePng({ width: 64, height: 64, rgba: new Uint8Array(64 * 64 * 4).fill(200) })
  const server = createServer(async (request, response) => {
    if (request.method !== 'OPTIONS') received.push(await text(request))
    response.writeHead(200, {
      'Access-Control-Allow-Origin': '*',
      'Access-Control-Allow-Headers': 'Authorization, Content-Type',
    })
    response.end(JSON.stringify({ data: [{ b64_json: Buffer.from(png).toString('base64') }] }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://localhost:${(server.address() as AddressInfo).port}/v1`
  return { url, received, stop: () => server.close().closeAllConnections() }
}
