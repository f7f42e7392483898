import { useEffect, useMemo } from 'preact/hooks'
import type { Frame } from '../../model/markup/design'

/** The href under which the editor's picture of the whole frame is found. */
export const FRAME_PICTURE = 'frame:picture'
const LESS_THAN = 0x3c

/** Blob URLs for a frame's pictures, by href, which last as long as the frame is on show. */
export function usePictureUrls(frame: Frame | undefined): ReadonlyMap<string, string> {
  const urls = useMemo(() => {
    const files = Object.entries(frame?.assets ?? {}).map(([key, bytes]) => [`asset:${key}`, bytes] as const)
    return new Map(
      [...files, ...(frame?.picture ? [[FRAME_PICTURE, frame.picture] as const] : [])].map(([href, bytes]) => {
        // A browser tells bitmaps apart by itself, but must be told of SVG.
        const type = bytes[0] === LESS_THAN ? 'image/svg+xml' : 'image/png'
        return [href, URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }))]
      }),
    )
  }, [frame])
  useEffect(() => () => urls.forEach((url) => URL.revokeObjectURL(url)), [urls])
  return urls
}
