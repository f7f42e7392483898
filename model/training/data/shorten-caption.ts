const MAX_WORDS = 7

const OPENING =
  /^the (image|picture)( you've provided)? (features|shows|contains|depicts|displays|consists of|appears to be|is) /
const PADDING =
  /\b(an?|the|simple|stylized|large|small|single|plain|uniform|completely|detailed|close-up( view)? of|series of|(graphic|representation|depiction|image) of)\b,? /g
const ASIDE =
  /[.;:]|,? (with no|and does not|consisting|which|that|symbolizing|possibly|likely|against|set against|on [\w -]*background)\b/
const CONNECTIVE = /^(with|and|of|on|in|at|to|for|by|from|or|over|above|its|their|his|her|each|holding|featuring)$/

/** Cuts a sentence about a picture, or its alt text, down to the few words that name it. */
export function shortenCaption(sentence: string): string {
  const subject = sentence.trim().toLowerCase().replace(OPENING, '').split(ASIDE)[0]!.replace(PADDING, '')
  const words = subject.split(/[\s,]+/).filter(Boolean)
  if (words.length <= MAX_WORDS) return words.join(' ')

  // Cutting before a connective keeps whole phrases.
  const cut = words.slice(0, MAX_WORDS + 1).findLastIndex((word) => CONNECTIVE.test(word))
  const kept = words.slice(0, cut >= 2 ? cut : MAX_WORDS)
  return kept.slice(0, kept.findLastIndex((word) => !CONNECTIVE.test(word)) + 1).join(' ')
}
