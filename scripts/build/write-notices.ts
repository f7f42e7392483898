import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { weightNotices } from './engine-files'
import { ROOT } from './folder'

const PACKAGE_FOLDER = /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/
const LICENCE_FILE = /^(licen[cs]e|notice|copying)/i
const RULE = `\n\n${'='.repeat(80)}\n\n`

/** The project's own notices, then those of the weights, then those of every package that `files` come from. */
export async function writeNotices(files: string[], moreNotices: string[] = []): Promise<string> {
  const own = [join(ROOT, 'LICENSE'), join(ROOT, 'NOTICE.md'), ...(await weightNotices()), ...moreNotices]
  const folders = files.filter((file) => !isOwn(file)).flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? [])
  const packages = await Promise.all([...new Set(folders)].map(describePackage))
  return [...(await Promise.all(own.map(readText))), ...packages.sort()].join(RULE)
}

// Installed as a package, the project itself lies in a node_modules folder.
const isOwn = (file: string) => file.startsWith(ROOT) && !file.slice(ROOT.length).includes('node_modules')

const readText = async (file: string) => (await readFile(file, 'utf8')).trim()

async function describePackage(folder: string): Promise<string> {
  const { name, version, license, repository } = JSON.parse(await readText(join(folder, 'package.json')))
  const licences = (await readdir(folder)).filter((file) => LICENCE_FILE.test(file))
  const texts = await Promise.all(licences.map((file) => readText(join(folder, file))))
  const source = repository ? `\nSource: ${repository.url ?? repository}` : ''
  return [`${name} ${version} (${license})${source}`, ...texts].join('\n\n')
}
