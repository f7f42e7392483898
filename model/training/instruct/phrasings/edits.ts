// Model-written wording for edits. `@` is the layer, `%` a value, `^` another layer and `~` where an amount may go.
import type { Trait } from '../../../instruct/symbols'

export interface EditWording {
  /** Whole requests. */
  commands?: string
  /** What follows "make it". */
  states?: string
}

const nudge = (way: string, states: string, commands: string): EditWording => ({
  commands: `$nudge @ ~ ${way}|$nudge @ ${way} ~|$nudge @ ${way} ~|@ ${way} ~|$nudge ${way} @ ~|@ {should|needs to|could} {go|move|come|sit} ~ ${way}|${commands}`,
  states,
})

const align = (edge: string): EditWording => ({
  commands: `align @ [to the|to|on the] ${edge}|align @ [to the] ${edge}|${edge}{ |-}{align|align|justify} @|align ${edge} @|{justify|flush|range} @ [to the] ${edge}|$change {the alignment of @|@ alignment} to ${edge}|line @ up {on|to|along} the ${edge} [edge|margin]|align @ {to|with} the ${edge} {edge|margin} $ofCanvas|@ align ${edge}|{push|snap|set|make} @ flush {with|to|against} the ${edge} [edge|margin]|@ should {hug|start at|line up {on|with}} the ${edge} [edge|margin]|${edge} alignment {for|on} @`,
  states: `${edge}{ |-}{aligned|aligned|justified}|aligned [to the] ${edge}|{flush|ranged} ${edge}`,
})

const fontKind = (kind: string): EditWording => ({
  commands: `$use [a] ${kind} [$font] {for|on|in} @|$change {the $font of @|@ $font|@'s $font|@} {to|to|to|for|into} [a|something|something more] ${kind} [$font|one]|give @ a [more] ${kind} {$font|$font|look|feel}|{set|put|write|do} @ in [a] ${kind} [$font]|${kind} $font {for|on} @|make {the $font of @|@ $font} [more] ${kind}|@ {needs|should use|should have} a ${kind} $font|make @ {look|feel} [like a|more] ${kind} [$font]|something [more] ${kind} for @`,
  states: `${kind}|[in] [a] ${kind} $font|{in|more} ${kind}`,
})

export const FONT_KIND_NAMES = {
  sans: `{sans|sans serif|sans serif|sans-serif|sans-serif|{modern|grotesque|geometric|minimal|cleaner}}`,
  serif: `{serif|serif|serif|serif|serifed|{classic|elegant|traditional|formal|editorial|classy}}`,
  slab: `{slab|slab serif|slab-serif}`,
  display: `{display|display|playful|decorative|{funky|retro|quirky|blocky|poster-style}}`,
  script: `{script|script|handwritten|handwritten|handwriting|cursive|{calligraphy|calligraphic|brush|hand-lettered|hand written|fancy|flowing}}`,
  mono: `{mono|monospace|monospace|monospaced|typewriter|{code|fixed-width|coding|terminal}}`,
}

export const EDITS: Partial<Record<Trait, EditWording>> = {
  remove: {
    commands: `remove @|remove @|remove @|delete @|delete @|delete @|get rid of @|get rid of @|{erase|drop|lose|ditch|kill|cut|scrap|trash|hide|clear|axe|nuke|bin|discard|eliminate|del|rm|wipe|omit|zap|dump|scratch} @|{erase|drop|lose|ditch|hide} @|take @ {out|off|away}|{take|cut|leave|strip|rub|throw} out @|take {away|off} @|{remove|delete} @ {from the $canvas|completely|entirely|altogether}|{i|we} {don't|do not|no longer} {want|need} @ [anymore|here|there]|@ {can|should|has to|must|needs to} go [away]|@ {is not|isn't} {needed|necessary}|no more @|{do away with|away with|without|no need for|we can do without} @|make @ {disappear|go away|vanish}|@ {should be|needs to be} {removed|deleted|gone}|@ {is redundant|is clutter|is distracting|doesn't belong|adds nothing} [, {remove|delete|lose} it]|{toss|chuck|yank|pull|purge|strike|banish|exclude|skip|forget} @|{bye|goodbye to} @|@ {delete|remove|is unnecessary}|$want @ {gone|removed|deleted}`,
  },
  reword: {
    commands: `{rewrite|reword|rephrase|redo|rework} @|$change the {wording|words|text|copy} {of|in|on} @|{suggest|try|write|give me} {different|other|new|better|alternative} {words|wording|copy|text} for @|make @ say something {else|different}|@ needs {different|better|new} {words|wording|copy}|come up with something else for @`,
  },
  saying: {
    commands: `$change @ to %|$change @ to %|change @ to %|replace @ with %|replace @ with %|{swap|switch|exchange|trade|substitute} @ [out] {for|with} %|$change @ {to say|to read|so it says|so it reads|so that it says|into} %|{make|have|let} @ {say|say|read} %|@ {should|must|needs to|ought to|has to} {say|read} %|{rename|retitle|reword|rewrite|relabel|correct|fix|retype|rephrase|revise} @ {to|as|to say|:} %|$change the {text|words|wording|copy|content} {of|in|on} @ to %|$change @ {text|wording|copy} to %|replace the {text|words|wording} {of|in|on} @ {with|by} %|@ {:|->|=|to|becomes|should be|is now|now says} %|{use|write|put|say} % {instead of|in place of|rather than} @|use % {for|as} @|instead of @ [,] {say|write|put|use} %|overwrite @ with %|new {text|wording|copy|words} for @ {:|is} %|{update|edit} @ {with|:|to read} %|@ {is wrong|has a typo|is outdated} , {it should say|it should be|make it|change it to} %|$want @ to {say|read} %`,
  },
  up: nudge(
    '{up|up|up|upward|upwards|higher|higher up|further up}',
    `~ higher [up]|~ {further|more} up|up ~`,
    `{raise|lift} @ [up] ~|@ {is|sits} $too low`,
  ),
  down: nudge(
    '{down|down|down|downward|downwards|lower|lower down|further down}',
    `~ lower [down]|~ {further|more} down|down ~`,
    `lower @ ~|drop @ {down|lower} ~|@ {is|sits} $too high [up]`,
  ),
  leftward: nudge(
    '{left|left|left|leftward|leftwards|further left|more to the left|further to the left}',
    `~ {further|more} [to the] left|left ~`,
    `{nudge|shift|scoot|bump|inch} @ ~ to the left|@ {is|sits} too far [to the] right`,
  ),
  rightward: nudge(
    '{right|right|right|rightward|rightwards|further right|more to the right|further to the right}',
    `~ {further|more} [to the] right|right ~`,
    `{nudge|shift|scoot|bump|inch} @ ~ to the right|@ {is|sits} too far [to the] left`,
  ),
  elsewhere: {
    commands: `{move|put|place|try} @ {somewhere else|elsewhere|out of the way|in a better {place|spot}}|{move|reposition|relocate} @|find a {better|different|new} {place|spot|position} for @|$change the {position|placement|location} of @`,
    states: `somewhere else|elsewhere`,
  },
  alignLeft: align('left'),
  alignRight: align('right'),
  alignTop: align('top'),
  alignBottom: align('bottom'),
  alignCenter: {
    commands: `$center{ |-}{align|align|justify} @|align @ [to the|to|in the] $middle|align $center @|$change {the alignment of @|@ alignment} to $center|$center alignment {for|on} @`,
    states: `$center{ |-}{aligned|justified}|aligned [to the] $center`,
  },
  centerX: {
    commands: `$center @|$center @|$center @ horizontally|horizontally $center @|$center @ {on|in|across} the $canvas|{centralize|recenter|recentre} @|@ {is off|is not in the|looks off} $center|@ {isn't|is not} $centered|align @ {horizontally|centrally} [in the $middle]`,
    states: `$centered|$centered|$centered horizontally|horizontally $centered|$centered on the $canvas`,
  },
  centerY: {
    commands: `$center @ vertically [on the $canvas]|vertically {$center|align} @|align @ vertically [in the $middle]`,
    states: `vertically $centered|$centered vertically`,
  },
  bigger: {
    commands: `{enlarge|enlarge|grow|upsize|magnify|expand|embiggen} @ ~|{scale|size|blow|bump|pump} @ up ~|{scale|size|blow|bump} up @ ~|$more {the $size of @|@ $size|@'s $size} ~|$more {the $size of @|@ $size} ~|increase @ ~|@ $is $too {small|small|tiny|little}|{bigger|larger} [$size|$font] {for|on} @|give @ a {bigger|larger} {$size|$font}|make {the $size of @|@ $size|@ $font} ~ {bigger|larger}|@ {isn't|is not} {big|large} enough|i can {barely|hardly} {see|read} @|resize @ [to be] ~ {bigger|larger}|make @ {stand out more|pop|easier to read|more visible|more legible|louder}|give @ more {presence|impact|size|emphasis}|@ {gets lost|is hard to read|is barely legible} [, make it bigger]|{supersize|maximize|inflate|amplify|upscale} @`,
    states: `~ bigger|~ bigger|~ bigger|~ larger|~ larger|{big|large|huge|massive|enormous|giant}|~ more {prominent|noticeable}|{bigger|larger} ~`,
  },
  smaller: {
    commands: `{shrink|shrink|shrink|downsize|reduce|minimize|decrease} @ ~|{scale|size|shrink|knock} @ down ~|{scale|size} down @ ~|$less {the $size of @|@ $size|@'s $size} ~|$less {the $size of @|@ $size} ~|@ $is $too {big|big|large|huge|dominant}|smaller [$size|$font] {for|on} @|give @ a smaller {$size|$font}|make {the $size of @|@ $size|@ $font} ~ smaller|@ takes up too much {space|room}|@ is {overpowering|overwhelming|oversized|shouting}|{downscale|minimise|compact} @|{take|bring} @ down a {size|few sizes}|resize @ [to be] ~ smaller`,
    states: `~ smaller|~ smaller|~ smaller|~ smaller|{small|tiny|tinier|little|mini}|~ {less prominent|more compact|less big}|smaller ~|not {so|as} {big|large}`,
  },
  wider: {
    commands: `{widen|stretch|extend|lengthen|broaden} @ ~|$more {the width of @|@ width} ~|@ $is $too narrow|stretch @ {horizontally|sideways|out}`,
    states: `~ wider|~ wider|~ {longer|broader}|wide`,
  },
  narrower: {
    commands: `{narrow|squeeze} @ ~|$less {the width of @|@ width} ~|@ $is $too wide`,
    states: `~ narrower|~ narrower|~ {less wide|slimmer|skinnier}|narrow`,
  },
  taller: {
    commands: `$more {the height of @|@ height} ~|stretch @ vertically ~|heighten @`,
    states: `~ taller|~ taller|tall`,
  },
  shorter: {
    commands: `$less {the height of @|@ height} ~|@ $is $too {tall|long}|{shorten|squash} @ ~`,
    states: `~ shorter|~ shorter|~ {less tall|flatter}`,
  },
  fullWidth: {
    commands: `{stretch|extend|run} @ {across the [whole] $canvas|edge to edge|to [the] full width}|{make|have|let} @ {span|fill} the [whole|full|entire] width`,
    states: `full{ |-}width|as wide as the $canvas|edge to edge`,
  },
  double: {
    commands: `double {@|the $size of @|@ $size|@ in size}`,
    states: `twice {as big|as large|the size}|double [the] size|two times {bigger|larger}`,
  },
  half: {
    commands: `halve {@|the $size of @|@ $size}|{shrink|reduce|cut|scale} @ {by|to|in} half`,
    states: `half {as big|as large|the size|size|its size}`,
  },
  sized: {
    commands: `$change {the $size of @|@ $size|@'s $size} to %|{resize|scale|set|size|shrink|enlarge|increase|reduce} @ to %|@ $size [:|=] %|$size % {for|on} @|use [a] % {$font|$size} {for|on} @`,
    states: `%|%|$size %|% in size|at %`,
  },
  sizeOf: {
    commands: `match {the $size of @|@ $size} {to|with} ^|give @ $same $size as ^|resize @ to match ^`,
    states: `$same $size as ^|as {big|large|small} as ^`,
  },
  colored: {
    commands: `$change {the $color of @|@ $color|@'s $color} to %|$change {the $color of @|@ $color} to %|$change @ {to|to|into} %|{recolor|recolour|color|colour|paint|tint|dye|repaint|shade} @ [in|to|with] %|fill @ {with|in} %|$use % {for|on|as the $color of} @|give @ a % {$color|$color|look}|% [$color] {for|on} @|@ $color [:|=|to|should be] %|make {the $color of @|@ $color} %|$change @ {font|text} {color|colour} to %|{put|try|do|show me|see|write} @ in %|apply % to @|go % {with|on|for} @|$change {the $color of @|@ $color} for %|{swap|replace} {the $color of @|@ $color} {with|for} %|$change @ to a [nice] {% $color|shade of %}`,
    states: `%|%|%|%|%|%|in %|in %|{% $color|a [nice] shade of %|{colored|coloured} %|all %|solid %|more %|a nice %}`,
  },
  lighter: {
    commands: `{lighten|lighten|brighten} [up] @ ~|{lighten|brighten} @ up|@ $is $too dark|{$use a lighter $color {for|on} @|give @ a lighter $color|make {the $color of @|@ $color} ~ lighter}`,
    states: `~ lighter|~ lighter|~ {brighter|paler|less dark}|a lighter $color`,
  },
  darker: {
    commands: `{darken|darken|deepen} @ ~|@ $is $too {light|bright|pale}|{$use a darker $color {for|on} @|give @ a darker $color|make {the $color of @|@ $color} ~ darker}`,
    states: `~ darker|~ darker|~ {deeper|less bright}|dark|a darker $color`,
  },
  otherColor: {
    commands: `{recolor|recolour|repaint} @|$change {the $color of @|@ $color|@'s $color}|$use {a different|another|a new|some other|a better} $color {for|on} @|give @ {a different|another|a new} $color|i {don't like|hate} the $color of @|{different|other|new} {colors|colours|$color} for @`,
    states: `[in] {a different|another|some other} $color|more {colorful|colourful}`,
  },
  colorOf: {
    commands: `match {the $color of @|@ $color} {to|with} ^|give @ {$same $color as|the $color of} ^|use {the $color of ^|^'s $color} {for|on} @|$change {the $color of @|@ $color} to match ^|{color|colour} @ {like|to match} ^`,
    states: `[in] $same $color as ^|the $color of ^`,
  },
  bold: {
    commands: `{bold|bold|embolden|thicken|boldface|beef up} @|$more {the [font] weight of @|@ [font] weight|the thickness of @}|$use [a] {bold|heavier|bolder} [weight|$font] {for|on} @|$change @ [weight|$font] to bold|{put|set|write} @ in bold|@ $is $too thin|give @ more weight`,
    states: `bold|bold|bold|bold|in bold|~ {bolder|bolder|heavier|thicker|fatter|stronger|chunkier}|{heavy|thick|bolded|boldface|extra bold|semibold|bold weight}`,
  },
  regular: {
    commands: `{unbold|un-bold|debold} @|{remove|take off|turn off|drop|lose} [the] bold {from|on} @|$change @ [weight] to {regular|normal} [weight]|@ {shouldn't|should not} be bold|@ $is $too {bold|heavy}|$use [a] {regular|normal} weight {for|on} @`,
    states: `regular|{regular|normal|book} weight|{not|less|non|no longer} bold|unbolded`,
  },
  thin: {
    commands: `$less {the [font] weight of @|@ [font] weight|the thickness of @}|$use a {light|lighter|thin|thinner} {weight|$font} {for|on} @|thin out @|@ $is $too thick`,
    states: `thin|~ thinner|~ thinner|{light|lighter} weight|lightweight|finer`,
  },
  italic: {
    commands: `{italicize|italicise|italic|slant} @|{put|set|write} @ in {italic|italics}|$change @ [$font] to {italic|italics}|$use {italic|italics} {for|on} @`,
    states: `italic|italic|italic|italics|in italics|{italicized|italicised|slanted|oblique}`,
  },
  upright: {
    commands: `{unitalicize|un-italicize} @|{remove|turn off|drop|lose} [the] {italic|italics} {from|on} @|@ {shouldn't|should not} be italic`,
    states: `{not|non|no longer} italic|upright|no italics|roman`,
  },
  upperCase: {
    commands: `{uppercase|upper-case|capitalize|capitalise|all caps} @|{put|set|write} @ in {caps|all caps|capitals|uppercase|capital letters}|$change @ to {uppercase|upper case|all caps|capitals|caps}|$use {caps|capitals|uppercase} {for|on} @`,
    states: `uppercase|uppercase|upper case|[in] all caps|all-caps|[in] {caps|capitals|capital letters|block letters}|all {uppercase|capitals}`,
  },
  lowerCase: {
    commands: `{lowercase|lower-case} @|{put|set|write} @ in {lowercase|lower case|small letters}|$change @ to {lowercase|lower case}|{remove|lose|turn off} the {caps|capitals} {from|on} @`,
    states: `lowercase|lowercase|lower case|{all|in} lowercase|no caps`,
  },
  titleCase: {
    commands: `{capitalize|capitalise} {each|every} word {of|in} @|$change @ to title case|$use title case {for|on} @`,
    states: `[in] title case`,
  },
  ...Object.fromEntries(Object.entries(FONT_KIND_NAMES).map(([kind, names]) => [kind, fontKind(names)])),
  otherFont: {
    commands: `$change {the $font {of|on|for} @|@ $font|@'s $font}|$change {the font {of|on|for} @|@ font}|$use {a different|another|a new|some other|a better|a nicer} $font {for|on} @|give @ {a different|another|a new} $font|i {don't like|hate} the $font {of|on} @|{different|other|new} {fonts|$font} {for|on} @|@ needs {a different|another|a new} $font|$change {the $font of @|@ $font} to something {else|different}`,
    states: `[in] {a different|another|some other} $font`,
  },
  fontNamed: {
    commands: `$change {the $font {of|on|for} @|@ $font|@'s $font} to %|$change {the font of @|@ font} to %|$use {the $font %|% $font|the % $font} {for|on} @|@ $font [:|=|should be] %|{set|put|write} @ in {the % $font|the $font %}|make {the $font of @|@ $font} %`,
    states: `[in] {% $font|the $font %|$font %}`,
  },
  fontOf: {
    commands: `match {the $font of @|@ $font} {to|with} ^|give @ {$same $font as|the $font of} ^|use {the $font of ^|^'s $font|$same $font as ^} {for|on} @|$change {the $font of @|@ $font} to match ^`,
    states: `[in] $same $font as ^`,
  },
  rounded: {
    commands: `{round|round off|soften|curve} {the corners {of|on} @|@ corners|@'s corners}|round @ [off]|give @ {rounded|round|softer} {corners|edges}|$more the [corner|border] radius {of|on} @|add {rounded corners|a corner radius} to @`,
    states: `rounded|~ {rounder|more rounded}|round|pill{ |-}shaped|with rounded corners`,
  },
  sharp: {
    commands: `{square off|sharpen} the corners {of|on} @|give @ {sharp|square} {corners|edges}|remove the {rounded corners|rounding|corner radius} {from|on} @`,
    states: `{not|less} rounded|with {sharp|square} corners|squared off`,
  },
  faded: {
    commands: `{fade|dim|mute} @ ~|{fade|tone} @ {out|back|down} ~|$less {the opacity of @|@ opacity} ~|$more {the transparency of @|@ transparency}`,
    states: `~ more {transparent|subtle}|{semi-transparent|translucent|see-through|transparent|faded|fainter|less opaque}`,
  },
  opaque: {
    commands: `$more {the opacity of @|@ opacity}|remove the transparency {from|of} @|@ $is $too {faint|transparent}`,
    states: `[fully|more] opaque|{less|not} transparent|full opacity`,
  },
  opacity: {
    commands: `{$change|lower|reduce} {the opacity of @|@ opacity|@'s opacity} to %|@ opacity %|fade @ to %`,
    states: `[at] % opacity|% opaque|opacity %`,
  },
  rotated: { commands: `{rotate|rotate|tilt|spin|angle} @ [by] %`, states: `{rotated|tilted} [by] %` },
  tilted: {
    commands: `{rotate|tilt|angle} @ ~|put @ {at|on} an angle`,
    states: `tilted|rotated|angled|diagonal|at an angle`,
  },
  straight: {
    commands: `{straighten|unrotate|level} [out] @|{remove|reset} the {rotation|tilt} {of|on|from} @|@ $is crooked`,
    states: `straight|level|not {tilted|rotated}`,
  },
  looseLetters: {
    commands: `$more {the {letter spacing|tracking|kerning} {of|on|in} @|@ {letter spacing|tracking}} ~|{space|spread|track} out {the letters {of|in} @|@}|add [some] {letter spacing|tracking} to @`,
    states: `[more] spaced out|with {more|wider|looser} {letter spacing|tracking}`,
  },
  tightLetters: {
    commands: `{$less|tighten} {the {letter spacing|tracking|kerning} {of|on|in} @|@ {letter spacing|tracking}} ~|bring the letters {of|in} @ closer [together]`,
    states: `with {less|tighter} {letter spacing|tracking}`,
  },
  looseLines: {
    commands: `{$more|loosen|open up} {the {line spacing|line height|leading} {of|on|in} @|@ {line spacing|line height|leading}} ~`,
    states: `with {more|looser} {line spacing|leading|line height}`,
  },
  tightLines: {
    commands: `{$less|tighten} {the {line spacing|line height|leading} {of|on|in} @|@ {line spacing|line height|leading}} ~`,
    states: `with {less|tighter} {line spacing|leading|line height}`,
  },
}

/** For a value that is known to be a font without the word being said. */
export const KNOWN_FONT: EditWording = {
  commands: `$change @ to %|$use % {for|on} @|{set|put|write} @ in %|% {for|on} @|@ should use %`,
  states: `%|in %`,
}

export const REPLACE_PICTURE = `{replace|swap|switch|exchange} @ {with|for} {a|an|a $picture of a|a photo of a|a $picture of|one of a|an illustration of a} %|$change @ to {a|a $picture of a|show a|a photo of} %|@ should show [a] %`

/** Moving to a place. `%` is the place. */
export const MOVES = `$move @ %|$move @ %|$move @ %|move @ %|move @ %|@ %|@ {should|needs to|has to|could|must} {go|be|sit|move|live} %|@ {goes|belongs} %|$want @ [to be|to go|moved] %|{can|could} @ {go|be|sit} %|@ would {look|be|work} better %|move @ so {it's|it is|it sits} %`

/** Aligning with another layer. `%` is the edge. */
export const LINE_UP = {
  edge: `%{ |-}align @ {with|to} ^|align @ [to the|on the] % {with|to} ^|align the % {edge|side|edges} of @ {with|to} ^|{align|line up} @ {with|to} the % {edge|side} of ^|make @ {flush %|% aligned} with ^|line up the % edges of @ and ^`,
  center: `$center @ {with|to|on|relative to|against} ^|$center{ |-}align @ {with|to} ^|align @ {with|to} the $middle of ^|align the $center of @ with ^`,
  any: `align @ {with|to} ^|line @ up with ^|line up @ {with|and} ^|make @ {line up|align|aligned|flush|level} with ^|@ should {line up|align|be aligned} with ^`,
}

/** Asking for a state. `%` is the state. */
export const STATE_FRAMES = `$make @ %|make @ %|make @ %|make @ %|make @ %|@ %|@ %|@ $should %|@ $should %|$want @ [to be] %|{can|could} @ be %|@ {:|,|->} %|make @ {look|appear|go} %|{how|what} about [making] @ %|try [making] @ %|{mind|consider} making @ %|what if @ {was|were} %|% @|% @|% {for|on} @|$change @ {to be|so it's|so it is|so that it looks} %`

/** Naming the layer first, so that the request itself says "it". */
export const TOPIC_FIRST = `{take|grab|find|select|look at} @ and|{for|on|with|about|as for|regarding} @ ,|@ {:|,}|see @ ,|@ $is {off|wrong|odd|dull|boring|weak|lost|not right|bad} {,|so|.}|i {don't like|am not sure about|hate} @ {,|.}`

/** Asking for a state with no layer named, as a follow-up does. */
export const BARE_FRAMES = `%|%|%|%|%|now %|now %|{make|go|try|maybe|and|but|also|still|ok|no ,|actually|same but|again but|same thing but|more like|i meant|let's try|how about|what about} %`

export const AMOUNTS = {
  slightly: `a bit|a bit|a little|a little|slightly|slightly|a touch|a tad|a little bit|{a smidge|a hair|just a bit|a notch|somewhat|a tiny bit|a fraction|just a little|marginally|a shade}`,
  much: `much|a lot|a lot|way|{far|significantly|considerably|loads|a whole lot|quite a bit|a fair bit|a good bit|noticeably|massively|a good deal|dramatically|substantially|lots}`,
  none: `|||||||||||{even|some|still|more}`,
}
