import { useState } from 'preact/hooks'
import type { Models } from '../state/run-models'
import type { Session } from '../state/session'
import { BaseOffer } from './base-offer'
import { DiagnosticsView } from './diagnostics-view'
import { Footer } from './footer'
import { MarkupView } from './markup-view'
import { SettingsView } from './settings-view'
import { Subview } from './subview'
import { Workspace } from './workspace'

interface Props {
  session: Session
  models: Models
}

export function Panel({ session, models }: Props) {
  const [subview, open] = useState<'markup' | 'settings' | 'diagnostics'>()
  switch (subview) {
    case 'markup':
      return (
        <Subview title="Markup" onBack={() => open(undefined)}>
          <MarkupView session={session} />
        </Subview>
      )
    case 'settings':
      return (
        <Subview title="Settings" onBack={() => open(undefined)}>
          <SettingsView
            settings={session.settings.value}
            change={(change) => session.changeSettings(change)}
            models={models}
            openDiagnostics={() => open('diagnostics')}
          />
        </Subview>
      )
    case 'diagnostics':
      return (
        <Subview title="Diagnostics" onBack={() => open('settings')}>
          <DiagnosticsView diagnostics={models.diagnostics} />
        </Subview>
      )
    default:
      return (
        <>
          <Workspace session={session} />
          <BaseOffer session={session} models={models} open={() => open('settings')} />
          <Footer session={session} status={models.engine.status.value} open={open} />
        </>
      )
  }
}
