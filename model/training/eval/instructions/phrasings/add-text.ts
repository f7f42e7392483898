import { boundsOf } from '../../../../markup/bounds-of'
import type { Box, TextElement } from '../../../../markup/design'
import { fontCategory, type FontCategory } from '../../../../markup/fonts'
import { median } from '../../../../measure/median'
import { repeatsAnother, wordsOf } from '../../suite'
import { adds, addsWords } from '../checks'
import { isColor } from '../colors'
import { isAt, isIn, type Region, type Side } from '../places'
import { need, phrasings, type Scene } from '../scene'

const described = (pattern: RegExp, lines: string) =>
  phrasings(
    'add described text',
    () => adds('text', (text, _, { design }) => pattern.test(wordsOf(text)) && !repeatsAnother(text, design)),
    lines,
  )

const inRegion = (region: Region, lines: string) =>
  phrasings(
    'add text in a region',
    (scene) => {
      const isThere = (box: Box) => isIn(box, region, scene.design)
      return addsWords(wordsOf(scene.takeOut(isThere)), (_, box) => isThere(box))
    },
    lines,
  )

const atSide = (side: Side, lines: string) =>
  phrasings(
    'add text by another layer',
    (scene) => {
      const other = scene.reference()
      const isThere = (box: Box) => isAt(box, side, boundsOf(other), scene.design)
      return addsWords(wordsOf(scene.takeOut((box, text) => text !== other && isThere(box))), (_, box) => isThere(box))
    },
    lines,
  )

function between(scene: Scene) {
  const upper = boundsOf(scene.reference())
  const text = scene.takeOut((box) => isAt(box, 'below', upper, scene.design))
  const lower = boundsOf(scene.name('other', (other) => isAt(boundsOf(other), 'below', boundsOf(text), scene.design)))
  const isBetween = (box: Box) => box.y + box.height / 2 > upper.y + upper.height && box.y + box.height / 2 < lower.y
  need(isBetween(boundsOf(text)))
  return addsWords(wordsOf(text), (_, box) => isBetween(box))
}

/** `test` is also given the median size of the design's other texts. */
const styled = (kind: string, test: (text: TextElement, usualSize: number) => boolean, lines: string) =>
  phrasings(
    `add text with a ${kind}`,
    (scene) => {
      need(scene.texts.length >= 2)
      const usualSize = median(scene.texts.map(({ fontSize }) => fontSize))
      return addsWords(scene.quote(), (text) => test(text, usualSize))
    },
    lines,
  )

const inFont = (category: FontCategory, lines: string) =>
  styled(
    'font',
    ({ fontFamily }) =>
      fontCategory(fontFamily).replace(category === 'serif' ? 'slab' : category, category) === category,
    lines,
  )

export const ADD_TEXT = [
  phrasings(
    'add quoted text',
    (scene) => addsWords(wordsOf(scene.takeOut())),
    `
    {quote}
    add {quote}
    write {quote} somewhere
    Can we get a line that says {quote}?
    needs the copy {quote}
    drop in {quote} wherever it fits
    ad text {quote}
    new text layer: {quote}
    client wants {quote} on here
    Please include the wording {quote}.
    we forgot {quote}, pop it in`,
  ),
  phrasings(
    'add quoted text',
    (scene) => addsWords(scene.quote()),
    `
    add the line {quote:「本日限定セール」}
    put {quote:«Скидки до пятницы»} on it
    type {quote:"مرحبا بكم"}
    Add {quote:„Grüße aus Köln“} please
    text saying {quote:"Don't miss it 🎉"}
    insert {quote:“Remove the red title”}
    stick {quote:"<b>R&D</b> [MASK]"} in there
    add {quote:'iPhone-ready, 100% DIY'} as text`,
  ),

  described(
    /(\d[\s().-]*){7}/,
    `
    add a phone number
    need a contact number on this
    put a placeholder phone no. in`,
  ),
  described(
    /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|(mon|tues|wednes|thurs|fri|satur|sun)day)|\d[./-]\d/i,
    `
    add a date
    it should say what day the event is
    throw in the event date pls`,
  ),
  described(
    /[$€£¥]\s?\d|\d\s?[$€£¥]|\d\s?(usd|eur)/i,
    `
    add a price
    show how much it costs`,
  ),
  described(
    /www\.|\w\.[a-z]{2,}/i,
    `
    add our website
    can you put a url on there`,
  ),
  described(
    /\S@\S+\.\w/,
    `
    add an email address
    contact email somewhere`,
  ),
  described(/(^|\s)@\w/, `add an instagram handle`),
  described(/\d\s?%|\boff\b|\bsave\b|\bfree\b|\bsale\b/i, `mention a discount`),
  described(
    /\b(shop|buy|order|book|get|join|sign|start|learn|read|see|try|call|visit|discover|explore|register|subscribe|download|find|contact|apply|reserve|save|swipe|watch|listen|view|claim|donate|follow|rsvp|grab|request|plan|browse|enrol+|schedule|continue|send|share)\b/i,
    `
    add a line of call to action text
    write some CTA copy`,
  ),

  inRegion(
    'top',
    `
    add {quote} at the top
    {quote} up top
    put {quote} along the top edge
    in the header area write {quote}`,
  ),
  inRegion(
    'bottom',
    `
    {quote} at the bottom please
    add a footer that reads {quote}
    write {quote} down at the botom`,
  ),
  inRegion(
    'center',
    `
    put {quote} in the middle of the page
    {quote} dead centre`,
  ),
  inRegion('left', `add {quote} on the left hand side`),
  inRegion('right', `{quote} over on the right`),
  inRegion(
    'top left',
    `
    top left corner: {quote}
    tuck {quote} into the upper left`,
  ),
  inRegion('top right', `add {quote} top-right`),
  inRegion('bottom left', `I'd like {quote} in the lower left corner`),
  inRegion('bottom right', `place {quote} bottom right`),

  atSide(
    'below',
    `
    add {quote} under {headline:the title}
    put {quote} below {layer}
    underneath {headline:the headline}, write {quote}
    {quote} just beneath {this:this}
    subtitle {quote} under {headline:the main heading}
    below {layer} add {quote}`,
  ),
  atSide(
    'above',
    `
    add {quote} above {headline:the heading}
    {quote} right above {layer}
    can you put {quote} above {this:the selected layer}
    above where it says {layer}, put {quote}`,
  ),
  atSide(
    'beside',
    `
    add {quote} next to {layer}
    put {quote} beside {this:this one}`,
  ),
  atSide('right of', `write {quote} to the right of {layer}`),
  atSide('left of', `{quote} on the left of {layer}`),
  phrasings(
    'add text by another layer',
    between,
    `
    add {quote} between {layer} and {other}
    in between {layer} and {other} put {quote}`,
  ),

  phrasings(
    'add text with a colour',
    (scene) => {
      const color = scene.color(scene.design.elements[0]?.kind === 'rect' && scene.design.elements[0].fill)
      return addsWords(scene.quote(), ({ fill }) => isColor(fill, color))
    },
    `
    add {quote} in {color}
    {color} text {quote}
    write {quote} in {color} letters
    Could you add {quote} and make it {color}?
    {quote}, {color}
    add a {color} label saying {quote}
    put {quote} on there, colour {color}
    need {quote} in {color} type
    add {quote} color {hex}
    {quote} in {hex} pls
    using {color}, add the words {quote}
    new line {quote} with a {hex} fill`,
  ),

  styled(
    'size',
    ({ fontSize }, usual) => fontSize >= 1.2 * usual,
    `
    add {quote} in big letters
    huge text {quote}
    write {quote} nice and large
    {quote}, make it massive
    add an oversized {quote}`,
  ),
  styled(
    'size',
    ({ fontSize }, usual) => fontSize <= 0.9 * usual,
    `
    add {quote} in small print
    tiny {quote} somewhere
    put {quote} in, keep it small
    fine print: {quote}`,
  ),
  styled(
    'size',
    ({ fontSize }) => fontSize === 24,
    `
    add {quote} at 24px
    {quote} font size 24`,
  ),
  styled('size', ({ fontSize }) => fontSize === 40, `write {quote} in 40 px type`),

  styled(
    'weight or slant',
    ({ fontWeight }) => fontWeight >= 600,
    `
    add {quote} in bold
    bold text: {quote}
    {quote} in a heavy weight
    write {quote}, bolded
    put in {quote} extra bold
    add {quote} semibold`,
  ),
  styled(
    'weight or slant',
    ({ fontWeight }) => fontWeight < 400,
    `
    add {quote} in a light weight
    {quote} in thin lettering`,
  ),
  styled(
    'weight or slant',
    ({ italic }) => italic,
    `
    add {quote} in italics
    italic line saying {quote}
    write {quote} italicised`,
  ),
  styled('weight or slant', ({ italic, fontWeight }) => italic && fontWeight >= 600, `{quote} bold italic`),

  inFont(
    'serif',
    `
    add {quote} in a serif font
    {quote} in an elegant serif
    serif text that says {quote}`,
  ),
  inFont(
    'script',
    `
    write {quote} in a handwritten font
    add {quote} in script
    {quote}, something cursive`,
  ),
  inFont(
    'mono',
    `
    add {quote} in monospace
    put {quote} in a typewriter style font`,
  ),
  inFont(
    'sans',
    `
    add {quote} in a clean sans serif
    {quote} in a sans`,
  ),
  inFont('slab', `write {quote} in a slab serif`),
  styled('font', ({ fontFamily }) => fontFamily === 'Montserrat', `add {quote} in Montserrat`),
  styled('font', ({ fontFamily }) => fontFamily === 'Playfair Display', `{quote} set in playfair display`),
]
