export const COMMON_COLORS = `red|red|blue|blue|green|yellow|orange|purple|pink|black|white|white|grey|gray|brown|teal|navy|gold|{navy blue|sky blue|forest green|hot pink|mint green|off-white|royal blue}`

/** Fonts that people ask for, and that may not be there. */
export const FOREIGN_FONTS = `Helvetica|Arial|Times New Roman|Georgia|Futura|Comic Sans|Garamond|Verdana|Courier|Impact|Gotham|Avenir|Papyrus|Calibri|Helvetica Neue|Gill Sans|Didot`
