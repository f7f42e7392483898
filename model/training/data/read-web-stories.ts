import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { Sample, Split } from './sample'
import { storyPageToDesign, type StoryPage } from './story-page-to-design'
import { toSample } from './to-sample'

const VERSION = '0.1.202410011217'
const CACHE = fileURLToPath(new URL('../../../.cache/web-stories', import.meta.url))
const VALIDATION_EVERY = 6

/** The pages with text in Google's Web Stories templates. Every sixth template is validation; text sets are all training. */
export async function readWebStories(split: Split): Promise<Sample[]> {
  const templates = unpack('templates')
  const files = readdirSync(templates)
    .sort()
    .filter((_, index) => (index % VALIDATION_EVERY === 3) === (split === 'validation'))
    .map((name) => ({ name, file: join(templates, name, 'template.json.js') }))
  if (split === 'train') {
    const textSets = unpack('text-sets')
    const names = readdirSync(textSets).filter((name) => name.endsWith('.json.js'))
    files.push(...names.sort().map((name) => ({ name: 'text-sets', file: join(textSets, name) })))
  }
  const stories = await Promise.all(
    files.map(async ({ name, file }) => {
      const { pages } = (await import(pathToFileURL(file).href)) as { pages: StoryPage[] }
      return pages.map((page) => toSample(storyPageToDesign(page), 'stories', `story-${name}`))
    }),
  )
  return stories.flat().filter(({ design }) => design.elements.some((element) => element.kind === 'text'))
}

/** Only the data is wanted. As dependencies, these two packages would bring 90 more, React and Babel among them. */
function unpack(name: string): string {
  const folder = join(CACHE, `${name}-${VERSION}`)
  if (!existsSync(folder)) {
    mkdirSync(CACHE, { recursive: true })
    const cwd = mkdtempSync(join(CACHE, 'download-'))
    try {
      const archive = execFileSync('npm', ['pack', '--silent', `@googleforcreators/${name}@${VERSION}`], { cwd })
      execFileSync('tar', ['-xzf', archive.toString().trim()], { cwd })
      // Another command may have fetched it meanwhile.
      if (!existsSync(folder)) renameSync(join(cwd, 'package'), folder)
    } finally {
      rmSync(cwd, { recursive: true })
    }
  }
  return join(folder, 'dist-module', 'raw')
}
