import { Button, FileUploadButton, IconButton, IconCloseSmall24, IconMoonSmall24 } from '@create-figma-plugin/ui'
import { messageOf } from '../../../ui/message-of'
import { Canvas } from './canvas'
import type { Playground } from './create-playground'

export function App({ playground }: { playground: Playground }) {
  const { editor, panelSize, panelContainer, toast } = playground
  return (
    <>
      <Toolbar playground={playground} />
      <main>
        <Canvas playground={playground} />
        <aside hidden={!panelSize.value}>
          <header>
            <strong>MarkupDM</strong>
            <IconButton aria-label="Close the plugin" onClick={editor.close}>
              <IconCloseSmall24 />
            </IconButton>
          </header>
          <div
            class="panel"
            style={panelSize.value}
            ref={(parent) => void (parent?.firstChild ?? parent?.append(panelContainer))}
          />
        </aside>
      </main>
      {toast.value && <output>{toast.value}</output>}
    </>
  )
}

function Toolbar({ playground }: { playground: Playground }) {
  const { editor, pages, theme, revision, panelSize } = playground

  async function openFile([file]: File[]) {
    try {
      if (file) playground.openSvg(await file.text(), file.name.replace(/\.svg$/i, ''))
    } catch (error) {
      playground.notify(`${file!.name}: ${messageOf(error)}`)
    }
  }

  return (
    <nav data-revision={revision.value}>
      <strong>MarkupDM playground</strong>
      {pages.value.map(({ id, name }, index) => (
        <button
          key={id}
          class="tab"
          aria-current={id === editor.world.pageId}
          onClick={() => playground.showPage(index)}
        >
          {name}
        </button>
      ))}
      <span class="space" />
      {!panelSize.value && <Button onClick={() => playground.launch()}>Open the plugin</Button>}
      <FileUploadButton acceptedFileTypes={['image/svg+xml']} onSelectedFiles={openFile}>
        Open an SVG
      </FileUploadButton>
      <Button secondary onClick={() => editor.undo()}>
        Undo
      </Button>
      <IconButton aria-label="Switch theme" onClick={() => (theme.value = theme.value === 'dark' ? 'light' : 'dark')}>
        <IconMoonSmall24 />
      </IconButton>
    </nav>
  )
}
