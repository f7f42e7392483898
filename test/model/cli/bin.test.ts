import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, expect, test } from 'vitest'
import { sample } from '../markup/samples'

const BIN = fileURLToPath(new URL('../../../model/cli/bin.js', import.meta.url))
const cwd = mkdtempSync(join(tmpdir(), 'markupdm-'))
afterAll(() => rmSync(cwd, { recursive: true }))

const run = (...argv: string[]) =>
  spawnSync(process.execPath, [BIN, ...argv, '--out', 'out'], { cwd, encoding: 'utf8' })
const masked = sample('clean').replace('y="300"', 'y="[MASK]"')
for (const name of ['a.svg', 'b.svg']) writeFileSync(join(cwd, name), masked)
writeFileSync(join(cwd, 'other.svg'), sample('figma'))

test('the real model fills a mask the same way whatever the name, and whatever came before', () => {
  const { status, stderr } = run('a.svg', 'absent.svg', 'other.svg', 'b.svg', '--count', '2')
  expect([status, stderr]).toEqual([1, expect.stringContaining('absent.svg: There is no such file.')])
  const [a1, a2, b1, b2] = ['a.1', 'a.2', 'b.1', 'b.2'].map((name) =>
    readFileSync(join(cwd, 'out', `${name}.svg`), 'utf8'),
  )
  expect(a1!.replace(/y="[\d.]+"(?= fill="#775533")/, 'y="[MASK]"')).toBe(masked)
  expect(a2).not.toBe(a1)
  expect([b1, b2]).toEqual([a1, a2])
})

test.each([
  ['nowhere', /not small, base or a folder/],
  ['.', /cannot be loaded/],
])('--model %s is a plain error', (model, message) => {
  const { status, stderr } = run('a.svg', '--model', model)
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]])
})

test('--diagnose times the model that is there, and downloads none', () => {
  const env = { ...process.env, MARKUPDM_CACHE: join(cwd, 'cache') }
  const { status, stdout } = spawnSync(process.execPath, [BIN, '--diagnose'], { cwd, env, encoding: 'utf8' })
  const rows = stdout.split('\n').filter((line) => line.includes('WASM'))
  expect([status, rows]).toEqual([0, [expect.stringMatching(/^\| small · WASM · 1 thread( \| +[1-9]\d*){4} \|$/)]])
})
