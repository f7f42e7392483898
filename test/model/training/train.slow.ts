// Needs Python, so `npm test` leaves it to `npm run test:training`.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { createEngine } from '../../../model/engine'
import { loadDecoder } from '../../../model/network/decoder'
import { poster } from '../poster'

const folder = mkdtempSync(join(tmpdir(), 'markupdm-train-'))
afterAll(() => rmSync(folder, { recursive: true }))

const TINY = '--shape tiny --no-bfloat16 --scorer-designs 12 --rate 0.02'.split(' ')

function train(run: string, options: string): string {
  const args = ['run', '-s', 'train', '--', '--run', join(folder, run), ...TINY, ...options.split(' ')]
  return execFileSync('npm', args, { encoding: 'utf8' })
}

const lossOf = (log: string) => Number(/document (\d+\.\d+)/.exec(log)![1])

/** The mean loss of the exported, packed model in onnxruntime, over the first documents of a run's last examples. */
async function exportedLoss(model: string, examples: string): Promise<number> {
  const decoder = await loadDecoder(await nodeRuntime({ modelFolder: join(folder, model, 'model') }))
  const values = new Int16Array(new Uint8Array(readFileSync(join(folder, examples, 'examples.bin'))).buffer)
  const { heads } = JSON.parse(readFileSync(join(folder, examples, 'round.json'), 'utf8')) as {
    heads: [number, number][]
  }
  const losses: number[] = []
  for (let at = 0, after = 0; losses.length < 2500; at += 7) {
    const [token, first, second, place, branch, target, topic] = values.subarray(at, at + 7)
    if (branch) continue
    if (!place) after = await decoder.readPrefix([])
    const [start, end] = heads.find(([, end]) => target! < end)!
    const wanted = Array.from({ length: end - start }, (_, index) => start + index)
    const { slot, logits } = (await decoder.advance([{ after, positions: [[token!, first!, second!]], wanted }]))[0]!
    after = slot
    if (target! >= 0 && !topic)
      losses.push(Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit), 0)) - logits[target! - start]!)
  }
  return losses.reduce((sum, loss) => sum + loss) / losses.length
}

test(
  'a run learns, pauses, resumes, exports what it learned, and can be gone on from',
  { timeout: 1_800_000 },
  async () => {
    const first = train('a', '--rounds 2 --round-tokens 120000 --stop-after 1')
    const second = train('a', '--rounds 2 --round-tokens 120000')
    expect([first, second]).toEqual([
      expect.stringContaining('round 1 of 2'),
      expect.not.stringContaining('round 1 of 2'),
    ])
    expect(lossOf(second)).toBeLessThan(lossOf(first) - 1)
    const exported = await exportedLoss('a', 'a')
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
