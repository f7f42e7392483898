import { posix } from 'node:path'
import manifest from '../../manifest.json'
import type { BuildInfo } from '../../ui/build-info'

export type Hosts = Omit<BuildInfo, 'version'>

/** Figma takes a server on the designer's own machine only as a development domain. */
const isLocal = (origin: string) => /^(localhost|127\.0\.0\.1)$/.test(new URL(origin).hostname)

/** The manifest of a plugin folder that may reach the given hosts and no other. */
export function manifestFor({ engineUrl, pictureUrl }: Hosts) {
  const origins = [...new Set([engineUrl, pictureUrl].flatMap((url) => (url ? new URL(url).origin : [])))]
  const remote = origins.filter((origin) => !isLocal(origin))
  const local = origins.filter(isLocal)
  return {
    ...manifest,
    main: posix.basename(manifest.main),
    ui: posix.basename(manifest.ui),
    networkAccess: {
      allowedDomains: remote.length ? remote : ['none'],
      ...(local.length > 0 && { devAllowedDomains: local }),
    },
  }
}
