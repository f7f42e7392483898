import { computed } from '@preact/signals'
import type { PackedFiles } from '../embedded-files'
import type { EngineClient } from '../engine/engine-client'
import { homesFor } from '../engine/homes-for'
import { PageLink } from '../engine/page-link'
import { BaseModel } from './base-model'
import { Diagnostics } from './diagnostics'
import type { Session } from './session'
import { Speeds } from './speeds'

export type Models = ReturnType<typeof runModels>

/** Starts the engine, and starts it afresh whenever a setting or a download changes what it should be. */
export function runModels(engine: EngineClient, session: Session, files: PackedFiles) {
  const { settings } = session
  const link = new PageLink(BUILD.engineUrl)
  const speeds = new Speeds(link, settings, (change) => session.changeSettings(change))
  const restart = () => engine.start(homesFor(settings.peek(), files, link, speeds))
  computed(() => {
    const { keepGoing, offerBase, speeds, ...ofEngine } = settings.value
    return JSON.stringify(ofEngine)
  }).subscribe(restart)
  return {
    engine,
    link,
    speeds,
    base: new BaseModel(link, restart),
    diagnostics: new Diagnostics(engine, files, link, speeds),
  }
}
