// The files of a pretrained model, and where they come from.
import type { Pretrained } from '../network/config'

/** Opens one of the files that `Pretrained` lists. */
export type HubFiles = (name: string, signal?: AbortSignal) => Promise<ReadableStream<Uint8Array>>

export const HUB_URL = 'https://huggingface.co'

export const totalBytes = ({ files }: Pretrained) => Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0)

export const megabytes = (bytes: number) => `${Math.ceil(bytes / 1e6).toLocaleString('en')} MB`

export function filesFromHub({ repo, revision }: Pretrained, hubUrl = HUB_URL): HubFiles {
  return async (name, signal) => {
    const url = new URL(`${hubUrl.replace(/\/+$/, '')}/${repo}/resolve/${revision}/${name}`)
    // The prepared copy is what is kept, so a browser need not store the download too.
    const response = await fetch(url, { cache: 'no-store', referrerPolicy: 'no-referrer', signal }).catch((cause) => {
      signal?.throwIfAborted()
      throw new Error(`${url.host} cannot be reached.`, { cause })
    })
    if (!response.ok) throw new Error(`${url.host} answered ${response.status} for ${name} of ${repo}.`)
    return response.body!
  }
}

/** Takes the files from a folder, which is refused at once if one is missing or of another size. */
export function filesFromFolder(
  { repo, revision, files }: Pretrained,
  find: (name: string) => Blob | undefined,
): HubFiles {
  for (const [name, { bytes }] of Object.entries(files)) {
    const file = find(name)
    if (!file) throw new Error(`The folder has no ${name}.`)
    if (file.size !== bytes) throw new Error(`The folder's ${name} is not that of ${repo} at ${revision.slice(0, 7)}.`)
  }
  return async (name) => find(name)!.stream()
}
