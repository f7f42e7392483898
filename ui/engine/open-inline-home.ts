import { packedFile, unpack, type PackedFiles } from '../embedded-files'
import type { Home, Setup } from './api'
import { startHome } from './start-home'

/** Starts the engine in a classic blob worker, the only kind that Figma's frame allows. */
export async function openInlineHome(files: PackedFiles, setup: Setup, signal?: AbortSignal): Promise<Home> {
  const url = URL.createObjectURL(new Blob([await unpack(packedFile(files, 'worker.js'))], { type: 'text/javascript' }))
  const worker = new Worker(url)
  const lost = new Promise<string>((resolve) => {
    worker.onerror = (event) => resolve(event.message || 'The engine stopped.')
  })
  const close = () => {
    worker.terminate()
    URL.revokeObjectURL(url)
  }
  // The worker asks for one file at a time, so that it never holds a copy of them all.
  const readPacked = async (path: string) => packedFile(files, path)
  return startHome(worker, { place: 'plugin', lost, close }, { setup, readPacked, signal })
}
