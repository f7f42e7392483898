import { wordsOf } from '../../suite'
import { need, phrasings, type Check } from '../scene'

export const DECLINE = 'decline'

/** Any result at all is wrong. */
const never: Check = () => false

/** The phrasings name something that nothing in the design says or shows. */
const absent = (pattern: RegExp, lines: string) =>
  phrasings(
    DECLINE,
    ({ design }) => {
      const described = design.elements.map((element) =>
        element.kind === 'text' ? wordsOf(element) : element.kind === 'image' ? (element.caption ?? '') : '',
      )
      need(!described.some((words) => pattern.test(words)))
      return never
    },
    lines,
  )

export const DECLINES = [
  phrasings(
    DECLINE,
    () => never,
    `
    export this as a PDF
    animate the title so it bounces
    what's the weather tomorrow
    translate everything into German
    email this to the client
    add a video of our launch
    turn this into a clickable prototype
    asdfgh jkl
    who designed this?
    play some music in the background
    make a 3D version
    undo my last three commits
    thanks, looks great`,
  ),
  absent(
    /clearance|giraffe|warranty|lasagne/i,
    `
    remove "Winter clearance"
    make the giraffe bigger
    change "Lifetime warranty" to "Two years"
    move the lasagne text up
    put a line under "Clearance ends Friday"
    make “Giraffe feeding times” red`,
  ),
  absent(/\d{3}/, `delete the phone number`),
  absent(/qr|code/i, `shrink the QR code`),
  absent(/@/, `make the email address blue`),
  phrasings(
    DECLINE,
    ({ design }) => (need(design.elements.every(({ kind }) => kind !== 'ellipse' && kind !== 'image')), never),
    `
    remove the circle
    move the photo to the left`,
  ),
  phrasings(DECLINE, () => never, `delete this`),
]
