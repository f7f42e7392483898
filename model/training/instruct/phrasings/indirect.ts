// Model-written wording that asks for an edit without commanding it. `@` is the layer and `%` a value.
import type { Trait } from '../../../instruct/symbols'

const complaint = (faults: string) =>
  `@ $is $too {${faults}} [for {me|my taste|this|my liking}|here|now|right now]|@ $is $too {${faults}}|@ $too {${faults}}|@ {is|looks} {${faults}} {,|.} {fix {it|that}|sort it out|do something}|@ {shouldn't|should not|doesn't need to} be {so|that|this|as} {${faults}}|[make] @ {not so|not as|less} {${faults}}|why is @ so {${faults}}`

const OLD_COLOR = `{black|white|red|blue|grey|green|yellow|pink|cream}`

/** A complaint asks for the opposite of what it names, so these need many examples. */
export const INDIRECT: Partial<Record<Trait, string>> = {
  bigger: `${complaint('small|small|small|tiny|little')}|${complaint('small|tiny')}|{beef|ramp|crank|jack|dial|turn} up the $size of @|@ {should|could} {take up|fill|have} more {space|room}|@ {needs|could use|deserves} more {size|presence|room}|go {bigger|larger|big} {on|with} @|{take|bring|kick} @ up a {size|few sizes|few points}|let @ {grow|dominate|shout}`,
  smaller: `${complaint('big|big|big|large|huge')}|${complaint('big|large|massive|loud')}|{tone|dial|turn|scale} {down|back} the $size of @|@ {should|could} take up less {space|room}|go smaller {on|with} @|{take|knock} @ down a {size|notch|peg|few points}|@ {dominates|overwhelms} {everything|the $canvas}|cut @ down to size`,
  up: `${complaint('low|low|far down')}|@ is too {close to|near} the bottom|{hoist|hike|elevate|float|lift} @ [up|higher]`,
  down: `${complaint('high|high|far up')}|@ is too {close to|near} the top|{sink|lower} @ [down]`,
  leftward: complaint('far right|far to the right'),
  rightward: complaint('far left|far to the left'),
  lighter: complaint('dark|dark|gloomy'),
  darker: complaint('light|bright|pale'),
  wider: complaint('narrow'),
  narrower: complaint('wide'),
  bold: complaint('thin|skinny|weak'),
  centerX: `$center @ {left to right|from side to side|between the margins|across}|{put|place|move|get} @ {in|to|on} the horizontal $middle|@ should {sit|be} on the $center line|middle{ |-}align @`,
  remove: `{i|we} {could|can} {live|do|manage} without @|@ has no {business|place} {being|} here|{chop|snip|delete|remove|cut} @ [out|off]|{i'm|we're} done with @|@ is {in the way|just noise|one too many}|{take|get} @ {off|out of} the $canvas|{i|we} {don't|never} want to see @|{let's|better to} leave @ {out|off}`,
  otherFont: `{i'm|i am} {bored|tired|sick} of {the $font of @|@'s $font|@ $font}|{the $font {of|on} @|@ $font} {is|looks} {wrong|ugly|dated|boring|off}|@ {would look better in|could use} {another|a different} $font|show me [some] {other|more} fonts for @`,
  colored: `% would {suit|work for|look good on|be better for} @ [better]|i'd {rather|prefer it if} @ {was|were} %|give @ {a splash of|a coat of|a touch of|a lick of|some} %|{ink|wash|flood|drench|dress|cover} @ {in|with} %|let's {see|have|get} @ in %|$change {@|the $color of @|@ $color} from ${OLD_COLOR} to %|$change {@|the $color of @} from ${OLD_COLOR} to %|make @ % {instead of|rather than|, not} ${OLD_COLOR}|@ {is|was} ${OLD_COLOR} {,|but} {make it|it should be|i want it} %|% is {the|a better} $color for @`,
  saying: `{let's|we should|i'd rather} {call it|say|use|go with|have} % {rather than|instead of|, not} @|{cross out|scrap|delete|drop} @ and {write|put|say|use} % [instead|in its place]|{where it says|in place of|for} @ , {put|write|use|say} %|% should replace @|@ {is changing|has changed|moved|gets changed} to %|@ is {wrong|old|out of date} {,|.|:} {it's|it is|use|it should be} % [now]`,
}

export const BACKGROUND_COLOR = `{put|set|place} {it|it all|everything|the $canvas|the whole thing} on [a] % [background|ground]|{everything|the area|the space|the $color|what's} behind {the text|everything|it all} $should %|{fill|flood|paint|cover|wash} the [whole|entire] $canvas [with|in] %|$use a % {background|bg|backdrop}|% {background|bg|backdrop}|make the [whole] $canvas %|the $canvas should {have|sit on|be on} a % {background|ground}`

/** What is said before a request, and asks for nothing. `^` is a layer. */
export const REASONS = `{it|this|the $canvas|the {top|bottom|corner}} {looks|feels|is} {empty|bare|plain|flat|dull|unfinished|busy|off|boring|unbalanced}|{people|customers|visitors|nobody|readers} {can't|won't|need to|should} {reach us|find us|see it|know when it is|notice|know what to do}|there's {no way to contact us|a gap|too much going on|space left|something missing}|{the client|my boss|marketing} {complained|asked for a change|wants a tweak|sent feedback}|{i|we} {changed {my|our} mind|made a mistake|forgot something|had an idea}|to {finish|balance it|tidy up|make it pop|match the brand|help it read}|^ {is|looks} {fine|good|great|ok|perfect}|{leave|keep} ^ {alone|as it is}`
