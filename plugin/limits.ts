/** A frame with more layers, or nested deeper, is refused. */
export const MAX_LAYERS = 20_000
export const MAX_DEPTH = 100

/** Only the largest texts have their lines measured by Figma. The rest are estimated from font metrics. */
export const MAX_MEASURED_TEXTS = 300
/** Only the largest pictures are exported. The rest are read as a box and a caption. */
export const MAX_EXPORTED_PICTURES = 64

/** The longer side of an exported layer, and of the frame's own picture, in pixels. */
export const ASSET_SIDE = 256
export const PICTURE_SIDE = 1024

/** Of the alternatives that a layer remembers: how many, and their stored form's bytes. */
export const MAX_REMEMBERED = 32
export const MAX_STORED_BYTES = 900_000
