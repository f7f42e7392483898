import { svgDataUri } from '../../../model/markup/data-uri'

export const svgOf = (body: string) =>
  svgDataUri(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${body}</svg>`)

export const disc = (color: string) => svgOf(`<circle cx="50" cy="50" r="46" fill="${color}"/>`)
