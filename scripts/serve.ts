import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import sirv from 'sirv'
import { LOCAL_FOLDERS } from './build/build-local'
import type { SiteOptions } from './build/build-site'
import { headersOf } from './build/page-headers'

/** Serves the folders of a local build, and nothing else, on loopback. Port 0 takes any that is free. */
export async function serve(
  directory: string,
  port: number,
  options: SiteOptions = {},
): Promise<{ server: Server; origin: string }> {
  const folders = new Map(LOCAL_FOLDERS.map((name) => [name, sirv(join(directory, name), { dev: true, etag: true })]))
  const server = createServer((request, response) => {
    const [, name = '', path] = /^\/(\w+)(\/.*)$/.exec(request.url!) ?? []
    const serveFile = folders.get(name)
    if (request.url === '/') return response.writeHead(302, { Location: '/playground/' }).end()
    if (!serveFile) return response.writeHead(404).end()
    if (name === 'engine') response.setHeaders(new Headers(headersOf(path!.slice(1), options)))
    request.url = path
    serveFile(request, response)
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return { server, origin: `http://localhost:${(server.address() as AddressInfo).port}` }
}
