import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { beforeAll, describe, expect, it } from 'vitest'
import { startDrawingInNode } from '../../../model/cli/node-runtime'
import { drawImage } from '../../../model/draw/draw-image'
import { encodePng } from '../../../model/draw/picture'
import { createEditor } from './create-editor'
import { solid } from './node-data'
import { rasterizeWithResvg } from './rasterize-with-resvg'

beforeAll(startDrawingInNode)

function launch() {
  const editor = createEditor({ rasterize: rasterizeWithResvg })
  editor.launch(() => {})
  return { editor, figma: editor.figma }
}

describe('the stand-in throws where Figma throws', () => {
  it('on text in a font that is not loaded or not there', async () => {
    const { figma } = launch()
    const text = figma.createText()
    expect(() => (text.characters = 'Hi')).toThrow('unloaded font "Inter Regular"')
    await expect(figma.loadFontAsync({ family: 'Absent', style: 'Regular' })).rejects.toThrow('could not be loaded')
    expect(() => figma.createFrame().appendChild(text)).toThrow('unloaded font')
    await figma.loadFontAsync({ family: 'Inter', style: 'Regular' })
    text.characters = 'Hi'
    expect(text.name).toBe('Hi')
  })

  it('on synchronous getters, unknown members and invalid values', () => {
    const { figma } = launch()
    const rectangle = figma.createRectangle()
    expect(() => figma.getNodeById(rectangle.id)).toThrow('dynamic-page')
    expect(() => (rectangle.fillStyleId = 'S:1')).toThrow('dynamic-page')
    expect(() => (rectangle as unknown as F.FrameNode).children).toThrow('does not exist')
    expect(() => Object.assign(rectangle, { width: 5 })).toThrow('cannot be set')
    expect(() => rectangle.resize(0, 5)).toThrow('validation')
    expect(() => (rectangle.x = NaN)).toThrow('validation')
    expect(() => (rectangle.fills = [solid(255, 0, 0)])).toThrow('validation')
  })

  it('on changing what an instance holds', () => {
    const { editor } = launch()
    const componentId = editor.add('COMPONENT', null)
    editor.add('RECTANGLE', componentId)
    const instance = (editor.world.wrap(componentId) as F.ComponentNode).createInstance()
    expect(() => instance.appendChild(editor.figma.createRectangle())).toThrow('instance')
    expect(() => instance.children[0]!.remove()).toThrow('not allowed')
    expect(() => (instance.children[0]!.x = 4)).toThrow('overridden')
  })

  it('on removed nodes, and on a group that its last child took along', () => {
    const { editor } = launch()
    const group = editor.world.wrap(editor.add('GROUP', null))
    editor.world.wrap(editor.add('RECTANGLE', group.id)).remove()
    expect(group.removed).toBe(true)
    expect(() => group.name).toThrow('does not exist')
  })

  it('on oversized data and images, symbols in messages, and any call after closing', () => {
    const { figma } = launch()
    expect(() => figma.createFrame().setSharedPluginData('abc', 'k', 'é'.repeat(50_000))).toThrow('100 kB')
    const wide = encodePng({ width: 4097, height: 1, rgba: new Uint8Array(4 * 4097) })
    expect(() => figma.createImage(wide)).toThrow('too large')
    figma.showUI('')
    expect(() => figma.ui.postMessage({ size: figma.mixed })).toThrow('symbol')
    figma.closePlugin()
    expect(() => figma.createFrame()).toThrow('closed')
  })
})

it('undoes a run up to its last commitUndo', () => {
  const { editor, figma } = launch()
  figma.createRectangle()
  figma.commitUndo()
  const before = editor.snapshot()
  figma.createFrame().appendChild(figma.createEllipse())
  editor.undo()
  expect(editor.snapshot()).toEqual(before)
})

it('draws an export from the geometry of the nodes', async () => {
  const { editor } = launch()
  const frameId = editor.add('FRAME', null, { x: 500, width: 4, height: 2 })
  editor.add('RECTANGLE', frameId, { x: 2, fills: [solid(1, 0, 0)] })
  const { rgba } = drawImage(await editor.world.wrap(frameId).exportAsync({ format: 'PNG' }), 4, 2)
  expect([...rgba.slice(0, 4), ...rgba.slice(12, 16)]).toEqual([255, 255, 255, 255, 255, 0, 0, 255])
})
