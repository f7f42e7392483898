import { unpackFile, type PackedFiles } from '../embedded-files'
import type { Home, Setup } from './api'
import { startHome } from './start-home'

/** Starts the engine in a classic blob worker, the only kind that Figma's frame allows. */
export async function openInlineHome(files: PackedFiles, setup: Setup): Promise<Home> {
  const url = URL.createObjectURL(new Blob([await unpackFile(files, 'worker.js')], { type: 'text/javascript' }))
  const worker = new Worker(url)
  const lost = new Promise<string>((resolve) => {
    worker.onerror = (event) => resolve(event.message || 'The engine stopped.')
  })
  const close = () => {
    worker.terminate()
    URL.revokeObjectURL(url)
  }
  return startHome(worker, { ...setup, files }, { place: 'plugin', lost, close })
}
