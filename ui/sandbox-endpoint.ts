import type { Endpoint } from 'comlink'
import { channelEndpoint } from '../model/markup/channel-endpoint'

/** The panel's end of the channel to the sandbox. */
export function sandboxEndpoint(): Endpoint {
  return channelEndpoint(
    (pluginMessage) => parent.postMessage({ pluginMessage }, '*'),
    (receive) =>
      addEventListener('message', ({ data, source }) => {
        const isFromEnginePage = (source as Window | null)?.parent === window
        if (data?.pluginMessage && !isFromEnginePage) receive(data.pluginMessage)
      }),
  )
}
