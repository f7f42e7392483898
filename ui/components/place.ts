import type { Box } from '../../model/markup/design'

/** CSS that places `box` in an element which stands for `outer`. */
export function place(box: Box, outer: Box) {
  const percent = (length: number, whole: number) => `${(100 * length) / whole}%`
  return {
    left: percent(box.x - outer.x, outer.width),
    top: percent(box.y - outer.y, outer.height),
    width: percent(box.width, outer.width),
    height: percent(box.height, outer.height),
  }
}
