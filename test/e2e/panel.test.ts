// The built plugin, with the real model in the inline home. Nothing here depends on what the model happens to write.
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'
import { CARD, eventually, layersOf } from './checks'
import { openPlayground, PATIENCE_MS, type Designer } from './open-playground'
import { startRig, type Rig } from './start-rig'

const options = { timeout: 2 * PATIENCE_MS }
let rig: Rig
let designer: Designer

beforeAll(async () => {
  rig = await startRig()
  designer = await openPlayground(rig)
}, PATIENCE_MS)
afterAll(() => rig?.stop())
beforeEach(async ({ task }) => designer.openSvg(task.id, CARD), PATIENCE_MS)
afterEach(() => expect(designer.errors.splice(0)).toEqual([]))

const nodeCount = async () => (await designer.nodes()).length
const hasPreview = () => eventually(nodeCount).toBe(2)

test('Fill previews, flips and keeps a real layer, which one undo removes', options, async () => {
  const { panel, field, tiles, nodes, button } = designer
  const before = await nodes()
  await panel.getByText('Shape', { exact: true }).click()
  await button('Fill').click()
  await designer.answers()
  await panel.getByText('Plugin · WASM').waitFor()
  expect(await tiles.count()).toBeGreaterThan(1)

  await hasPreview()
  const first = (await nodes())[1]
  await field.press('ArrowRight')
  expect(await tiles.nth(1).getAttribute('aria-selected')).toBe('true')
  await eventually(async () => (await nodes())[1] ?? first).not.toEqual(first)
  expect((await nodes())[0]).toEqual(before[0])

  await field.press('Enter')
  await panel.getByTitle('On the canvas now').waitFor()
  const kept = await nodes()
  expect(kept).toHaveLength(1)
  expect(layersOf(kept).map(({ type }) => type)).toContainEqual(expect.stringMatching(/RECTANGLE|ELLIPSE/))

  await designer.undo()
  await eventually(nodes).toEqual(before)
})

test('a dragged region holds the result, and Escape leaves the frame as it was', options, async () => {
  const { page, field, nodes, picture } = designer
  const before = await nodes()
  const { x, y, width, height } = (await picture.boundingBox())!
  await page.mouse.move(x + 0.5 * width, y + 0.5 * height)
  await page.mouse.down()
  await page.mouse.move(x + width + 10, y + height + 10)
  await page.mouse.up()
  await designer.panel.getByText('Shape', { exact: true }).click()
  await designer.button('Fill region').click()
  await designer.answers()
  await hasPreview()

  await designer.button('Show markup').click()
  const added = await designer.panel.locator('pre.added').first().innerText()
  expect(Number(/ c?x="([\d.]+)"/.exec(added)![1])).toBeGreaterThan(295)
  expect(Number(/ c?y="([\d.]+)"/.exec(added)![1])).toBeGreaterThan(195)
  await designer.button('Back').click()

  await field.press('Escape')
  await eventually(nodes).toEqual(before)
})

test('a selected layer gets another colour in place, and can be swapped for the others', options, async () => {
  const { page, nodes, button, tiles } = designer
  const [before] = layersOf(await nodes())
  await page.locator('.canvas text').click()
  await button('Colour').click()
  await designer.answers()
  await tiles.last().click()
  await designer.panel.getByTitle('On the canvas now').waitFor()
  const layers = layersOf(await nodes())
  expect(layers).toMatchObject([{ id: before!.id, characters: 'Spring market' }])
  expect(layers[0]!.styles[0]!.fills).not.toEqual(before!.styles[0]!.fills)

  await tiles.first().click()
  await tiles.first().getByTitle('On the canvas now').waitFor()
  expect(layersOf(await nodes())[0]!.styles[0]!.fills).not.toEqual(layers[0]!.styles[0]!.fills)
  await designer.undo()
  await eventually(async () => layersOf(await nodes())).toEqual(layers)
})

test('More like this, Keep going and Compare follow one another', options, async () => {
  const { panel, button, nodes, tiles } = designer
  await panel.getByText('Shape', { exact: true }).click()
  await button('Fill').click()
  await designer.answers()
  await button('More like this').click()
  await designer.answers()

  await panel.getByLabel('Keep going').check()
  await button('Keep').click()
  await panel.getByRole('heading', { name: 'Missing shape' }).waitFor()
  await designer.answers()
  await panel.getByLabel('Keep going').uncheck()
  const [frame] = await nodes()
  expect(frame!.children.length).toBeGreaterThan(1)

  const count = await tiles.count()
  await button('Compare').click()
  await panel.getByText('laid out beside the frame').waitFor()
  await designer.field.press('Escape')
  await eventually(nodeCount).toBe(1 + count)
  expect((await nodes())[0]).toEqual(frame)
})

test('an instruction from quick actions brings its quoted words exactly', options, async () => {
  const instruction = 'add the text “Füße 25 €” below the title'
  await designer.page.evaluate((instruction) => playground.launch('instruct', { instruction }), instruction)
  await designer.answers()
  await designer.field.press('Enter')
  await designer.panel.getByTitle('On the canvas now').waitFor()
  const words = layersOf(await designer.nodes()).map(({ characters }) => characters?.replaceAll('\n', ' '))
  expect(words).toContain('Füße 25 €')
})

test('layer text that looks like markup stays text', options, async () => {
  const { panel, button, nodes } = designer
  const words = '</text><script>parent.postMessage(1)</script><img src=x> [MASK] [boi]'
  const escaped = words.replace(/[<[]/g, (sign) => `&#${sign.charCodeAt(0)};`)
  await designer.openSvg('<b>name', CARD.replace('Spring market', escaped).replace('"56"', '"12"'))
  await designer.page.locator('.canvas text').click()
  await button('Colour').click()
  await designer.answers()
  expect(await designer.tiles.first().locator('text').textContent()).toBe(words)
  expect(await panel.locator('#panel').locator('script, img, b').count()).toBe(0)
  await designer.tiles.last().click()
  await panel.getByTitle('On the canvas now').waitFor()
  expect(layersOf(await nodes())).toMatchObject([{ characters: words }])
})

test('deselecting or closing leaves no preview, and the panel says what to select', options, async () => {
  const { page, nodes } = designer
  const before = await nodes()
  await designer.instruct('')
  await hasPreview()
  await page.locator('.canvas').click({ position: { x: 5, y: 5 } })
  await designer.panel.getByText(/^Select /).waitFor()
  await eventually(nodes).toEqual(before)

  await page.locator('.frame-name span').click()
  await designer.panel.getByText('Click here to use the keys').waitFor()
  await designer.instruct('')
  await hasPreview()
  await page.getByLabel('Close the plugin').click()
  expect(await nodes()).toEqual(before)
})
