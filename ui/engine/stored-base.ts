// The prepared copy of `base`, in the engine page's private file system.
import { PreparedCopy } from '../../model/pretrained/prepared-copy'
import type { Store } from '../../model/pretrained/store'

/** By the page's folder, since one host may serve several builds. It also names the lock that a writer holds. */
export const BASE_PLACE = `base ${encodeURIComponent(new URL('.', location.href).pathname)}`

export async function openStoredBase(): Promise<PreparedCopy> {
  if (!BASE) throw new Error('The engine page has no base model.')
  const root = await navigator.storage.getDirectory()
  return new PreparedCopy(storeIn(await root.getDirectoryHandle(BASE_PLACE, { create: true })), BASE.key)
}

function storeIn(folder: FileSystemDirectoryHandle): Store {
  const fileOf = async (name: string) => (await folder.getFileHandle(name)).getFile()
  return {
    async list() {
      const lengths = new Map<string, number>()
      for await (const name of folder.keys()) {
        // Another tab's draft may be gone by now.
        lengths.set(
          name,
          await fileOf(name).then(
            ({ size }) => size,
            () => 0,
          ),
        )
      }
      return lengths
    },
    read: async (name) => new Uint8Array(await (await fileOf(name)).arrayBuffer()),
    remove: (name) => folder.removeEntry(name),
    async draft(name) {
      // The browser writes beside the file, which stays empty until the stream is closed.
      const stream = await (await folder.getFileHandle(name, { create: true })).createWritable()
      return {
        write: (bytes, position) => stream.write({ type: 'write', data: bytes as Uint8Array<ArrayBuffer>, position }),
        commit: () => stream.close(),
        async discard() {
          await stream.abort()
          await folder.removeEntry(name).catch(() => {})
        },
      }
    },
  }
}
