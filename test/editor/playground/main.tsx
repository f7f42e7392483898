import '@create-figma-plugin/ui/css/base.css'
import './playground.css'
import { render } from 'preact'
import { App } from './app'
import { createPlayground, type Playground } from './create-playground'
import { loadAssets } from './load-assets'
import appScreen from './samples/app-screen.svg'
import poster from './samples/poster.svg'
import slide from './samples/slide.svg'
import socialPost from './samples/social-post.svg'

declare global {
  /** For the end-to-end tests, and for the console. */
  var playground: Playground
}

const SAMPLES = { Poster: poster, 'Social post': socialPost, 'App screen': appScreen, Slide: slide }

const assets = await loadAssets()
document.head.appendChild(document.createElement('style')).textContent = assets.editorStyles + assets.canvasStyles

globalThis.playground = createPlayground(assets)
for (const [name, markup] of Object.entries(SAMPLES)) playground.openSvg(markup, name)
playground.showPage(0)
render(<App playground={playground} />, document.body)

addEventListener(
  'keydown',
  ({ key, metaKey, ctrlKey }) => key === 'z' && (metaKey || ctrlKey) && playground.editor.undo(),
)
await playground.launch()
