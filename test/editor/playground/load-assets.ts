import { toDataUri } from '../../../model/markup/data-uri'
import { FACES } from '../../../model/markup/faces'
import type { manifestFor } from '../../../scripts/build/manifest-for'
import { FONT_PATHS } from '../../../ui/font-paths'
import { standInFamily } from '../../../ui/thumbnail/stand-in-faces'

export type Assets = Awaited<ReturnType<typeof loadAssets>>

const fetchText = async (path: string) => (await fetch(path)).text()

/** The built plugin, and the styles that Figma would supply. */
export async function loadAssets() {
  const manifest: ReturnType<typeof manifestFor> = JSON.parse(await fetchText('../plugin/manifest.json'))
  const { allowedDomains, devAllowedDomains = [] } = manifest.networkAccess
  const [code, html, theme, inter, interBold, ...faces] = await Promise.all([
    fetchText(`../plugin/${manifest.main}`),
    fetchText(`../plugin/${manifest.ui}`),
    fetchText('theme.css'),
    fontFace('Inter', 400, FONT_PATHS[0]!),
    fontFace('Inter', 600, 'fonts/inter-600.woff2'),
    ...FACES.map(({ category, weight }, index) => fontFace(standInFamily(category), weight, FONT_PATHS[index]!)),
  ])
  return {
    code,
    html,
    domains: [...allowedDomains, ...devAllowedDomains].filter((domain) => domain !== 'none'),
    editorStyles: theme.replaceAll(':root .', ':root.') + inter + interBold,
    canvasStyles: faces.join(''),
  }
}

/** Fonts go in as data, since neither the panel nor an SVG drawn as an image may fetch any. */
async function fontFace(family: string, weight: number, path: string): Promise<string> {
  const uri = toDataUri(new Uint8Array(await (await fetch(path)).arrayBuffer()), 'font/woff2')
  return `@font-face { font-family: '${family}'; font-weight: ${weight}; src: url(${uri}) }`
}
