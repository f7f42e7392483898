// What the build commands share.
import { InvalidArgumentError, Option, type Command } from 'commander'
import { join } from 'node:path'
import { messageOf } from '../ui/message-of'

export const pictureUrlOption = new Option(
  '--picture-url <url>',
  'a text-to-image service that designers may switch on, such as https://api.openai.com/v1',
).argParser(parseBaseUrl)

export const engineUrlOption = new Option('--engine-url <url>', 'where your team hosts the engine folder').argParser(
  (text) => `${parseBaseUrl(text)}/`,
)

export const baseModelOption = new Option(
  '--base-model <folder>',
  'a model of your own for the engine page to offer as base',
)

export const hubUrlOption = new Option('--hub-url <url>', 'a mirror of the model hub, to download base from').argParser(
  parseBaseUrl,
)

/** WebGPU needs a secure page, and an API key must not travel in the clear. */
export function parseBaseUrl(text: string): string {
  const url = URL.parse(text)
  if (!url || !/^(https:\/\/[\w.-]+|http:\/\/localhost)(:\d+)?$/.test(url.origin)) {
    throw new InvalidArgumentError('It must begin with https:// or http://localhost.')
  }
  return url.origin + url.pathname.replace(/\/+$/, '')
}

export const howToImport = (pluginFolder: string) =>
  'In the Figma desktop app, choose Plugins > Development > Import plugin from manifest…, and pick\n' +
  `  ${join(pluginFolder, 'manifest.json')}`

/** Runs a command. A failure is one plain line and a failing status. */
export function run(command: Command): Promise<unknown> {
  return command.parseAsync().catch((error) => command.error(messageOf(error)))
}
