import { closeSync, openSync, writeSync } from 'node:fs'
import { describeSpots, SPOT_COLUMNS } from '../../gaps/describe-spots'
import { canHold, GUESS_KINDS, type GuessKind } from '../../gaps/gap-finder'
import { layoutOf } from '../../gaps/layout'
import { proposeSpots } from '../../gaps/propose-spots'
import { boundsOf } from '../../markup/bounds-of'
import { intersectionOverUnion } from '../../markup/box'
import type { Box, Design, Element } from '../../markup/design'
import type { Random } from '../../random'
import { drawBackdrop } from '../../spatial/backdrop'
import { chooseLayers } from '../../tokenizer/scene'
import type { Sample } from '../data/sample'
import { choiceOf } from '../eval/missing-element'
import { anyElement, drawProbes } from '../eval/suite'

// train.py reads each spot as bytes of 1/32: its columns, its overlap, the true kind, whether it is for text, and a correction.
const SPOTS = 160
const TRUTH_COLUMNS = 4
const BYTE_SCALE = 32
/** Spots that overlap the truth this much are all kept, up to `MOST_NEAR`. The others are sampled. */
const NEAR = 0.2
const MOST_NEAR = 40

interface Removal {
  design: Design
  kind: GuessKind
  box: Box
}

/** Writes `count` designs that each lack an element, as a sample of their spots and how well each matches it. */
export function writeRemovals(file: string, nextSample: () => Sample, count: number, random: Random): void {
  const out = openSync(file, 'w')
  for (let made = 0; made < count; made++) {
    const removal = removeFrom(nextSample(), random)
    const rows = removal && describeRemoval(removal, random)
    if (rows) writeSync(out, rows)
  }
  closeSync(out)
}

function removeFrom(sample: Sample, random: Random): Removal | undefined {
  const { design, roles } = sample
  const all = drawProbes({ random, limit: Infinity, rounds: Infinity }, [sample], anyElement)
  // Work in progress lacks more than one element, and at first nearly all.
  const several = random.chance(0.2) ? Math.max(1, all.length - random.integer(0, 2)) : random.integer(2, 4)
  const removed: Element[] = all.slice(0, random.chance(0.18) ? several : 1).map(({ element }) => element)
  const [element] = removed
  if (!element) return undefined
  const label = design.elements[design.elements.indexOf(element) + 1]
  const isButton = roles[element.id] === 'button' && label?.kind === 'text' && random.chance(0.6)
  if (isButton) removed.push(label)
  return {
    design: { ...design, elements: design.elements.filter((other) => !removed.includes(other)) },
    kind: isButton ? 'button' : choiceOf(element),
    box: boundsOf(element),
  }
}

function describeRemoval({ design, kind, box }: Removal, random: Random): Int8Array | undefined {
  const layout = layoutOf(design, chooseLayers(design, []), drawBackdrop(design))
  const spots = proposeSpots(layout)
    .map((spot) => ({ spot, overlap: canHold(spot[0], kind) ? intersectionOverUnion(spot[0].box, box) : 0 }))
    .sort((a, b) => b.overlap - a.overlap)
  const near = spots.slice(0, MOST_NEAR).filter(({ overlap }) => overlap >= NEAR)
  if (!near.length) return undefined
  const far = random.shuffle(spots.slice(near.length)).slice(0, SPOTS - near.length)
  // Each sampled spot stands for those that were left out, so the softmax stays unbiased.
  const correction = Math.log((spots.length - near.length) / far.length)
  const kept = [...near, ...far]
  const columns = describeSpots(
    layout,
    kept.map(({ spot }) => spot),
  )
  const bytes = new Int8Array(SPOTS * (SPOT_COLUMNS + TRUTH_COLUMNS))
  let at = 0
  const put = (value: number) => (bytes[at++] = Math.max(-127, Math.min(127, Math.round(value * BYTE_SCALE))))
  kept.forEach(({ spot, overlap }, row) => {
    columns.subarray(row * SPOT_COLUMNS, (row + 1) * SPOT_COLUMNS).forEach(put)
    ;[overlap, GUESS_KINDS.indexOf(kind), Number(canHold(spot[0], 'text')), row < near.length ? 0 : correction].forEach(
      put,
    )
  })
  return bytes
}
