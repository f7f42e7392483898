import { adds } from '../checks'
import { phrasings } from '../scene'
import { placed, type Where } from './add-shapes'

/** The picture must have pixels and be captioned with its subject. Whether the pixels show it is not judged here. */
const picture =
  (name: string) =>
  (subject: RegExp, lines: string, where: Where = {}) =>
    phrasings(
      `add ${name}`,
      (scene) => {
        const isPlaced = placed(scene, where)
        return adds(
          'image',
          ({ href, caption = '' }, box) => !!href && subject.test(caption.toLowerCase()) && isPlaced(box),
        )
      },
      lines,
    )

const illustration = picture('an illustration')
const icon = picture('an icon')
const photo = picture('a photo')

export const ADD_PICTURES = [
  illustration(/rocket/, `add an illustration of a rocket`),
  illustration(/cat/, `draw a cat`),
  illustration(/cake/, `birthday cake illustration`),
  illustration(/tree|palm/, `can we get a little palm tree graphic`),
  illustration(/balloon/, `add some balloons`),
  illustration(/pizza/, `ilustration of a pizza slice`),
  illustration(/sun/, `put a cartoon sun in the top right`, { region: 'top right' }),
  illustration(/flower|blossom/, `flower drawing, bottom left corner`, { region: 'bottom left' }),
  illustration(/trophy/, `I'd love a trophy sticker on this`),
  illustration(/coffee/, `add a coffee cup illustration above {headline:the title}`, { side: 'above' }),
  illustration(/guitar/, `needs some artwork of a guitar`),
  illustration(/bicycle|bike/, `clipart bicycle at the bottom`, { region: 'bottom' }),

  icon(/heart/, `add a heart icon`),
  icon(/star/, `star icon`),
  icon(/phone/, `put a phone icon next to {layer}`, { side: 'beside' }),
  icon(/calendar/, `small calendar icon to the left of {this:this}`, { side: 'left of' }),
  icon(/cart/, `shopping cart icon top right`, { region: 'top right' }),
  icon(/check|tick/, `can you add a checkmark symbol`),
  icon(/pin|location/, `need an icon for a location pin`),
  icon(/arrow/, `arrow icon at the bottom`, { region: 'bottom' }),
  icon(/envelope|mail/, `add an envelope icn`),
  icon(/lock/, `Please insert a lock pictogram.`),
  icon(/bulb/, `light bulb icon above {headline:the heading}`, { side: 'above' }),
  icon(/clock/, `drop in a simple clock glyph`),

  photo(/beach/, `add a photo of a beach`),
  photo(/mountain/, `picture of mountains at sunrise`),
  photo(/dog/, `can you put in a photograph of a dog`),
  photo(/city|skyline/, `city skyline photo along the bottom`, { region: 'bottom' }),
  photo(/salad/, `add an image of a fresh salad on the right`, { region: 'right' }),
  photo(/laptop/, `stock shot of someone working on a laptop`),
  photo(/forest/, `forest pic`),
  photo(/shoe|sneaker/, `we need a product photo of running shoes`),
  photo(/bread/, `foto of bread on a table`),
  photo(/car/, `put a photo of a vintage car on the left`, { region: 'left' }),
  photo(/ocean|wave/, `Insert a photo showing ocean waves, please.`),
  photo(/book/, `image of a stack of books under {headline:the title}`, { side: 'below' }),
]
