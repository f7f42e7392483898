import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Config, Pretrained } from '../../network/config'
import { runPython } from '../python'

export interface HubModel {
  /** Where its files are on this machine. */
  folder: string
  shape: Omit<Config, 'format' | 'pretrained' | 'writes'>
  source: Pretrained
}

/** Downloads a hub model, or takes it from a folder. A run keeps the one that it started with. */
export function findPretrained(name: string, run: string): HubModel {
  const file = join(run, 'pretrained.json')
  const read = (): HubModel => JSON.parse(readFileSync(file, 'utf8'))
  if (!existsSync(file) || !existsSync(read().folder))
    runPython('model.training.language.pretrained', [existsSync(name) ? resolve(name) : name, file])
  return read()
}
