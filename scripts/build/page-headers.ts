// Figma's policy does not reach the engine page, so it has its own.
import { HUB_URL } from '../../model/pretrained/hub-files'
import type { SiteOptions } from './build-site'

export const PREPARER = 'prepare.js'
const ISOLATION = { 'Document-Isolation-Policy': 'isolate-and-credentialless' }
/** The hub redirects a download to one of many hosts of its own, and so may a mirror. */
const HUB_HOSTS = [HUB_URL, 'https://*.huggingface.co', 'https://*.hf.co']

/** What handles designs may reach the picture service. What prepares `base` may reach the hub. Nothing may reach more. */
export function policyOf(path: string, { pictureUrl, hubUrl }: SiteOptions): string {
  const originOf = (url?: string) => (url ? [new URL(url).origin] : [])
  const hosts = path === PREPARER ? [...originOf(hubUrl), ...HUB_HOSTS] : originOf(pictureUrl)
  const connect = ["'self'", 'data:', ...hosts].join(' ')
  return `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src ${connect}`
}

/** What a host sends with one of the page's files. A worker takes its policy from a header alone. */
export function headersOf(path: string, options: SiteOptions): Record<string, string> {
  return { 'Content-Security-Policy': policyOf(path, options), ...ISOLATION }
}

/** The same, as static hosts read it. They add up all rules that match, so no two name one file. */
export function writeHeadersFile(options: SiteOptions): string {
  const rule = (path: string) =>
    [`/${path}`, ...Object.entries(headersOf(path, options)).map(([name, value]) => `  ${name}: ${value}`), ''].join(
      '\n',
    )
  return ['', 'index.html', 'worker.js', 'ort/*', PREPARER].map(rule).join('')
}
