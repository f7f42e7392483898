import type { PackedFiles } from '../embedded-files'
import type { Settings } from '../state/settings'
import type { Speeds } from '../state/speeds'
import type { Setup, Variant } from './api'
import { chooseVariant } from './choose-variant'
import type { Homes } from './engine-client'
import { openInlineHome } from './open-inline-home'
import { openPageHome } from './open-page-home'
import type { PageLink } from './page-link'

/** The page is waited for this long at most, which is enough unless it has yet to download its files. */
const HEAD_START_MS = 3000

/** The homes that this build and the designer's settings allow. */
export function homesFor(settings: Settings, files: PackedFiles, link: PageLink, speeds: Speeds): Homes {
  const { pictureUrl: url, pictureKey: apiKey, pictureModel: model, useEnginePage } = settings
  const setup: Setup = url ? { pictureService: { url, apiKey, model } } : {}
  if (!useEnginePage) link.disconnect()
  return {
    openInline: () => openInlineHome(files, setup),
    async openPage(signal, willBeLate) {
      if (!useEnginePage) return undefined
      const connecting = link.connect()
      void link.seemsAbsent().then(willBeLate)
      setTimeout(willBeLate, HEAD_START_MS)
      const page = await connecting
      if (!page) return undefined
      const speedsOf = (variants: Variant[]) => {
        if (!variants.every((variant) => speeds.of(variant))) willBeLate()
        return speeds.measureUnknown(page, variants, signal)
      }
      const variant = await chooseVariant(link.info.value!, settings, speedsOf)
      signal.throwIfAborted()
      if (variant.model === 'base') willBeLate()
      link.loading.value = variant
      return openPageHome(page, { ...setup, ...variant }, signal).finally(() => {
        if (link.loading.value === variant) link.loading.value = undefined
      })
    },
  }
}
