import type { Pretrained } from '../model/network/config'

/** What the build settles, since the manifest must list every host. */
export interface BuildInfo {
  /** The panel accepts only an engine page of its own version. */
  version: string
  /** The folder that holds the engine page. */
  engineUrl?: string
  /** The base URL of a service that speaks the OpenAI images protocol. */
  pictureUrl?: string
}

export interface BaseInfo {
  pretrained: Pretrained
  hubUrl: string
  /** Names the prepared copy. */
  key: string
}

declare global {
  const BUILD: BuildInfo
  /** On the engine page: the subresource integrity of each file that the engine reads, by path. */
  const INTEGRITY: Record<string, string>
  /** On the engine page: the `base` model that it offers. */
  const BASE: BaseInfo | null
  /** On the engine page: a checksum of its engine and models. */
  const EDITION: string
}
