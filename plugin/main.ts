import { stepSelection } from './alternatives/step-selection'
import { messageOf } from './message-of'
import { removeAllScratch, sweepScratch } from './node/scratch'
import { servePanel } from './serve-panel'
import { abandonStep } from './write/in-one-step'

figma.on('close', () => {
  abandonStep()
  removeAllScratch()
})

// An instruction is free text. Without an answer, the quick actions bar would wait for suggestions.
figma.parameters.on('input', ({ result }) => result.setSuggestions([]))

figma.on('run', ({ command, parameters }) => {
  if (command === 'previous' || command === 'next') void stepAndClose(command === 'next' ? 1 : -1)
  else servePanel(typeof parameters?.instruction === 'string' ? parameters.instruction : undefined)
})

async function stepAndClose(step: 1 | -1) {
  try {
    await sweepScratch()
    figma.closePlugin(await stepSelection(step))
  } catch (error) {
    figma.notify(messageOf(error), { error: true })
    figma.closePlugin()
  }
}
