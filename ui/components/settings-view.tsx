import { Button, SegmentedControl, Text, Textbox, Toggle } from '@create-figma-plugin/ui'
import { useState } from 'preact/hooks'
import type { EngineStatus } from '../engine/engine-client'
import { BACKEND_NAMES } from '../engine/label-of'
import type { Models } from '../state/run-models'
import type { Settings } from '../state/settings'
import { Message } from './messages'
import { ModelSettings } from './model-settings'

interface Props {
  settings: Settings
  change(settings: Partial<Settings>): void
}

const BACKENDS = Object.entries({ auto: 'Fastest', ...BACKEND_NAMES }).map(([value, children]) => ({ value, children }))

export function SettingsView({
  settings,
  change,
  models,
  openDiagnostics,
}: Props & { models: Models; openDiagnostics(): void }) {
  const { engine, link } = models
  const status = engine.status.value
  const pageProblem = engine.pageProblem.value
  return (
    <>
      <ModelSettings settings={settings} change={change} models={models} />
      <section>
        <h3>Where the model runs</h3>
        <p>{explainEngine(status)}</p>
        {pageProblem && <Message tone="plain" text={`The engine page is not in use. ${pageProblem}`} />}
        {BUILD.engineUrl && (
          <>
            <Toggle value={settings.useEnginePage} onValueChange={(useEnginePage) => change({ useEnginePage })}>
              <Text>Use the engine page when it answers</Text>
            </Toggle>
            <p class="muted">
              The page comes from {new URL(BUILD.engineUrl).host} and can use your GPU. It runs on this machine too, and
              uploads nothing.
            </p>
          </>
        )}
        <div class="row">
          {link.info.value?.backends.includes('webgpu') && (
            <>
              <SegmentedControl
                options={BACKENDS}
                value={settings.backend}
                onValueChange={(backend) => change({ backend: backend as Settings['backend'] })}
              />
              <span class="grow" />
            </>
          )}
          <Button secondary onClick={openDiagnostics}>
            Diagnostics
          </Button>
        </div>
      </section>
      <section>
        <h3>Text-to-image service</h3>
        {BUILD.pictureUrl ? (
          <PictureService url={BUILD.pictureUrl} settings={settings} change={change} />
        ) : (
          <p class="muted">
            Off. This build names no service, so pictures come from the model, the frame and the bundled library.
          </p>
        )}
      </section>
      <section>
        <h3>About</h3>
        <p class="muted">
          MarkupDM for Figma {BUILD.version}. The model writes English. Words that you put in quotation marks come
          through exactly, in any language.
        </p>
      </section>
    </>
  )
}

function explainEngine(status: EngineStatus): string {
  if (status.state === 'starting') return 'The model is loading.'
  if (status.state === 'failed') return `The model stopped, and your next request starts it again. ${status.cause}`
  const threads = status.threads === 1 ? 'one processor thread' : `${status.threads} processor threads`
  const hardware = status.backend === 'webgpu' ? 'your GPU (WebGPU)' : `${threads} (WASM)`
  return `${status.place === 'page' ? 'In the engine page' : 'Inside the plugin'}, on ${hardware}.`
}

function PictureService({ url, settings, change }: Props & { url: string }) {
  return (
    <>
      <Toggle value={!!settings.pictureUrl} onValueChange={(on) => change({ pictureUrl: on ? url : '' })}>
        <Text>Also ask {new URL(url).host} for pictures</Text>
      </Toggle>
      <p class="muted">It receives the picture’s caption and size alone, and nothing else of your design.</p>
      {settings.pictureUrl && (
        <>
          <Field label="API key" password value={settings.pictureKey} save={(pictureKey) => change({ pictureKey })} />
          <Field label="Model" value={settings.pictureModel} save={(pictureModel) => change({ pictureModel })} />
        </>
      )}
    </>
  )
}

/** Saves when the typing is over, since each save starts the engine afresh. */
function Field({
  label,
  value,
  password,
  save,
}: {
  label: string
  value: string
  password?: true
  save(value: string): void
}) {
  const [typed, setTyped] = useState(value)
  return (
    <label class="field">
      <span>{label}</span>
      <Textbox value={typed} password={password} onValueInput={setTyped} onBlur={() => save(typed.trim())} />
    </label>
  )
}
