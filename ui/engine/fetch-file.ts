/** One of the engine page's own files. The checksum is part of the URL, so a cached copy is never out of date. */
export async function fetchFile(path: string): Promise<Uint8Array> {
  const integrity = INTEGRITY[path]
  if (!integrity) throw new Error(`The engine page lacks ${path}.`)
  const download = (cache: RequestCache) => fetch(`${path}?${encodeURIComponent(integrity)}`, { integrity, cache })
  try {
    // A damaged copy is fetched again.
    const response = await download('force-cache').catch(() => download('reload'))
    return new Uint8Array(await response.arrayBuffer())
  } catch (cause) {
    throw new Error(`The download of ${path} failed or was damaged.`, { cause })
  }
}
