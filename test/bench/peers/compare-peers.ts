import type { Design } from '../../../model/markup/design'
import { median } from '../../../model/measure/median'
import { openEnginePage, recordWorkloads } from '../open-engine-page'
import { inLab, type Lab } from '../lab'
import { printTable } from '../table'
import { chooseSettings, type Trial } from './choose-settings'
import { COUNTS, firstOf, type Count, type Precision } from './contender'
import { installPeers, PEER_VERSIONS } from './install-peers'
import { openPeers } from './open-peers'

export interface PeerOptions {
  json?: boolean
  allSettings?: boolean
  rounds: number
}

interface Contender {
  name: string
  read(index: number): Promise<number>
  generate(index: number, count: Count): Promise<number>
}

type Times = Record<Count | 'read', number>

const OUR_PRECISION: Precision = '8-bit'
const TARGETS: Record<Count, number> = { 1: 2, 8: 4 }

export async function comparePeers(designs: Design[], options: PeerOptions): Promise<void> {
  const modules = installPeers()
  await inLab((lab) => compareIn(lab, modules, designs, options))
}

async function compareIn(
  lab: Lab,
  modules: string,
  designs: Design[],
  { json, allSettings = false, rounds }: PeerOptions,
) {
  const ours = await openEnginePage(lab)
  const workloads = await recordWorkloads(ours, designs)
  const contenders: Contender[] = [{ name: 'markupdm', read: ours.read, generate: ours.generate }]
  const trials: Trial[] = []
  const typical = workloads[workloads.length >> 1]!
  for (const entrant of await openPeers(lab, modules, allSettings)) {
    const { name, precision, page } = entrant
    const { fastest, tried } = await chooseSettings(entrant, typical, ours.predict)
    trials.push(...tried)
    if (json && precision !== OUR_PRECISION) continue
    contenders.push({
      name: json ? name : `${name}, ${precision}`,
      async read(index) {
        const times: number[] = []
        for (const setting of new Set(Object.values(fastest))) times.push(await page.read(setting, workloads[index]!))
        return Math.min(...times)
      },
      generate: (index, count) => page.generate(fastest[count], firstOf(workloads[index]!, count)),
    })
  }
  // The peers have been warmed by their trials.
  for (const count of COUNTS) await ours.generate(0, count)

  const results = await race(contenders, workloads.length, rounds)
  if (json) {
    const rounded = (times: Times) =>
      Object.fromEntries(COUNTS.map((count) => [count, Number(times[count].toFixed(1))]))
    return console.log(JSON.stringify(Object.fromEntries([...results].map(([name, times]) => [name, rounded(times)]))))
  }

  const whole = { 1: [] as number[], 8: [] as number[] }
  for (const index of workloads.keys()) {
    for (const count of COUNTS) whole[count].push((await ours.complete(index, count)).all)
  }
  const [[, own], ...peers] = [...results] as [[string, Times], ...[string, Times][]]
  const ratios = (among: typeof peers) =>
    COUNTS.map((count) => (Math.min(...among.map(([, times]) => times[count])) / own[count]).toFixed(2))
  printTable('Against peers, in milliseconds', [
    ['', 'Reading the frame', 'One alternative', 'Eight alternatives'],
    ...[...results].map(([name, times]) => [name, times.read, times[1], times[8]]),
    [
      'The faster peer at our precision ÷ markupdm',
      '',
      ...ratios(peers.filter(([name]) => name.endsWith(OUR_PRECISION))),
    ],
    ['Target', '', ...COUNTS.map((count) => TARGETS[count])],
    ['The faster peer at either precision ÷ markupdm', '', ...ratios(peers)],
    ['markupdm, the whole request', '', ...COUNTS.map((count) => median(whole[count]))],
  ])
  const lengths = workloads.flatMap(({ alternatives }) => alternatives.map(({ length }) => length))
  const versions = Object.entries(PEER_VERSIONS).map((parts) => parts.join(' '))
  console.log(
    `\n${workloads.length} designs, ${rounds} rounds. The median frame has ${median(workloads.map(({ frame }) => frame.length))} ` +
      `tokens, and the median alternative ${median(lengths)}. Chromium ${lab.browser.version()}, ${versions.join(', ')}.`,
  )
  printTable('The settings tried, on the middle design', [
    ['Peer', 'Setting', 'One', 'Eight', 'Largest difference in log-probability'],
    ...trials.map(({ peer, setting, times, difference }) => [peer, setting, times[1], times[8], difference.toFixed(3)]),
  ])
}

/** The median over designs of the median over rounds. Contenders take turns, so that the machine's moods touch all alike. */
async function race(contenders: Contender[], designs: number, rounds: number): Promise<Map<string, Times>> {
  const noTimes = () => ({ read: [] as number[], 1: [] as number[], 8: [] as number[] })
  const byDesign = contenders.map(noTimes)
  for (let index = 0; index < designs; index++) {
    console.error(`Timing design ${index + 1} of ${designs}.`)
    const byRound = contenders.map(noTimes)
    for (const [at, { read }] of contenders.entries()) byDesign[at]!.read.push(await read(index))
    for (let round = 0; round < rounds; round++) {
      for (const count of COUNTS) {
        for (const [at, { generate }] of contenders.entries()) byRound[at]![count].push(await generate(index, count))
      }
    }
    for (const count of COUNTS) byRound.forEach((times, at) => byDesign[at]![count].push(median(times[count])))
  }
  return new Map(
    byDesign.map((times, at) => [
      contenders[at]!.name,
      { read: median(times.read), 1: median(times[1]), 8: median(times[8]) },
    ]),
  )
}
