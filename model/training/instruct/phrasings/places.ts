// Model-written wording for places. `^` is a layer, and in `between` a second `^` is another.
import type { Trait } from '../../../instruct/symbols'

const corner = (row: string, side: string) =>
  `$at the ${row} ${side} $corner $ofCanvas|$at the ${row} ${side} $corner|[in|at] ${row} ${side} $corner|$at the ${row}-${side} $corner|{$at the ${side} ${row} $corner|at the ${row} on the ${side}|${row === '$top' ? 'up' : 'down'} in the ${row} ${side} $corner}`

const side = (name: string) =>
  `{on|at|to|to} the ${name} $edge $ofCanvas|{on|to} the ${name}|$at the ${name} {side|edge|margin|hand side} $ofCanvas|{on|to|at} the far ${name}|{all the way [to the] ${name}|over {on|to} the ${name}|${name} side|$at the {middle ${name}|${name} $middle|$center ${name}}|{against|hugging|along} the ${name} edge|off to the ${name}}`

export const PLACES: Partial<Record<Trait<'place'>, string>> = {
  topLeft: corner('$top', 'left'),
  topRight: corner('$top', 'right'),
  bottomLeft: corner('$bottom', 'left'),
  bottomRight: corner('$bottom', 'right'),
  top: `$at the top $edge $ofCanvas|at the top|to the top|$at the top $ofCanvas|{up top|on top|top|at top|to top|up {at|to} the top|all the way up|up high}|$at the {very top|head|north end|upper {part|half|area|edge|third}|top $middle|header area} $ofCanvas|top $middle`,
  bottom: `$at the bottom $edge $ofCanvas|at the bottom|to the bottom|$at the bottom $ofCanvas|{bottom|at bottom|to bottom|down {at|to} the bottom|all the way down|down low|down below}|$at the {very bottom|lower {part|half|area|edge|third}|bottom $middle|foot|base|footer|end|south end|footer area} $ofCanvas|bottom $middle`,
  left: side('left'),
  right: side('right'),
  center: `{in|at|to|into} the $middle $ofCanvas|in the $middle|to the $middle|{right|smack|bang|exactly} in the $middle $ofCanvas|{dead $center|in $middle|to $middle|mid page|front and $center|$at the very $middle|{across|through} the $middle}`,
  above: `$just {above|above|above|above|over the top of|before|up above|north of|higher than} ^`,
  below: `$just {below|below|below|under|under|under|beneath|underneath|underneath|after|down below|following|lower than} ^`,
  leftOf: `$just {to the left of|to the left of|left of|left of|on the left of|on the left side of|at the left of} ^`,
  rightOf: `$just {to the right of|to the right of|right of|on the right of|on the right side of|at the right of} ^`,
  beside: `$just {next to|next to|next to|beside|beside|alongside|near|by|close to|closer to|adjacent to|to the side of} ^`,
  between: `{between|between|between|in between|halfway between|in the {gap|space} between|separating} ^ {and|and|and|&} ^`,
  on: `{on|on top of|on top of|over|over|inside|in|onto|within|across|in the $middle of|overlapping|in front of} ^`,
  behind: `$just {behind|behind|behind|behind|around|in back of|as a {background|backdrop|backing} {for|to}|to sit behind|surrounding|framing} ^`,
}

export const AROUND_CANVAS = `around the {$canvas|edge|edges|whole {thing|$canvas}|outside}|around {everything|it all}|{to|on|for|over} the $canvas|all {around|round}|along the edges`
export const ANYWHERE = `somewhere|here|{to|on|in|for} {the|this|my} $canvas|anywhere|{wherever|where} it fits|in the empty space|to this|in there`
