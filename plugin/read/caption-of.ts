const MAX_LENGTH = 80
// What Figma, cameras and stock sites call a layer when nobody has named it.
const UNNAMED =
  /^(frame|group|rect(angle)?|ellipse|oval|vector|path|shape|image|img|dsc|photo|bitmap|layer|component|instance|union|subtract|intersect|exclude|mask( group)?|clip path group|screen ?shot.*|untitled|unsplash.*|copy|g)?$/i

/** A layer's name as a caption, if it says what the picture shows. */
export function captionOf(name: string): string | undefined {
  const words = name
    .replace(/\.(png|jpe?g|gif|webp|svg|heic)\b/i, '')
    .split(/[\s_/:=,-]+/)
    .filter((word) => word && !/\d/.test(word))
    .join(' ')
  return UNNAMED.test(words.replace(/ copy$/i, '')) ? undefined : words.slice(0, MAX_LENGTH)
}
