// Model-written names for layers, and ways to single one out. `#` is the noun, `%` a value and `^` another layer.
import type { Noun, Qualifier } from '../../../instruct/symbols'

export const NOUN_NAMES: Record<Noun, string> = {
  this: `it|it|it|this|this|this|that|{this|that} {one|layer|element|thing|item|bit}|the {selection|selected {layer|element|one|item|thing}}|{these|them|those|what i selected|my selection|selection|selected}`,
  layer: `layer|element|thing|item|object|one|part|bit`,
  background: `background|background|background|background|bg|backdrop|{page|canvas|frame|slide|poster} background|background {layer|fill}|{canvas|page|frame|artboard|back ground}|background of the $canvas`,
  button: `button|button|button|button|btn|{cta|call to action|action} button|{pill button|badge|chip|clickable button|clickable thing}`,
  text: `$text`,
  title: `title|title|title|headline|headline|heading|heading|header|main {title|heading|headline|text}|{title|headline|heading|header} text|{h1|hero text|page title|slide title}`,
  subtitle: `subtitle|subtitle|subtitle|subheading|subheading|subhead|subheadline|tagline|tagline|{sub title|sub-heading|subheader|slogan|strapline|subline|subtext|h2|secondary text|secondary heading|supporting line|motto}`,
  body: `body text|body copy|paragraph|paragraph|description|description|body|{blurb|intro|summary|details|paragraph of text|explanation|introduction}`,
  quotation: `quote|quotation|testimonial|pull quote|{customer|inspirational} quote`,
  caption: `caption|caption|label|label|note|footnote|{fine print|small print|disclaimer|footer|footer text|tag|credit|annotation|copyright line|eyebrow|kicker}`,
  action: `call to action|call to action|call-to-action|cta|cta|{cta|call to action} {text|line}`,
  date: `date|date|date|event date|date {line|text}|{day|deadline|dates}`,
  time: `time|time|start time|opening {hours|times}|hours`,
  price: `price|price|price|price tag|{cost|pricing|ticket price|amount|fee}`,
  offer: `discount|discount|offer|special offer|{promo|deal|promotion|promo code|coupon code|percentage off|discount line|sale message}`,
  brand: `{brand|company|business|shop|store} name|brand|wordmark`,
  name: `name|{author|speaker|person's|presenter|host} name|author|byline|signature`,
  phone: `phone number|phone number|phone number|phone|{telephone|contact|mobile|cell} number|{telephone|tel|phone no|number to call|hotline|contact info|contact details}`,
  email: `email|email address|email address|e-mail|e-mail address|contact email|mail address`,
  website: `website|website|url|url|web address|link|website {address|url|link}|{site|domain|web link|homepage}`,
  handle: `{social|social media|instagram|twitter|insta} handle|handle|hashtag|username`,
  address: `address|address|street address|location|venue|{postal|mailing|shop} address`,
  buttonLabel: `button {text|label|copy|wording|caption}|button's {text|label}|{text|label|words} {on|in|inside|of} the button|cta label`,
  shape: `shape|shape|shape|{decoration|decorative shape|accent shape|accent}`,
  rectangle: `rectangle|rectangle|rectangle|rectangle|box|box|rect|block|{bar|band|strip|stripe|banner|tile|rectangular shape|rectangle shape}`,
  square: `square|square|square|square {shape|box|block}`,
  circle: `circle|circle|circle|circle|circle|dot|ellipse|oval|{disc|disk|round shape|circular shape|circle shape|bubble|blob|spot}`,
  line: `line|line|line|divider|divider|rule|separator|horizontal {line|rule|divider}|{divider|dividing|separator|accent|straight} line|{underline|hairline|hr|dash}`,
  verticalLine: `vertical {line|line|rule|divider|separator}|upright line`,
  border: `border|border|border|border|outline|frame|{keyline|border frame|outer border|decorative border|stroke|edging}`,
  gradient: `gradient|gradient|gradient|gradient {overlay|fade|layer|wash|background}|{fade|scrim|ombre|linear gradient|color fade|colour fade}`,
  underlay: `underlay|underlay|panel|panel|card|backing|{backing|background} {shape|box|panel|plate|rectangle}|{plate|container|backplate|overlay|highlight}`,
  picture: `$picture`,
  photo: `photo|photo|photo|photograph|{stock photo|snapshot|shot|portrait|hero image|realistic image}`,
  illustration: `illustration|illustration|illustration|drawing|{artwork|art|cartoon|doodle|sticker|clipart|clip art|vector|emoji|sketch|ornament}`,
  icon: `icon|icon|icon|icon|symbol|{glyph|pictogram|line icon}`,
  logo: `logo|logo|logo|{logomark|brand mark|emblem|company logo}`,
  backdrop: `background {image|photo|picture}|{bg|backdrop|full-bleed} {image|photo}|wallpaper`,
}

/** Names that take no article when added, or that only make sense for something new. */
export const NEW_TEXT = `text|text|text|some text|some text|the text|the text|the words|the words|the {phrase|line|word|sentence|message|copy}|a {text|text layer|text box|line of text|bit of text|message|sentence|line of copy}|{some copy|new text|some words|more text|copy}`

export const ALL_OF: Partial<Record<Noun, string>> = {
  text: `all [the|of the] {text|text|text|texts|copy|words|type|text layers|writing|lettering}|every {text|text layer|line of text|word|bit of text}|each text|the texts|all fonts`,
  shape: `all [the] shapes|every shape|the shapes`,
  circle: `all [the] {circles|dots}|every circle|the {circles|dots}|both circles`,
  rectangle: `all [the] {rectangles|boxes}|every {rectangle|box}|the {rectangles|boxes|bars}`,
  line: `all [the] {lines|dividers}|the {dividers|rules}`,
  button: `all [the] buttons|every button|the buttons|both buttons`,
  underlay: `all [the] {cards|panels}|the {cards|panels}|every card`,
  picture: `all [the] {pictures|images|photos|illustrations}|every {picture|image}|the {pictures|images|photos}|both {images|photos}`,
  icon: `all [the] icons|the icons|every icon`,
  layer: `everything|everything|all [the] {layers|elements|content}|every layer`,
}

export const QUALIFIED: Record<Exclude<Qualifier, 'all' | 'named'>, string> = {
  inColor: `% #|% #|% #|% {colored|coloured} #`,
  largest: `{largest|biggest|largest|biggest|big|large|huge|most prominent|longest|giant} #`,
  smallest: `{smallest|smallest|small|tiny|little|tiniest} #`,
  topmost: `{top|topmost|upper|first|highest|uppermost} #|# {at|on|near} the top|# up top`,
  bottommost: `{bottom|bottommost|lower|last|lowest} #|# {at|on|near} the bottom`,
  leftmost: `{left|leftmost|left-hand} #|# {on|at} the left`,
  rightmost: `{right|rightmost|right-hand} #|# {on|at} the right`,
  middlemost: `{middle|central} #|# in the $middle`,
  under: `# [that is|that's|sitting] {under|below|beneath|underneath} ^`,
  over: `# [that is|that's|sitting] above ^`,
}

export const NAMED = {
  bare: `%|%|%|%|the %|the % {layer|one|bit|part}|where it says %|the {one|layer|part|bit} {that says|saying|called|named|with} %`,
  text: `the % #|the % #|the # %|the # %|% #|# %|the # {that says|saying|reading|that reads|which says|with|starting with|that starts with|containing|about} %`,
  picture: `the # of [the|a] %|the % #|the % #|the # {with|showing} [the|a] %|% #`,
}

/** What pictures show. It includes words that look like colours, commands or slips of them. */
export const SUBJECTS = `cat|dog|fox|bird|fish|horse|lion|tiger|bear|panda|rabbit|owl|whale|turtle|butterfly|bee|unicorn|dragon|dinosaur|elephant|penguin|monkey|puppy|kitten|tree|palm tree|flower|rose|tulip|sunflower|leaf|cactus|plant|forest|mountain|mountains|beach|ocean|wave|lake|river|sunset|sun|moon|star|stars|cloud|rainbow|snowflake|snowman|fire|lightning bolt|planet|globe|rocket|car|bus|bike|bicycle|train|plane|boat|truck|house|building|city skyline|castle|tent|bridge|coffee|coffee cup|cup of tea|glass of wine|beer|pizza|slice of pizza|burger|taco|salad|cake|birthday cake|cupcake|cookie|donut|ice cream|apple|orange|lemon|lime|peach|cherry|banana|strawberry|avocado|tomato|bread|heart|gift|gift box|balloon|balloons|confetti|party hat|crown|trophy|medal|diamond|key|lock|bell|flag|book|pencil|camera|laptop|computer|smartphone|headphones|microphone|guitar|piano|music note|light bulb|clock|calendar|envelope|map pin|shopping cart|shopping bag|arrow|check mark|thumbs up|smiley face|magnifying glass|gear|shield|umbrella|shoe|dress|hat|football|basketball|dumbbell|woman|man|child|family|people|team|chef|doctor|robot|ghost|pumpkin|christmas tree|candle|triangle|hexagon|sparkles|megaphone|chart|map|wallet|anchor`

/** What a frame may hold, and so can be moved or removed, though it cannot be added. */
export const FIXTURES = `qr code|barcode|table|chart|pie chart|graph|video|form|map|watermark|carousel|widget`

export const SUBJECT_LOOKS = `cute|happy|smiling|sleeping|flying|running|vintage|wooden|snowy|tropical|fresh|hot|old|young|friendly|colorful|shiny|wild|steaming|sunny|baby`
export const SUBJECT_SETTINGS = `{at|on} the beach|at {night|sunset|dawn|work}|in {the snow|a field|the rain|space|a garden|the city|a vase}|on a {table|hill|branch|plate}|with {a hat|flowers|wings|leaves|a bow|friends}|{holding|wearing|eating|reading|drinking|riding} a {book|hat|cake|coffee|bike}`

/** Words before a new thing's name that ask for nothing. */
export const PRAISE = `new|new|nice|simple|short|catchy|plain|basic|clean|cool|good|fun|pretty|punchy|quick|solid|decorative|suitable|fitting|snappy|placeholder|proper|single|lovely|brief|clear|sample|filled|extra|second`
