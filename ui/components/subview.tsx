import { IconButton, IconNavigateBack24, useWindowKeyDown } from '@create-figma-plugin/ui'
import type { ComponentChildren } from 'preact'

interface Props {
  title: string
  onBack(): void
  children: ComponentChildren
}

/** A view that takes the place of the main one until Back or Escape. */
export function Subview({ title, onBack, children }: Props) {
  useWindowKeyDown('Escape', onBack)
  return (
    <main class="subview">
      <div class="heading">
        <IconButton aria-label="Back" title="Back (Esc)" onClick={onBack}>
          <IconNavigateBack24 />
        </IconButton>
        <h2>{title}</h2>
      </div>
      <div class="scroll">{children}</div>
    </main>
  )
}
