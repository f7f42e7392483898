import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, statSync } from 'node:fs'
import { open, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Store } from '../pretrained/store'
import { readBytes } from './read-bytes'

export function diskStore(folder: string): Store {
  mkdirSync(folder, { recursive: true })
  const pathOf = (name: string) => join(folder, name)
  // Another run may remove a file between the listing and the look at it.
  const lengthOf = (name: string) => statSync(pathOf(name), { throwIfNoEntry: false })?.size ?? 0
  return {
    list: async () => new Map(readdirSync(folder).map((name) => [name, lengthOf(name)])),
    read: (name) => readBytes(pathOf(name)),
    remove: (name) => rm(pathOf(name), { force: true }),
    async draft(name) {
      const path = pathOf(`${name}.${randomUUID()}.tmp`)
      const file = await open(path, 'wx')
      return {
        async write(bytes, position) {
          // A disk that is nearly full takes only a part, and fails at the next.
          for (let at = 0; at < bytes.length;) {
            at += (await file.write(bytes, at, bytes.length - at, position + at)).bytesWritten
          }
        },
        async commit() {
          await file.sync()
          await file.close()
          await rename(path, pathOf(name))
        },
        async discard() {
          await file.close()
          await rm(path, { force: true })
        },
      }
    },
  }
}
