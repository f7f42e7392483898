// The engine page's worker. Its first message is the port on which the panel speaks.
import { openPagePlatform } from './page-platform'
import { serveEngine } from './serve-engine'

addEventListener('message', ({ ports }) => serveEngine(ports[0]!, openPagePlatform), { once: true })
