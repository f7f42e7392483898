import { createHash } from 'node:crypto'
import { existsSync, openAsBlob, realpathSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { readConfig, type Pretrained } from '../network/config'
import { filesFromFolder, filesFromHub, megabytes, totalBytes } from '../pretrained/hub-files'
import { prepare } from '../pretrained/prepare'
import { keyOf, PreparedCopy } from '../pretrained/prepared-copy'
import { cacheFolder } from './cache-folder'
import { diskStore } from './disk-store'
import { createProgress, type Stream } from './progress'
import { BASE_FOLDER } from './weights-folder'

export interface PackageOptions {
  /** A folder that holds the hub model's files, in place of a download. */
  pretrainedFolder?: string
  stderr?: Stream
}

/** The hub model that the package in `folder` was tuned from, if any. */
export async function readPretrained(folder: string): Promise<Pretrained | undefined> {
  return readConfig(await readFile(join(folder, 'config.json'))).pretrained
}

/** The cached copy of the package in `folder`, which may not have been prepared yet. */
export async function copyFor(folder: string, pretrained: Pretrained) {
  const adapter = await readFile(join(folder, 'adapter.safetensors'))
  // Each package has a place of its own, so that preparing one clears only its own earlier versions.
  const place =
    folder === BASE_FOLDER ? 'base' : createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 16)
  const directory = join(cacheFolder(), 'models', place)
  return { adapter, directory, copy: new PreparedCopy(diskStore(directory), keyOf(pretrained, adapter)) }
}

/** Fetches and prepares the hub model of the package in `folder`, unless that has been done. */
export async function preparePackage(
  folder: string,
  pretrained: Pretrained,
  { pretrainedFolder = findInHubCache(pretrained), stderr = process.stderr }: PackageOptions = {},
): Promise<PreparedCopy> {
  const { adapter, directory, copy } = await copyFor(folder, pretrained)
  if (await copy.isWhole()) return copy

  const files = pretrainedFolder
    ? await filesIn(pretrainedFolder, pretrained)
    : filesFromHub(pretrained, process.env.HF_ENDPOINT || undefined)
  const source = pretrainedFolder ? `Reading ${pretrainedFolder}` : `Downloading ${pretrained.repo}`
  stderr.write(`${source} (${megabytes(totalBytes(pretrained))}) once, and preparing it in ${directory}\n`)
  const total = Math.ceil(totalBytes(pretrained) / 1e6)
  const progress = createProgress(stderr, total, 'MB')
  let shown = 0
  const onProgress = (done: number) => {
    for (; shown < Math.floor(total * done); shown++) progress.step()
  }
  try {
    await untilInterrupted((signal) => prepare(copy, { pretrained, adapter, files, onProgress, signal }))
  } catch (error) {
    progress.clear()
    // Another run may have finished first, and cleared this one's draft.
    if (!(await copy.isWhole())) throw error
  }
  return copy
}

async function filesIn(folder: string, pretrained: Pretrained) {
  const blobs = new Map<string, Blob>()
  for (const name of Object.keys(pretrained.files)) {
    if (existsSync(join(folder, name))) blobs.set(name, (await openAsBlob(join(folder, name))) as Blob)
  }
  return filesFromFolder(pretrained, (name) => blobs.get(name))
}

/** Whoever trained the package has its hub model already, where the hub's own tools keep it. */
function findInHubCache({ repo, revision, files }: Pretrained): string | undefined {
  const { HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME } = process.env
  const cache = HF_HUB_CACHE || join(HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface'), 'hub')
  const folder = join(cache, `models--${repo.replace('/', '--')}`, 'snapshots', revision)
  return Object.keys(files).every((name) => existsSync(join(folder, name))) ? folder : undefined
}

/** Lets `work` remove its draft on Ctrl+C, and then ends the process as Ctrl+C would have. */
async function untilInterrupted(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const interruption = new AbortController()
  const interrupt = () => interruption.abort()
  process.once('SIGINT', interrupt)
  try {
    await work(interruption.signal)
  } finally {
    process.off('SIGINT', interrupt)
    if (interruption.signal.aborted) process.kill(process.pid, 'SIGINT')
  }
}
