import { boundsOf } from '../../../../markup/bounds-of'
import { canvasOf, shareInside } from '../../../../markup/box'
import type { Element, ShapeElement, TextElement } from '../../../../markup/design'
import { fontCategory, type FontCategory } from '../../../../markup/fonts'
import { colorsIn } from '../../pixels'
import { replacing, without } from '../../suite'
import { edits, says } from '../checks'
import { isColor, typicalColor } from '../colors'
import { need, phrasings, type Check, type Scene } from '../scene'

function replaceWords(scene: Scene): Check {
  const text = scene.targetText()
  const words = scene.quote()
  scene.truth = replacing(scene.design, { ...text, lines: [words], widthInEms: undefined })
  // Longer words may need a smaller size to fit.
  return edits(text, ['lines', 'fontSize'], (to) => says(to, words) && to.fontSize <= text.fontSize)
}

function recolor(scene: Scene): Check {
  const element = scene.target() as TextElement | ShapeElement
  const color = scene.color(element.fill)
  scene.truth = replacing(scene.design, { ...element, fill: typicalColor(color) })
  return edits(element, ['fill'], ({ fill }) => isColor(fill, color))
}

/** Judged on the drawn design, at the points where nothing but its backdrop is to be seen. */
function recolorBackground(scene: Scene): Check {
  const { design } = scene
  const canvas = canvasOf(design)
  const isBackdrop = (element: Element) => element.kind !== 'text' && shareInside(canvas, boundsOf(element)) >= 0.85
  const backdrops = design.elements.filter(isBackdrop)
  for (const { id } of backdrops) scene.named.add(id)

  const content = design.elements.filter((element) => !isBackdrop(element))
  const contentOn = (fill: string) =>
    colorsIn({ ...design, elements: [{ kind: 'rect', id: '', ...canvas, fill }, ...content] }, canvas, 24)
  const [onBlack, onWhite] = [contentOn('#000000'), contentOn('#ffffff')]
  const isOpen = (point: number) => onBlack[point] === '#000000' && onWhite[point] === '#ffffff'
  const openColors = (of: typeof design) => colorsIn(of, canvas, 24).filter((_, point) => isOpen(point))
  const before = openColors(design)
  need(before.length >= 0.2 * onBlack.length)
  const color = scene.color(before[Math.floor(before.length / 2)], before[0], before.at(-1))

  return (result) => {
    const after = colorsIn(result.design, canvas, 24)
    const isRecolored =
      after.filter((found, point) => isOpen(point) && isColor(found, color)).length >= 0.8 * before.length
    const lowestContent = result.design.elements.findIndex(({ id }) => id === scene.texts[0]?.id)
    const hidesNoText =
      lowestContent < 0 || result.added.every((added) => result.design.elements.indexOf(added) < lowestContent)
    return isRecolored && hidesNoText
  }
}

const FACE = ['fontFamily', 'fontWeight', 'italic']

const restyle = (mayChange: string[], test: (text: TextElement) => boolean, lines: string) =>
  phrasings(
    'change the font',
    (scene) =>
      edits(
        scene.targetText((text) => !test(text)),
        mayChange,
        test,
      ),
    lines,
  )
const toCategory = (categories: FontCategory[], lines: string) =>
  restyle(FACE, ({ fontFamily }) => categories.includes(fontCategory(fontFamily)), lines)
const toFamily = (family: string, lines: string) => restyle(FACE, ({ fontFamily }) => fontFamily === family, lines)

function remove(scene: Scene): Check {
  const element = scene.target()
  scene.truth = without(scene.design, element)
  return ({ design, added }) => added.length === 0 && design.elements.every(({ id }) => id !== element.id)
}

export const EDIT_LOOK = [
  phrasings(
    'replace words',
    replaceWords,
    `
    change {layer} to {quote}
    replace {layer} with {quote}
    {headline:the title} should say {quote}
    make {this:this} say {quote}
    swap {headline:the headline} for {quote}
    {layer} -> {quote}
    instead of {layer} put {quote}
    rename {headline:the heading} to {quote}
    update {this:the selected text} to read {quote}
    use {quote} in place of {layer}
    chnage {headline:title} text to {quote}
    Could you reword {layer} as {quote}?
    where it says {layer}, it should be {quote}
    new copy for {this:this one}: {quote}
    change {website:the url} to {quote:"northwind.example"}
    set {headline:the title} to {quote:«Été à Paris»}`,
  ),

  phrasings(
    'recolour a layer',
    recolor,
    `
    make {headline:the title} {color}
    change {layer} to {color}
    {this:this} in {color}
    {headline:headline} {color}
    turn the {words} text {color}
    recolor {this:the selection} {hex}
    can {layer} be {color} instead
    set {headline:the heading} colour to {hex}
    I think {headline:the title} would look better in {color}
    paint {rect:the rectangle} {color}
    make {rect:the box} {color} please
    colour {this:it} {color}
    mkae {layer} {color}
    {color} for {body:the paragraph}
    try {color} on {headline:the big text}
    text color of {layer} = {hex}`,
  ),

  phrasings(
    'recolour the background',
    recolorBackground,
    `
    make the background {color}
    {color} bg
    change the background colour to {color}
    background {hex}
    can we try this on a {color} background
    set the backdrop to {color}
    backround should be {color}
    I want the page to be {color}
    swap the bg for solid {color}
    Please recolor the canvas {color}.
    fill the background with {hex}
    go {color} for the background
    give it a {color} background
    bg color -> {color}`,
  ),

  toCategory(
    ['serif', 'slab'],
    `
    make {headline:the title} serif
    change {layer} to a serif font
    {this:this} needs a classic serif typeface`,
  ),
  toCategory(
    ['script'],
    `
    put {headline:the headline} in a script font
    make {layer} look handwritten`,
  ),
  toCategory(['mono'], `switch {this:this} to monospace`),
  toCategory(['sans'], `use a sans serif for {headline:the heading}`),
  toFamily(
    'Poppins',
    `
    change {headline:the title} font to Poppins
    {layer} in poppins`,
  ),
  toFamily('Oswald', `set {this:this} in Oswald`),
  restyle(
    ['fontWeight'],
    ({ fontWeight }) => fontWeight >= 600,
    `
    make {headline:the title} bold
    bold {layer}
    can {this:this} be bold`,
  ),
  restyle(
    ['italic'],
    ({ italic }) => italic,
    `
    italicize {layer}
    {headline:heading} in italics pls`,
  ),
  restyle(['fontWeight'], ({ fontWeight }) => fontWeight < 600, `unbold {this:this}`),

  phrasings(
    'remove',
    remove,
    `
    remove {layer}
    delete {headline:the title}
    get rid of {this:this}
    lose the {words} line
    take out {picture:the image}
    we don't need {layer}
    del {this:selected}
    Please remove the text that says {layer}.
    kill {headline:the headline}
    drop {body:the paragraph}
    remvoe {layer}
    erase {rect:the rectangle}
    {layer} can go
    take {website:the web address} off`,
  ),
]
