import type { Survey } from '../gaps/survey-gaps'
import { composeChanges } from '../generate/compose-changes'
import type { Developed } from '../generate/develop-pictures'
import type { Job } from '../generate/prepare-job'
import type { Change } from '../markup/design'
import type { Inspector } from './inspect'
import { labelOf } from './label'
import { costOf, type Scored } from './rank'

export interface Judged extends Scored {
  /** Drawing it, if that has been done, showed nothing much wrong. */
  isSound: boolean
  /** Until it has been drawn: draws it, which can only lower its score. */
  inspect?: () => void
}

const POOR_PICTURE_COST = 2.5
const MOST_SOUND_COST = 0.75
/** For a gap, how much its chance counts, and how much the language model's liking of what was written for it. */
const GAP_WEIGHTS = { chance: 0.6, likelihood: 0.2 }

/** Scores what was written for a job. Without an inspector, drawing has no say. */
export function createJudge(job: Job, inspect?: Inspector, survey?: Survey) {
  /** A new background is a recolouring, not something to place. */
  const isNewFigure = (change: Change) =>
    change.type === 'add' &&
    (change.element.kind === 'text' ||
      change.element.width < job.design.width ||
      change.element.height < job.design.height)

  return ({ changes, source, fit, finish }: Developed, likelihood: number, variant: number): Judged => {
    // An edit's first variant is its most literal reading, and one value's variants are already in order.
    const isInOrder = job.isOneValue || (job.isInstructed && !source && !changes.some(isNewFigure))
    const merit = isInOrder
      ? -1000 * variant
      : survey
        ? GAP_WEIGHTS.chance * Math.log(survey.chanceOf(changes)) + GAP_WEIGHTS.likelihood * likelihood
        : likelihood
    const judged: Judged = {
      changes: composeChanges(job.earlier, changes),
      finish: finish && (async () => composeChanges(job.earlier, await finish())),
      label: labelOf(changes),
      source,
      score: merit - POOR_PICTURE_COST * (1 - fit),
      isSound: true,
    }
    if (inspect && !isInOrder) {
      judged.inspect = () => {
        const cost = costOf(inspect(changes))
        Object.assign(judged, { score: judged.score - cost, isSound: cost <= MOST_SOUND_COST, inspect: undefined })
      }
    }
    return judged
  }
}
