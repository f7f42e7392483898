// Needs Python, so `npm test` leaves it to `npm run test:training`.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { createEngine } from '../../../model/engine'
import { loadDecoder } from '../../../model/network/decoder'
import { serializeDesign } from '../../../model/markup/serialize-design'
import { LOSSES, type Loss } from '../../../model/training/language/write-examples'
import { hubConfig, hubFiles } from '../network/tiny-base'
import { poster } from '../poster'
import { parquet } from './data/crello-file'
import { temporaryFolder } from './data/temporary-folder'

const folder = mkdtempSync(join(tmpdir(), 'markupdm-train-'))
afterAll(() => rmSync(folder, { recursive: true }))

const TINY = '--shape tiny --no-bfloat16 --scorer-designs 12 --rate 0.02'.split(' ')

function train(run: string, options: string): string {
  const args = ['run', '-s', 'train', '--', '--run', join(folder, run), ...TINY, ...options.split(' ')]
  return execFileSync('npm', args, { encoding: 'utf8' })
}

/** The last training loss that a run reported. */
const lossOf = (log: string, topic: Loss = 'document') =>
  parseFloat(log.split('\nstep ').at(-1)!.split(`${topic} `)[1]!)

const heldOutLossOf = (log: string) => parseFloat(log.split('held out: document ').at(-1)!)

/** The mean loss of the exported, packed model in onnxruntime, over the first documents of a run's last examples. */
async function exportedLoss(run: string, topic: Loss, pretrainedFolder?: string): Promise<number> {
  const runtime = await nodeRuntime({ modelFolder: join(folder, run, 'model'), pretrainedFolder, threads: 1 })
  const decoder = await loadDecoder(runtime, runtime.model)
  const values = new Int32Array(new Uint8Array(readFileSync(join(folder, run, 'examples.bin'))).buffer)
  const { heads } = JSON.parse(readFileSync(join(folder, run, 'round.json'), 'utf8')) as {
    heads: [number, number][]
  }
  const losses: number[] = []
  for (let at = 0, after = 0; losses.length < 2500 && at < values.length; at += 7) {
    const [token, first, second, place, branch, target, own] = values.subarray(at, at + 7)
    if (branch) continue
    if (!place) after = await decoder.readPrefix([])
    const [start, end] = heads.find(([, end]) => target! < end)!
    const wanted = Array.from({ length: end - start }, (_, index) => start + index)
    const { slot, logits } = (await decoder.advance([{ after, positions: [[token!, first!, second!]], wanted }]))[0]!
    after = slot
    if (target! >= 0 && LOSSES[own!] === topic)
      losses.push(Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit), 0)) - logits[target! - start]!)
  }
  return losses.reduce((sum, loss) => sum + loss) / losses.length
}

test(
  'a run learns, pauses, resumes, exports what it learned, and can be gone on from',
  { timeout: 1_800_000 },
  async () => {
    const first = train('a', '--rounds 2 --round-tokens 120000 --stop-after 1')
    const second = train('a', '--rounds 2 --round-tokens 120000 --writers 2 --passes 2')
    expect([first, second]).toEqual([
      expect.stringContaining('round 1 of 2'),
      expect.not.stringContaining('round 1 of 2'),
    ])
    expect(lossOf(second)).toBeLessThan(lossOf(first) - 1)
    expect(heldOutLossOf(second)).toBeLessThan(heldOutLossOf(first))
    const exported = await exportedLoss('a', 'document')
    expect(exported).toBeLessThan(lossOf(second) + 0.3)

    const continued = train('b', `--rounds 1 --round-tokens 20000 --from ${join(folder, 'a', 'model')}`)
    expect(Math.abs(lossOf(continued) - exported)).toBeLessThan(0.4)

    const engine = await createEngine(await nodeRuntime({ modelFolder: join(folder, 'b', 'model') }))
    await engine.read(poster)
    const { alternatives } = await engine.complete({
      task: { kind: 'fill', gaps: [{ id: 'title', fields: ['y'] }] },
      count: 4,
      seed: 1,
    })
    expect(alternatives).toHaveLength(4)
  },
)

test('two processes adapt a hub model to Crello and a folder of SVG files', { timeout: 1_800_000 }, async () => {
  vi.stubEnv('MARKUPDM_CACHE', temporaryFolder({}))
  const hub = temporaryFolder({ ...hubFiles, 'config.json': hubConfig })
  const crello = temporaryFolder({ 'train-00000-of-00001.parquet': parquet(3) })
  const svg = temporaryFolder({ 'poster.svg': serializeDesign(poster) })
  const recipe = `--pretrained ${hub} --crello ${crello} --svg ${svg} --real-share 1 --processes 2`
  const first = train('c', `${recipe} --rounds 2 --round-tokens 100000 --stop-after 1`)
  const second = train('c', `${recipe} --rounds 2 --round-tokens 100000`)
  expect(second).toContain('2 processes')
  expect(lossOf(second, 'words')).toBeLessThan(lossOf(first, 'words') - 0.1)
  const exported = await exportedLoss('c', 'words', hub)
  expect(Math.abs(exported - lossOf(second, 'words'))).toBeLessThan(0.1)

  const continued = train('d', `${recipe} --rounds 1 --round-tokens 20000 --from ${join(folder, 'c', 'model')}`)
  expect(Math.abs(lossOf(continued, 'words') - exported)).toBeLessThan(0.1)
})
