// Retakes the README's picture of the playground, with whatever the committed model answers.
import { Command } from 'commander'
import { run } from '../../scripts/command'
import { openPlayground } from '../e2e/open-playground'
import { startRig } from '../e2e/start-rig'

await run(
  new Command('npm run screenshot --')
    .option('--sample <name>', 'the sample design', 'Poster')
    .option('--instruction <text>', 'what to type; without it, Fill is pressed')
    .option('--dark', 'use the dark theme')
    .option('--out <file>', 'where to write', 'docs/images/playground.png')
    .action(async ({ sample, instruction, dark, out }) => {
      const rig = await startRig()
      try {
        const designer = await openPlayground(rig, { deviceScaleFactor: 2, colorScheme: dark ? 'dark' : 'light' })
        const { page, panel } = designer
        await page.getByRole('button', { name: sample, exact: true }).click()
        await panel.getByRole('heading', { name: sample }).waitFor()
        await designer.instruct(instruction ?? '')
        await page.waitForFunction(() => playground.editor.snapshot().children.length > 1)
        await page.screenshot({ path: out })
        console.log(`Wrote ${out}`)
      } finally {
        await rig.stop()
      }
    }),
)
