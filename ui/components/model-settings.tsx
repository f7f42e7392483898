import { Button, SegmentedControl } from '@create-figma-plugin/ui'
import { useRef } from 'preact/hooks'
import { megabytes, totalBytes } from '../../model/pretrained/hub-files'
import type { PageInfo } from '../engine/api'
import type { BaseModel } from '../state/base-model'
import type { Models } from '../state/run-models'
import type { Settings } from '../state/settings'
import { Message } from './messages'

interface Props {
  settings: Settings
  change(settings: Partial<Settings>): void
  models: Models
}

const CHOICES = [
  { value: 'auto', children: 'Automatic' },
  { value: 'small', children: 'small' },
  { value: 'base', children: 'base' },
]

/** Which model is in use, and how to get, choose and remove `base`. */
export function ModelSettings({ settings, change, models }: Props) {
  const info = models.link.info.value
  const problem = models.base.problem.value
  return (
    <section>
      <h3>Model</h3>
      <p>
        <b>small</b> is built in. <b>base</b> writes better words, and takes longer.
      </p>
      {!info?.base ? (
        <p class="muted">{explainAbsence(info, settings)}</p>
      ) : info.base.isPrepared ? (
        <>
          <div class="row">
            <SegmentedControl
              options={CHOICES}
              value={settings.model}
              onValueChange={(model) => change({ model: model as Settings['model'] })}
            />
            <span class="grow" />
            <Button secondary onClick={() => models.base.remove()}>
              Remove base
            </Button>
          </div>
          <p class="muted">{explainChoice(models, settings)}</p>
        </>
      ) : (
        <GetBase base={models.base} offered={info.base} />
      )}
      {problem && <Message tone="error" text={problem} />}
    </section>
  )
}

function explainAbsence(info: PageInfo | undefined, { useEnginePage }: Settings): string {
  if (info) return 'This engine page has no base model, or the browser lets it store nothing.'
  const why = 'base is too large for a Figma plugin, so it runs in the engine page.'
  if (!BUILD.engineUrl) {
    return `${why} This build has none. To get one, run “npm start” in the project, or ask your team for a build made with “npm run site”.`
  }
  if (!useEnginePage) return `${why} Switch that on below.`
  const { host, hostname } = new URL(BUILD.engineUrl)
  const remedy =
    hostname === 'localhost'
      ? 'Run “npm start” in the project, and open the plugin again.'
      : 'Open the plugin again when you can reach it.'
  return `${why} None has answered at ${host}. ${remedy}`
}

function explainChoice({ engine, link, speeds }: Models, { model }: Settings): string {
  if (speeds.measuring.value) return `Timing ${speeds.measuring.value.model} on this machine…`
  if (link.loading.value) return `Loading ${link.loading.value.model}…`
  const status = engine.status.value
  const inUse = status.state === 'ready' ? `${status.model} is in use.` : ''
  if (model !== 'auto') return inUse
  const measured = link.info.value!.backends.flatMap((backend) => speeds.of({ model: 'base', backend }) ?? [])
  const first = Math.min(...measured.map((speed) => ('failure' in speed ? Infinity : speed.first)))
  const here =
    first < Infinity ? `Here it takes ${(first / 1000).toFixed(1)} s.` : 'Here it has not been timed, or it failed.'
  return `${inUse} Automatic takes base if its first thumbnail comes in about 2 s. ${here}`
}

function GetBase({ base, offered: { pretrained, host } }: { base: BaseModel; offered: NonNullable<PageInfo['base']> }) {
  const picker = useRef<HTMLInputElement>(null)
  const size = totalBytes(pretrained)
  const progress = base.progress.value
  if (progress !== undefined) {
    return (
      <>
        <div class="row">
          <progress class="grow" aria-label="Getting base" value={progress} />
          <Button secondary onClick={() => base.cancel()}>
            Cancel
          </Button>
        </div>
        <p class="muted">
          {megabytes(progress * size)} of {megabytes(size)}. You can go on working, but keep the plugin open.
        </p>
      </>
    )
  }
  return (
    <>
      <div class="row">
        <Button onClick={() => base.get()}>Download base ({megabytes(size)})</Button>
        <Button secondary onClick={() => picker.current!.click()}>
          From a folder…
        </Button>
        <input
          ref={picker}
          hidden
          type="file"
          {...{ webkitdirectory: true }}
          onChange={({ currentTarget }) => {
            void base.get([...currentTarget.files!])
            // Otherwise choosing the same folder again would be no change.
            currentTarget.value = ''
          }}
        />
      </div>
      <p class="muted">
        It is made from {pretrained.repo}, which is fetched once from {host} and kept on this machine. A folder must
        hold that model’s {new Intl.ListFormat('en').format(Object.keys(pretrained.files))}.
      </p>
    </>
  )
}
