import type { PackedFiles } from '../embedded-files'
import type { Settings } from '../state/settings'
import type { Setup } from './api'
import type { Homes } from './engine-client'
import { openInlineHome } from './open-inline-home'
import { openPageHome } from './open-page-home'

/** The homes that this build and the designer's settings allow. */
export function homesFor(settings: Settings, files: PackedFiles): Homes {
  const { pictureUrl: url, pictureKey: apiKey, pictureModel: model, useEnginePage } = settings
  const setup: Setup = url ? { pictureService: { url, apiKey, model } } : {}
  return {
    openInline: () => openInlineHome(files, setup),
    openPage: async () => (useEnginePage && BUILD.engineUrl ? openPageHome(BUILD.engineUrl, setup) : undefined),
  }
}
