import '@create-figma-plugin/ui/css/base.css'
import './panel.css'
import { signal } from '@preact/signals'
import { expose, wrap } from 'comlink'
import { render } from 'preact'
import type { PanelApi, SandboxApi } from '../plugin/api'
import { Message } from './components/messages'
import { Panel } from './components/panel'
import { packedFile, takeEmbeddedFiles, unpack } from './embedded-files'
import { EngineClient } from './engine/engine-client'
import { messageOf } from './message-of'
import { sandboxEndpoint } from './sandbox-endpoint'
import { runModels } from './state/run-models'
import { Session } from './state/session'
import { parseSettings } from './state/settings'
import { loadFaces } from './thumbnail/stand-in-faces'

const root = document.getElementById('panel')!
const files = takeEmbeddedFiles()
const endpoint = sandboxEndpoint()
const sandbox = wrap<SandboxApi>(endpoint)

async function start() {
  const settings = signal(parseSettings(await sandbox.loadSettings().catch(() => undefined), BUILD.pictureUrl))
  const engine = new EngineClient()
  const session = new Session(sandbox, engine, settings)
  const models = runModels(engine, session, files)
  expose({ selectionChanged: (selection) => void session.select(selection) } satisfies PanelApi, endpoint)
  render(<Panel session={session} models={models} />, root)
  void loadFaces((path) => unpack(packedFile(files, path)))

  const { selection, instruction } = await sandbox.start()
  void session.select(selection)
  if (instruction?.trim()) {
    session.draft.value = instruction
    await session.proceed()
  }
}

start().catch((error) => render(<Message tone="error" text={`The panel could not start. ${messageOf(error)}`} />, root))
