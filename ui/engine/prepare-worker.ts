// Prepares `base`. It is the one part of the engine page that may reach the hub, and it never sees a design.
import { expose } from 'comlink'
import { filesFromFolder, filesFromHub } from '../../model/pretrained/hub-files'
import { prepare } from '../../model/pretrained/prepare'
import type { PreparerApi } from './api'
import { fetchFile } from './fetch-file'
import { BASE_PLACE, openStoredBase } from './stored-base'

const cancellation = new AbortController()
const { signal } = cancellation

const api: PreparerApi = {
  async prepareBase(chosen, onProgress) {
    const copy = await openStoredBase()
    const { pretrained, hubUrl } = BASE!
    const files = chosen ? filesFromFolder(pretrained, (name) => chosen[name]) : filesFromHub(pretrained, hubUrl)
    try {
      // The plugin may be open in several files at once.
      await navigator.locks.request(BASE_PLACE, { signal }, async () => {
        if (await copy.isWhole()) return
        const adapter = await fetchFile('weights/base/adapter.safetensors')
        await prepare(copy, { pretrained, adapter, files, onProgress, signal })
      })
    } catch (cause) {
      if (signal.aborted) return
      throw (cause as Error).name === 'QuotaExceededError'
        ? new Error('There is no room to store it.', { cause })
        : cause
    }
  },
  cancelBase: async () => cancellation.abort(),
}
expose(api)
