const LATIN =
  /\b(lorem|ipsum|dolor[e]?|amet|consectetur|consectetuer|adipiscing|elit|eiusmod|tempor|aenean|bibendum|maecenas|excepteur|occaecat|nulla|nullam|vitae|curabitur|pellentesque|vestibulum|donec|praesent|phasellus|quisque|mauris|aliquam|aliqua|aliquip|suspendisse|fusce|vivamus|nunc|etiam|cras|duis|quis|enim|veniam|nostrud|ullamco|laboris|tincidunt|euismod|sagittis|ultrices|malesuada|voluptat\w+|perspiciatis|sed (do|ut|diam))\b|lorem_/i
const PLACEHOLDER =
  /presentations are (communication )?tools|dummy text|agile frameworks to|start with an outline|\b(your|company|brand|business) ?(logo|text|title|name)\b|\b(text|title|logo|name|headline|description|tagline) (goes )?here\b|^(insert|add) (a|an|your|photos)\b|^(title|subtitle|logo|text|heading)$/i
const CONTACT = /\w@\w|@\w{3}|www|https?:|\w\.(com|org|net|co|es|io|id|me)\b|(\d[ ().-]{0,2}){7}/i
const STREET = /\d+,? [\w .]+ (st|street|ave|avenue|road|rd|drive|lane|blvd)\b/i

/** False for filler, a template's own prompts and anything that could be somebody's contact details. */
export function isTeachableCopy(text: string): boolean {
  const flat = text.replace(/\s+/g, ' ').trim()
  return ![LATIN, PLACEHOLDER, CONTACT, STREET].some((pattern) => pattern.test(flat))
}
