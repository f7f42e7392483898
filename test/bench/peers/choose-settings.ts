import { COUNTS, firstOf, type Count, type Workload } from './contender'
import type { Entrant } from './open-peers'

export interface Trial {
  peer: string
  setting: string
  times: Record<Count, number>
  /** The most by which a log-probability of its likeliest tokens differs from ours. */
  difference: number
}

/** For a peer in 32 bits. What it loses by rounding is reported, and not held against them. */
const MOST_DIFFERENCE = 0.02
const TRIES = 2

/** Tries each of a peer's settings, checks that it computes our model, and leaves open the fastest for each count. */
export async function chooseSettings(
  { name: peer, precision, page, settings }: Entrant,
  workload: Workload,
  predict: (prompt: number[]) => Promise<number[]>,
) {
  const prompt = [...workload.frame, ...workload.alternatives[0]!.lead]
  const ours = await predict(prompt)
  const tried: Trial[] = []
  const fastestFor = (count: Count) => tried.reduce((a, b) => (b.times[count] < a.times[count] ? b : a)).setting
  const open = new Set<string>()
  for (const [setting, options] of Object.entries(settings)) {
    await page.open(setting, options)
    open.add(setting)
    await page.read(setting, workload)
    const theirs = await page.predict(setting, prompt)
    const difference = Math.max(...theirs.map(([token, logChance]) => Math.abs(logChance - ours[token]!)))
    const times = { 1: Infinity, 8: Infinity }
    for (let attempt = 0; attempt < TRIES; attempt++) {
      for (const count of COUNTS)
        times[count] = Math.min(times[count], await page.generate(setting, firstOf(workload, count)))
    }
    console.error(
      `${peer}, ${setting}: ${Math.round(times[1])} ms for one, ${Math.round(times[8])} ms for eight, off by ${difference.toFixed(3)}.`,
    )
    tried.push({ peer, setting, times, difference })
    for (const other of open) {
      if (COUNTS.map(fastestFor).includes(other)) continue
      await page.close(other)
      open.delete(other)
    }
  }
  if (precision === '32-bit' && !tried.some(({ difference }) => difference >= 0 && difference <= MOST_DIFFERENCE)) {
    throw new Error(`${peer} does not compute our model: in no setting do its log-probabilities agree with ours.`)
  }
  return { fastest: { 1: fastestFor(1), 8: fastestFor(8) }, tried }
}
