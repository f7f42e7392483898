import { useState } from 'preact/hooks'
import type { EngineClient } from '../engine/engine-client'
import type { Session } from '../state/session'
import { Footer } from './footer'
import { MarkupView } from './markup-view'
import { SettingsView } from './settings-view'
import { Subview } from './subview'
import { Workspace } from './workspace'

interface Props {
  session: Session
  engine: EngineClient
}

export function Panel({ session, engine }: Props) {
  const [subview, open] = useState<'markup' | 'settings'>()
  if (subview) {
    return (
      <Subview title={subview === 'markup' ? 'Markup' : 'Settings'} onBack={() => open(undefined)}>
        {subview === 'markup' ? (
          <MarkupView session={session} />
        ) : (
          <SettingsView
            settings={session.settings.value}
            change={(change) => session.changeSettings(change)}
            engine={engine}
          />
        )}
      </Subview>
    )
  }
  return (
    <>
      <Workspace session={session} />
      <Footer session={session} status={engine.status.value} open={open} />
    </>
  )
}
