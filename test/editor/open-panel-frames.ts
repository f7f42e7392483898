export type Theme = 'light' | 'dark'

export interface PanelOptions {
  html: string
  /** The domains of the manifest's `networkAccess`. */
  domains: string[]
  /** Figma's theme variables and Inter. */
  styles: string
  theme: Theme
  onMessage(message: unknown): void
}

/** The innermost frame begins as this, and writes the plugin's HTML over itself. */
const LOADER = `<script>
  onmessage = ({ data }) => { document.open(); document.write(data.html); document.close() }
  parent.postMessage('ready', '*')
</script>`

const THEME_SWITCH = `<script>
  addEventListener('message', ({ data }) => data.theme && (document.documentElement.className = 'figma-' + data.theme))
</script>`

/**
 * Puts a plugin's panel in `container` as Figma is reported to: a same-origin shim, then a blank frame that carries
 * the content security policy, then a `data:` frame, whose origin is opaque.
 */
export function openPanelFrames(container: HTMLElement, { html, domains, styles, theme, onMessage }: PanelOptions) {
  const shim = appendFrame(container)
  const guard = appendFrame(shim.contentDocument!.body)
  const sources = ['data:', 'blob:', ...domains].join(' ')
  const unsafe = `${sources} 'unsafe-inline' 'unsafe-eval'`
  const policy = `default-src ${sources}; script-src ${unsafe}; style-src ${unsafe}`
  const meta = guard.contentDocument!.createElement('meta')
  guard.contentDocument!.head.append(Object.assign(meta, { httpEquiv: 'Content-Security-Policy', content: policy }))

  const panel = appendFrame(guard.contentDocument!.body, `data:text/html,${encodeURIComponent(LOADER)}`)
  const post = (message: object) => panel.contentWindow?.postMessage(message, '*')
  let waiting: object[] | undefined = []
  const send = (message: object) => void (waiting ? waiting.push(message) : post(message))

  guard.contentWindow!.addEventListener('message', ({ source, data }) => {
    if (source !== panel.contentWindow) return
    if (data !== 'ready') return onMessage(data.pluginMessage)
    post({ html: `<!doctype html><html class="figma-${theme}"><style>${styles}</style>${THEME_SWITCH}${html}` })
    waiting?.forEach(post)
    waiting = undefined
    panel.focus()
  })
  return {
    send: (pluginMessage: unknown) => send({ pluginMessage }),
    setTheme: (theme: Theme) => send({ theme }),
    close: () => shim.remove(),
  }
}

function appendFrame(parent: HTMLElement, src?: string): HTMLIFrameElement {
  const frame = Object.assign(parent.ownerDocument.createElement('iframe'), src && { src })
  frame.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%; border: 0'
  return parent.appendChild(frame)
}
