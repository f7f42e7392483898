import { bundle } from './bundle'
import { fontSources, locate, readSources } from './engine-files'
import type { Folder } from './folder'

/** The stand-in for Figma as a page. It loads the built plugin from the folder beside it. */
export async function buildPlayground(): Promise<Folder> {
  const { js, css } = await bundle('test/editor/playground/main.tsx', { format: 'esm', loader: { '.svg': 'text' } })
  const files = await readSources({
    ...fontSources(),
    'fonts/inter-600.woff2': locate('@fontsource/inter/files/inter-latin-600-normal.woff2'),
    'theme.css': locate('@create-figma-plugin/ui/css/theme.css'),
    'quickjs.wasm': locate('@jitl/quickjs-wasmfile-release-sync/wasm'),
  })
  const html =
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>MarkupDM playground</title>\n' +
    `<link rel="icon" href="data:,"><style>${css}</style><body><script type="module" src="main.js"></script>\n`
  return { ...files, 'main.js': js, 'index.html': html }
}
