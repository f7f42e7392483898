export async function nameGpu(): Promise<string> {
  const info = (await navigator.gpu?.requestAdapter())?.info
  if (!info || info.isFallbackAdapter)
    throw new Error('Chromium finds no GPU, and a software one says nothing of speed.')
  return `${info.vendor} ${info.architecture}`
}
