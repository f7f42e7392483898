import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../../scripts/build/folder'

export const PEER_VERSIONS = { '@huggingface/transformers': '4.3.2', '@wllama/wllama': '3.13.0' }
const FOLDER = join(ROOT, '.cache/peers')

/** Installs the peers apart from the project's own dependencies, if they are not there. Returns their `node_modules`. */
export function installPeers(): string {
  const manifest = JSON.stringify({ private: true, dependencies: PEER_VERSIONS })
  // Written last, so that an install that was cut short is made again.
  const receipt = join(FOLDER, 'installed.json')
  if (!existsSync(receipt) || readFileSync(receipt, 'utf8') !== manifest) {
    console.error(`Installing the peers into ${FOLDER}.`)
    mkdirSync(FOLDER, { recursive: true })
    writeFileSync(join(FOLDER, 'package.json'), manifest)
    execSync('npm install --ignore-scripts --no-audit --no-fund --loglevel=error', {
      cwd: FOLDER,
      env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' },
      stdio: ['ignore', process.stderr, process.stderr],
    })
    writeFileSync(receipt, manifest)
  }
  return join(FOLDER, 'node_modules')
}
