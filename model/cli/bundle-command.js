// Compiling several hundred sources takes longer than most completions do, so the command is bundled once and kept.
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL, URL } from 'node:url'

const MAIN = new URL('main.ts', import.meta.url)
const BUNDLE = fileURLToPath(new URL('../../.cache/command.mjs', import.meta.url))

/** The URL of the bundle of `entry`, which is made again whenever a file that went into it has changed. */
export async function bundleCommand(entry = MAIN, bundle = BUNDLE) {
  if (!isFresh(entry, bundle)) await build(entry, bundle)
  return pathToFileURL(bundle).href
}

/** No tool can set this time back, as one can the time of modification. */
const changeTimeOf = (path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs

/** The bundle's first line is a comment that lists its sources. */
function isFresh(entry, bundle) {
  if (!existsSync(bundle)) return false
  const code = readFileSync(bundle)
  const sources = JSON.parse(code.toString('utf8', '//'.length, code.indexOf('\n')))
  return fileURLToPath(entry) in sources && Object.entries(sources).every(([path, time]) => changeTimeOf(path) === time)
}

async function build(entry, bundle) {
  mkdirSync(dirname(bundle), { recursive: true })
  const draft = `${bundle}.${randomUUID()}.tmp`
  // Fails early where the folder is read-only, and reads the disk's own clock.
  writeFileSync(draft, '')
  const began = changeTimeOf(draft)
  try {
    const { build } = await import('esbuild')
    const { outputFiles, metafile } = await build({
      entryPoints: [fileURLToPath(entry)],
      absWorkingDir: dirname(bundle),
      bundle: true,
      platform: 'node',
      format: 'esm',
      // It finds its WASM and starts its threads from its own files.
      external: ['onnxruntime-web'],
      // Only the files beside the entry ask where they are.
      define: { 'import.meta.url': JSON.stringify(entry.href) },
      banner: { js: `const require = (await import('node:module')).createRequire(import.meta.url)` },
      tsconfigRaw: {},
      logLevel: 'silent',
      write: false,
      metafile: true,
    })
    const paths = [
      fileURLToPath(import.meta.url),
      ...Object.keys(metafile.inputs).map((path) => resolve(dirname(bundle), path)),
    ]
    // A file that changed during the build may have been read before that.
    const sources = paths.map((path) => [path, changeTimeOf(path) < began ? changeTimeOf(path) : 'changed'])
    writeFileSync(draft, `//${JSON.stringify(Object.fromEntries(sources))}\n${outputFiles[0].text}`, { flush: true })
    renameSync(draft, bundle)
  } finally {
    rmSync(draft, { force: true })
  }
}
