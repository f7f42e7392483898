// Model-written requests that the engine cannot carry out. `@` is a layer.

export const REFUSALS = [
  `{animate|animate|blur|blur|sharpen|pixelate|emboss|bevel|warp|distort|skew|bend|curve|mirror|flip|invert|crop|mask|trace|vectorize|rasterize|retouch|denoise|compress|extrude|engrave|photoshop|smudge|liquify|desaturate} @`,
  `{duplicate|copy|clone|group|ungroup|lock|unlock|merge|flatten|detach|select|export|download|inspect|bookmark|tag} @`,
  `{make|have|let} @ {spin|bounce|blink|flash|pulse|wiggle|dance|glow|sparkle|shimmer|rotate forever|fade in [slowly|on load]|slide in|fly in|scroll|move on hover|play music|sing|talk|explode|loop}`,
  `make @ {3d|3d|three dimensional|animated|interactive|clickable|responsive|blurry|blurred|glossy|metallic|neon|a link|a component|a gif|a video|a hyperlink|editable|draggable|accessible|wavy|curved|sticky|rhyme}`,
  `{$add|apply} {a|an|some} {animation|transition|hover {effect|state}|drop shadow|shadow|inner shadow|blur|gaussian blur|motion blur|glow|filter|sepia filter|texture|grain|noise|reflection|3d effect|parallax effect|bevel|blend mode|mask|hyperlink|interaction|click action|confetti animation} [{to|on} @]`,
  `give @ a {drop shadow|shadow|glow|blur|texture|3d look|reflection|hover state}`,
  `{$add|embed|play|record|upload|attach} {a|some|the} [background] {video|video clip|music|sound|sound effect|audio|song|soundtrack|voiceover|gif|animated gif|podcast|movie}`,
  `{$add|embed} a [working|live|interactive|real] {qr code|barcode|table|spreadsheet|pie chart|bar chart|graph|form|carousel|slideshow|countdown timer|dropdown|comment|new page|new slide|second page|new frame|prototype link|google map|database|poll|widget}`,
  `{translate|translate|localize|localise} {@|@|everything|this|the $canvas} [{to|into|in} {spanish|french|german|japanese|chinese|italian|arabic|english|portuguese|korean|russian|dutch|hindi}]`,
  `{export|export|save|download|render|convert|output|print} {this|it|the $canvas|the file|everything|@} [{as|to|into|in} [a] {pdf|pdf|png|jpg|jpeg|svg|gif|video|mp4|html|css|code|react|powerpoint|word document|zip|cmyk|website}]`,
  `{send|email|share|post|publish|upload|tweet|mail|forward|present|submit|schedule|fax|sync} {this|it|the $canvas|the file|my work} [{to|with|on} {my boss|the client|the team|instagram|facebook|slack|twitter|linkedin|the printer|the web|dropbox|my mom|marketing|everyone}]`,
  `{undo|redo|revert|go back|start over|cancel|stop|quit|close|exit|refresh|reload|restart|save|print|help|log out|sign in|zoom in|zoom out|reset} [that|it|the last {change|step}|the plugin|my changes|the file]`,
  `{spell check|spellcheck|proofread|summarize|summarise|explain|describe|review|critique|rate|analyze|analyse|read out|read aloud|count the words in|check the {spelling|grammar|contrast} {of|in}|fix the {typos|grammar|spelling} in|measure} {@|this|the $canvas|everything}`,
  `{remove|erase|cut out|delete} the {background {from|of} the {photo|image|picture}|{person|people|watermark|wrinkles|red eye} {from|in} the {photo|image|picture}}`,
  `make the {person|man|woman|model|dog} in the {photo|picture} {smile|younger|older|look left|wave}`,
  `what {font|color|colour|size} is @|what is the {font|color|size} of @|is @ {bold|centered|red|big enough}|how many {words|letters} {are in|has} @`,
  `make the {photo|picture|image} {black and white|grayscale|sepia|sharper|high resolution|look vintage|move}`,
  `{what|which} {font|color|colour|size|typeface} {is|should i use for|did you use for} @|how {big|wide|old|good} is @|{why|where|what} is @ [here|there]|{is|does} @ {look good|readable|too much|ok|work}|who {made|designed|wrote} @`,
  `what {do you think [of this|about the $canvas]|can you do|time is it|day is it|is the {weather|time|capital of france|meaning of life} [like|today|tomorrow]|is this|should i {do|eat|cook}|does this mean|are you}|what's {the weather [like|today]|up|your name|two plus two|for {lunch|dinner}|the time|new}`,
  `{who|how|where} are you|how {do i|can i|to} {export|share|use this|print|make a component|install fonts|cook rice|get started}|how {many|much} {layers|words|does it cost} [are there]|are you {an ai|a robot|there|real|sure}|do you {like it|work offline|know me}|why {not|is the sky blue}|who {won the game|is the president}`,
  `hello|hi|hey|hi there|hello there|good {morning|evening|night|job|work}|thanks|thank you [so much]|ok|yes|no|maybe|lol|hmm|test|testing|nice|cool|bye|never mind|nothing|i love it|i hate it|this is {ugly|great|boring|terrible}|wow|please|oops`,
  `{tell me|sing me|sing|write me|read me|recite} a {joke|story|poem|song|secret|novel|fun fact|haiku|limerick|speech} [about {autumn|love|cats|design|the sea}]|write {an essay|a blog post|some code|a python script|my resume|a cover letter|an email to my boss}`,
  `{order|buy|book|cook|bring|get|make|find} {me|us} {a|some} {pizza|coffee|sandwich|flight|taxi|hotel|lunch|table|ticket}|{order|book|buy} {a|some} {pizza|flight|taxi|prints|copies|domain|meeting}|{call|text|remind|phone|ask|invite} {my mom|me later|the client|my boss|the team}|set {a timer|an alarm|a reminder}|{search|google|browse|look up} [the web for] {recipes|the news|trends|competitors}|{calculate|solve|do} my {taxes|homework|budget}|{open|launch|install|update} {photoshop|a new file|the settings|figma|a plugin|spotify}|turn {off|on} the {lights|grid|rulers|wifi}`,
  `{resize|convert|adapt|reformat|change|crop} the {canvas|frame|page|artboard|whole design} {for|to|into} {instagram|a story|a4|landscape|portrait|mobile|print|square format|tiktok}`,
  `{create|set up|build|generate|apply|use|turn on} [a|an] {auto layout|prototype|component|design system|style guide|variant|dark mode version|layout grid|constraints|variables|mockup|whole website|app|presentation|mobile version}|{rename|organize|sort|reorder|clean up|tidy} {the|my|all} {layers|files|pages}`,
  `{bring|send|move} @ {to [the] front|to [the] back|forward|backward|to another {page|file|frame}}|{link|connect|hook up} @ to {the next {page|screen}|our website|a database|the checkout}|turn @ into {a component|a video|an animation|a gif|code|a 3d model}|{swap|switch} the {positions|places} of @ and @|{wrap|curve|bend} @ {around|along} a {path|curve|circle}`,
  `make {it|this|the $canvas|everything} {better|beautiful|prettier|perfect|go viral|more {professional|exciting|premium|fun}|less {boring|ugly}|look expensive}|{fix|improve|redesign} {it|this|everything|the $canvas}|do {something|your thing|magic}`,
]

export const JOINS = `and|and|and then|, then|, and|, also|and also|. then|;|plus`
