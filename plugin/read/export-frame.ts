import type { Frame } from '../../model/markup/design'
import { ASSET_SIDE, PICTURE_SIDE } from '../limits'
import { isRigid, pageMatrixOf, rotationOf } from '../node/matrix'
import { createScratch, removeScratch } from '../node/scratch'
import type { FrameLike } from '../node/tree'
import { availableFonts } from '../write/choose-font'
import type { Layer, Reading } from './reading'

let cache = new Map<string, Uint8Array>()

/** Adds to a reading's markup what only Figma knows. Only the last frame's pictures stay cached. */
export async function exportFrame({
  frame,
  layers,
  markup,
  warnings,
}: Reading): Promise<Frame & { warnings: string[] }> {
  const exported = new Map<string, Uint8Array>()
  const assets: Frame['assets'] = {}
  const failed: string[] = []
  for (const layer of layers) {
    const key = layer.element.kind === 'image' && layer.element.href?.slice('asset:'.length)
    if (!key || exported.has(key)) continue
    const bytes = cache.get(key) ?? (await exportLayer(layer).catch(() => undefined))
    if (bytes) exported.set(key, (assets[key] = bytes))
    else failed.push(`Figma could not export “${layer.node.name}”, so it is read as a plain box.`)
  }
  cache = exported

  // A turned frame is exported as it lies on the page, which would not line up with its markup.
  const matrix = pageMatrixOf(frame)
  const isUpright = isRigid(matrix) && Math.abs(rotationOf(matrix)) < 0.01
  const picture = isUpright ? await exportPng(frame, frame, PICTURE_SIDE, true).catch(() => undefined) : undefined
  const fonts = Array.from((await availableFonts()).keys())
  return { markup, assets, picture, fonts, warnings: warnings.concat(failed) }
}

async function exportLayer({ node, box, picture }: Layer): Promise<Uint8Array> {
  if (picture!.extent !== 'fills') return exportPng(node, box, ASSET_SIDE, picture!.extent === 'box')

  // No call exports a frame without its children, so an empty frame borrows its fills.
  const { width, height, fills, topLeftRadius, topRightRadius, bottomLeftRadius, bottomRightRadius } = node as FrameLike
  const blank = createScratch('MarkupDM')
  try {
    blank.resize(width, height)
    Object.assign(blank, { fills, topLeftRadius, topRightRadius, bottomLeftRadius, bottomRightRadius })
    return await exportPng(blank, blank, ASSET_SIDE, true)
  } finally {
    removeScratch(blank)
  }
}

function exportPng(node: SceneNode, size: { width: number; height: number }, side: number, useAbsoluteBounds: boolean) {
  const longer = Math.max(size.width, size.height)
  // Small layers are enlarged, up to a point, and a thin one keeps at least a pixel.
  const value = Math.max(Math.min(side / longer, 2), Math.min(1 / Math.min(size.width, size.height), 4096 / longer))
  return node.exportAsync({
    format: 'PNG',
    constraint: { type: 'SCALE', value },
    useAbsoluteBounds,
    colorProfile: 'SRGB',
  })
}
