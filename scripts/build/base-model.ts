import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { BASE_FOLDER } from '../../model/cli/weights-folder'
import { readConfig } from '../../model/network/config'
import { HUB_URL } from '../../model/pretrained/hub-files'
import { keyOf } from '../../model/pretrained/prepared-copy'
import type { BaseInfo } from '../../ui/build-info'
import type { Sources } from './engine-files'

export interface BaseOptions {
  /** A package to offer in place of `model/weights/base`. */
  baseModel?: string
  /** A mirror of the model hub. */
  hubUrl?: string
}

/** What the engine page serves of `base`, and knows about it. */
export async function readBaseModel({ baseModel, hubUrl = HUB_URL }: BaseOptions) {
  const folder = baseModel ?? BASE_FOLDER
  if (!baseModel && !existsSync(folder)) return undefined
  const [config, adapter, notice] = ['config.json', 'adapter.safetensors', 'NOTICE.md'].map((name) =>
    join(folder, name),
  )
  const { pretrained } = readConfig(await readFile(config!))
  if (!pretrained) throw new Error(`The model in ${folder} was not tuned from a hub model, so it cannot be base.`)
  const sources: Sources = { 'weights/base/config.json': config!, 'weights/base/adapter.safetensors': adapter! }
  const info: BaseInfo = { pretrained, hubUrl, key: keyOf(pretrained, await readFile(adapter!)) }
  return { sources, info, notices: [notice!].filter(existsSync) }
}
