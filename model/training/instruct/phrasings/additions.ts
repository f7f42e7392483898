// Model-written wording for what a new layer is like. `%` is a value and `^` another layer.
import type { Trait } from '../../../instruct/symbols'
import { FONT_KIND_NAMES } from './edits'

export interface TraitWording {
  /** Before the noun. */
  before?: string
  /** Anywhere after it. */
  after: string
}

export const ADDITIONS: Partial<Record<Trait, TraitWording>> = {
  bigger: {
    before: `big|big|large|large|huge|{giant|massive|oversized|prominent|enormous|great big|really big|very large}`,
    after: `in {big|large|huge} {letters|type|text|print|$font}|in a {big|large} {$font|size}|, {big|large|huge}|{nice and|really|very} {big|large}|[and] make it {big|large|huge}`,
  },
  smaller: {
    before: `small|small|small|little|tiny|tiny|{mini|discreet|very small|compact|smaller}`,
    after: `in {small|tiny} {letters|type|text|print|$font}|in a small {$font|size}|, {small|tiny}|{quite|really|very} small|[and] {make|keep} it {small|tiny}`,
  },
  wider: { before: `wide|long|broad`, after: `, {wide|long}|[and] make it {wide|long}` },
  taller: { before: `tall`, after: `, tall|[and] make it tall` },
  fullWidth: {
    before: `full{ |-}width|edge to edge`,
    after: `{across|spanning} the {whole|full|entire} width|, full width|from edge to edge`,
  },
  sized: { before: `%`, after: `{at|in} %|[in|at|with] $size %|, %|% {big|in size}` },
  colored: {
    before: `%|%|%|%|%|% {colored|coloured}`,
    after: `in %|in %|in %|in %|, %|%|{colored|coloured|color|colour|filled with|filled|fill} %|{in|with} [a] % {$color|$color|letters|$font}|[and] make it %|using %`,
  },
  colorOf: { after: `in $same $color as ^|in the $color of ^|matching the $color of ^` },
  lighter: { before: `light|pale|bright`, after: `in a {light|pale} $color` },
  darker: { before: `dark`, after: `in a dark $color` },
  bold: {
    before: `bold|bold|bold|thick|{heavy|chunky|fat|strong}`,
    after: `in bold|in bold|, bold|bold|in {bold|heavy} {letters|type|text|$font}|in a {bold|heavy} {$font|weight}|[and] make it {bold|thick}|bolded`,
  },
  thin: {
    before: `thin|thin|{fine|slim|delicate|lightweight|skinny}`,
    after: `in a {thin|light} {$font|weight}|, thin|[and] {make|keep} it thin`,
  },
  regular: { before: `regular|non-bold`, after: `in [a] {regular|normal} weight|, not bold` },
  italic: {
    before: `italic|italic|{italicized|slanted}`,
    after: `in {italic|italics}|in italics|, italic|italic|[and] make it italic|italicized`,
  },
  upperCase: {
    before: `uppercase|all{ |-}caps`,
    after: `in {caps|all caps|capitals|uppercase|capital letters}|, {uppercase|all caps}`,
  },
  ...Object.fromEntries(
    Object.entries(FONT_KIND_NAMES).map(([kind, names]) => [
      kind,
      { before: names, after: `{in|in|in|with|using|set in} [a] ${names} $font|in [a] ${names}|, ${names} [$font]` },
    ]),
  ),
  fontNamed: { after: `in %|in %|{using|set in} %|{in|with|using} [the] {% $font|$font %}|, $font %` },
  fontOf: { after: `{in|with|using} {$same $font as|the $font of} ^` },
  alignLeft: { before: `left{ |-}aligned`, after: `[,] {left aligned|left-aligned|aligned left|flush left}` },
  alignRight: { before: `right{ |-}aligned`, after: `[,] {right aligned|right-aligned|aligned right|flush right}` },
  centerX: { before: `$centered`, after: `[,] $centered|, $center aligned|and $center it` },
  rounded: { before: `rounded|rounded|pill{ |-}shaped`, after: `with {rounded|round|soft} {corners|edges}|, rounded` },
  outlined: {
    before: `outlined|hollow|{empty|unfilled|ghost}`,
    after: `with no fill|, outline only|, just the outline`,
  },
  faded: {
    before: `{semi-transparent|translucent|transparent|see-through|faint|subtle|soft}`,
    after: `with {low opacity|some transparency}|, {semi-transparent|translucent}`,
  },
}

/** `#` is the thing with its article, and `%` its words. */
export const WITH_WORDS = {
  text: `# $saying %|# $saying %|# %|# %`,
  button: `# $saying %|# $saying %|# $saying %|# %|# for %|# with % {on it|inside|as the label|written on it}`,
  picture: `# of [a|a|an|the|some] %|# of a %|# of a %|# {showing|with|depicting|featuring|for|that shows|:} [a] %`,
}

export const SECOND_COLOR = {
  button: `{with|and} [a] % {text|label|letters|lettering|type|writing}|with the {text|label} in %`,
  gradient: `{to|to|into|fading to|fading into|and} %`,
}

export const LETTERING = `in % {letters|letters|type|text|lettering|print|writing|characters}|{in|in|with|using} [a] % $font|in %|, %|[,|and] {make|keep} it %`
export const GRADIENT_START = `from %|from %|going from %|that {goes|fades|runs} from %|,  %`
export const PURPOSES = `so {it|the text} {stands out|is readable|is easier to read|pops}|to {improve|help} {readability|legibility|contrast}|for {the event|the sale|this|us|our shop|people to see|decoration|customers|bookings|contact}|that {fits|matches|suits} [the $canvas]|as {an accent|decoration}|so {people|customers|they|visitors} {can|know {how|where|when} to} {reach us|call us|find us|get in touch|book|come|sign up}|{that|to} {grabs attention|sums it up|goes with the rest|explains the offer}`
export const ADD_ANYTHING = `$add {something|anything|something nice|an element|one more element|whatever is missing|what's missing|a layer}|{finish|complete} {this|it|the $canvas}|surprise me|suggest something|fill the {gap|empty space}`

/** Verbs that name what they add. `^` is a layer. */
export const ADDING_VERBS = {
  frame: `{frame|outline|border|edge|box in|enclose} the [whole] $canvas [with {a line|a border|a stroke|an outline}]|box the [whole] $canvas in [with {a border|an outline}]|{surround|edge|wrap} {the $canvas|everything} {with|in} a {border|frame}|$add a line {around|round} the {$canvas|edge|edges}`,
  fade: `{fade|darken|shade|soften} the % $edge $ofCanvas with a {gradient|fade|scrim}|make the % $edge $ofCanvas fade out|give the % $edge a gradient|$add a gradient {fading|coming|rising|starting} [in|up] from the %`,
  urge: `{$write|$add} {something|a line|a few words} {that|to} {gets people to|urges people to|makes people|invites people to|tells them to} {buy|act|sign up|click|book|join}|{tell|urge|invite|ask} {people|them|readers} to {buy|act now|sign up|book|get in touch}`,
  underline: `underline ^|underline ^|underscore ^`,
  separate: `{separate|divide|split|break up|set off} ^ {and|from} ^ with a {line|rule|divider}`,
  enclose: `^ is {hard to read|getting lost|not readable} , {put|add} {something|a panel|a backing|an underlay} behind it|$add something [solid] {behind|in back of} ^|{back|set off} ^ with a {panel|backing|plate}|give ^ something to sit on|{highlight|box|box in} ^|put ^ {on|in} a {box|panel|card|plate}|give ^ a {backing|background|panel|backdrop|underlay}|$add a {background|backdrop} {behind|to|for} ^`,
  outline: `{outline|frame} ^|give ^ {a border|an outline|a frame|a stroke}|$add {a border|an outline|a frame} {to|on|for} ^`,
}
