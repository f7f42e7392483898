import type { Random } from '../../../random'

const STREETS = 'Main Market Park Oak Maple Garden River Lake Hill King Station Bridge Church Harbor'.split(' ')
const STREET_TYPES = ['Street', 'St.', 'Avenue', 'Ave.', 'Road', 'Lane']
const TOWNS = ['Anytown', 'Your City', 'Old Town', 'Downtown', 'City Center']
const MAILBOXES = ['hello', 'info', 'contact', 'team', 'support']
const DATE_STYLES: Intl.DateTimeFormatOptions[] = [
  { month: 'long', day: 'numeric' },
  { month: 'short', day: 'numeric' },
  { month: 'long', day: 'numeric', year: 'numeric' },
  { month: 'short', day: 'numeric', year: 'numeric' },
  { weekday: 'long', month: 'long', day: 'numeric' },
  { weekday: 'short', month: 'short', day: 'numeric' },
  { month: 'long', year: 'numeric' },
  { month: '2-digit', day: '2-digit', year: 'numeric' },
]
// Building a date formatter costs far more than using one.
const DATE_FORMATS = ['en-US', 'en-GB'].flatMap((locale) =>
  DATE_STYLES.map((style) => new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' })),
)
const onTwelveHours = (hour: number) => ((hour + 11) % 12) + 1
const half = (hour: number) => (hour < 12 ? 'AM' : 'PM')
const CLOCKS: ((hour: number, minutes: string) => string)[] = [
  (hour, minutes) => `${onTwelveHours(hour)}:${minutes} ${half(hour)}`,
  (hour) => `${onTwelveHours(hour)} ${half(hour)}`,
  (hour) => `${onTwelveHours(hour)}${half(hour).toLowerCase()}`,
  (hour, minutes) => `${String(hour).padStart(2, '0')}:${minutes}`,
]

/**
 * Writers of figures and contact details for one design, which keeps to one year, currency and style of date and time.
 * Phone numbers and domains come from the ranges that are reserved for fiction.
 */
export function createFormats(random: Random, brand: string, [lowestPrice, highestPrice]: [number, number]) {
  const { pick, integer, chance } = random
  const words = brand.toLowerCase().match(/[a-z]+/g) ?? []
  const slug = words.join('')
  const domain = pick([`${slug}.example`, `${slug}.example.com`, 'example.com'])
  const year = integer(2024, 2030)
  const dateFormat = pick(DATE_FORMATS)
  const clock = pick(CLOCKS)
  const currency = pick(['$', '$', '$', '$', '€', '£'])
  const cents = highestPrice <= 200 ? pick(['', '', '.99', '.00', '.50']) : ''

  return {
    brand: () => brand,
    year: () => String(year),
    count: () => String(pick([3, 4, 5, 5, 6, 7, 10])),
    percent: () => `${pick([10, 15, 20, 20, 25, 30, 30, 40, 50, 50, 60, 70])}%`,
    date: () => dateFormat.format(Date.UTC(year, 0, integer(1, 365))),
    time() {
      const hour = integer(8, 20)
      const start = clock(hour, pick(['00', '00', '30']))
      return chance(0.65) ? start : `${start} - ${clock(integer(hour + 1, 23), '00')}`
    },
    price() {
      const amount = lowestPrice * (highestPrice / lowestPrice) ** random.next()
      const rounded = Number(Math.round(amount).toPrecision(2))
      return `${currency}${rounded.toLocaleString('en-US')}${cents}`
    },
    phone() {
      const area = pick([202, 212, 303, 312, 415, 617])
      const last = `01${integer(0, 9)}${integer(0, 9)}`
      return pick([
        `(${area}) 555-${last}`,
        `${area}-555-${last}`,
        `+1 ${area} 555 ${last}`,
        `${area}.555.${last}`,
        `555-${last}`,
        `Call ${area}-555-${last}`,
      ])
    },
    email: () => `${pick(chance(0.8) ? MAILBOXES : ['office', 'mail', 'help'])}@${domain}`,
    website() {
      if (chance(0.8)) return pick([domain, `www.${domain}`, `www.${domain}`])
      return pick([`Visit ${domain}`, `More at ${domain}`, `${domain}/info`, `${domain}/join`])
    },
    handle() {
      if (chance(0.7)) return `@${slug}`
      return pick([`@${slug}.official`, `@${slug}_hq`, `#${slug}`, `Follow @${slug}`, '@yourhandle'])
    },
    address() {
      const street = `${integer(1, pick([99, 499]))} ${pick(STREETS)} ${pick(STREET_TYPES)}`
      return chance(0.5) ? street : `${street}, ${pick(TOWNS)}`
    },
  }
}

export type Formats = ReturnType<typeof createFormats>

export function isFormat(name: string, formats: Formats): name is keyof Formats {
  return Object.hasOwn(formats, name)
}

/** Fills placeholders such as `{brand}` and `{percent}`. */
export function fillPlaceholders(line: string, formats: Formats): string {
  return line.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    if (!isFormat(name, formats)) throw new Error(`Unknown placeholder ${placeholder} in "${line}"`)
    return formats[name]()
  })
}
