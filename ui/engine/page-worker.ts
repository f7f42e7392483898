// The engine page's worker. Its first message is the port on which the panel speaks.
import { chooseBackend, openPagePlatform } from './page-platform'
import { serveEngine } from './serve-engine'

addEventListener(
  'message',
  ({ ports }) => serveEngine(ports[0]!, async () => openPagePlatform(await chooseBackend())),
  {
    once: true,
  },
)
