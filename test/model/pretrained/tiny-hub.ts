// A made-up hub model, and a server for it on loopback.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Pretrained } from '../../../model/network/config'

export type Tensors = Record<string, { dtype: string; shape: number[]; data: ArrayBufferView }>

export function toSafetensors(tensors: Tensors, metadata?: object): Buffer {
  let end = 0
  const entries = Object.entries(tensors).map(([name, { dtype, shape, data }]) => [
    name,
    { dtype, shape, data_offsets: [end, (end += data.byteLength)] },
  ])
  // Reversed, since a header's order says nothing of the data's.
  const header = Buffer.from(JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries.reverse()) }))
  const arrays = [BigUint64Array.of(BigInt(header.length)), header, ...Object.values(tensors).map(({ data }) => data)]
  return Buffer.concat(arrays.map(({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength)))
}

export const floats = (shape: number[], values: ArrayLike<number>) => ({
  dtype: 'F32',
  shape,
  data: Float32Array.from(values),
})

export function describeFiles(files: Record<string, Buffer>): Pretrained {
  const checksums = Object.entries(files).map(([name, bytes]) => [
    name,
    { bytes: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') },
  ])
  return { repo: 'made-up/tiny', revision: 'a'.repeat(40), files: Object.fromEntries(checksums) }
}

export type TinyHub = Awaited<ReturnType<typeof startHub>>

/** Like the real hub, it redirects each file to another address. `send` may be replaced, to spoil a download. */
export async function startHub(files: Record<string, Buffer>) {
  const { repo, revision } = describeFiles(files)
  const server = createServer(({ url = '' }, response) => {
    hub.requests.push(url)
    response.setHeader('Access-Control-Allow-Origin', '*')
    const name = url.split('/').at(-1)!
    if (url === `/${repo}/resolve/${revision}/${name}`) response.writeHead(302, { Location: `/cdn/${name}` }).end()
    else if (url === `/cdn/${name}` && files[name]) hub.send(response, files[name], name)
    else response.writeHead(404).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const hub = {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    requests: [] as string[],
    send: ((response, bytes) => response.end(bytes)) as (
      response: ServerResponse,
      bytes: Buffer,
      name: string,
    ) => unknown,
    stop: () => server.close().closeAllConnections(),
  }
  return hub
}
