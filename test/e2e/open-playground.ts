import type { BrowserContextOptions } from 'playwright-core'
import type { Snapshot } from '../editor/figma/create-editor'
import type { Rig } from './start-rig'

export type Designer = Awaited<ReturnType<typeof openPlayground>>

/** Only a hang takes this long, even on a busy machine with a software GPU. */
export const PATIENCE_MS = 180_000

/** Opens the playground in a fresh profile, and gives what a designer can do and see there. */
export async function openPlayground(
  { browser, origin }: Rig,
  { enginePage = false, ...options }: BrowserContextOptions & { enginePage?: boolean } = {},
) {
  const context = await browser.newContext({ viewport: { width: 1200, height: 760 }, ...options })
  context.setDefaultTimeout(PATIENCE_MS)
  if (!enginePage) await context.route('**/engine/', (route) => route.abort())
  const page = await context.newPage()
  const errors: string[] = []
  const requests: { method: string; url: string; body: string | null }[] = []
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
  context.on('request', (one) => requests.push({ method: one.method(), url: one.url(), body: one.postData() }))
  await page.goto(`${origin}/playground/`)

  const panel = page.frameLocator('iframe').frameLocator('iframe').frameLocator('iframe')
  const field = panel.getByLabel('Instruction')
  const tiles = panel.getByRole('option')
  const button = (name: string) => panel.getByRole('button', { name, exact: true })
  const picture = panel.getByRole('img', { name: /^The frame/ })
  await picture.waitFor()

  /** Waits until a request is over, and throws what the panel says if it brought nothing. */
  async function answers(): Promise<void> {
    await button('More').or(panel.locator('.message')).first().waitFor()
    if (!(await tiles.count())) throw new Error(await panel.locator('.message').innerText())
  }

  return {
    page,
    panel,
    field,
    tiles,
    picture,
    button,
    answers,
    errors,
    requests,
    /** The top-level nodes of the current page: frames, and the preview if there is one. */
    nodes: (): Promise<Snapshot[]> => page.evaluate(() => playground.editor.snapshot().children),
    undo: () => page.getByRole('button', { name: 'Undo' }).click(),
    async instruct(instruction: string) {
      await field.fill(instruction)
      await field.press('Enter')
      await answers()
    },
    async openSvg(name: string, markup: string) {
      const file = { name: `${name}.svg`, mimeType: 'image/svg+xml', buffer: Buffer.from(markup) }
      await page.locator('input[type=file]').setInputFiles(file)
      await panel.getByRole('heading', { name, exact: true }).waitFor()
      await picture.waitFor()
    },
    close: () => context.close(),
  }
}
