const wordSet = (words: string) => new Set(words.split(/\s+/))

/** Words that end the phrase which names a caption's subject. */
const LINKS = wordSet(`against and at behind by for from holding in inside near next of on over that to under with`)

/** Words about how a thing is drawn, which say nothing of what it is. */
const FILLER = wordSet(`a an the this is are it its some one two three few several
  art artwork cartoon clipart decoration decorative design drawing drawn element emoji graphic icon illustration image
  logo photo photograph picture shape sticker symbol vector
  big colorful colourful cute flat large little minimal modern simple small stylized tiny`)

/** The searchable words of a caption or a name, in lower case and in the singular. */
export function termsOf(text: string): string[] {
  return wordsOf(text).filter((word) => !FILLER.has(word) && !LINKS.has(word))
}

/** The last word of the first phrase that names anything: "cup" in "an icon of a coffee cup on a table". */
export function subjectOf(caption: string): string {
  let subject = ''
  for (const word of wordsOf(caption.replace(/[,.;:]/g, ' and '))) {
    if (LINKS.has(word) && subject) break
    if (!LINKS.has(word) && !FILLER.has(word)) subject = word
  }
  return subject
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map(singular)
}

/** Crude, but captions and names are bent alike, so they still meet. */
function singular(word: string): string {
  if (word.length < 4 || /(ss|us|is)$/.test(word)) return word
  return word
    .replace(/(ea|ar|el)ves$/, '$1f')
    .replace(/(ch|sh|x|ss|to)es$/, '$1')
    .replace(/s$/, '')
    .replace(/(..)ie$/, '$1y')
}
