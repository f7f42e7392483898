// Makes sure, before the tests start, that there is a browser for them.
import { spawnSync } from 'node:child_process'
import { findBrowser } from './find-browser'

const INSTALLERS = [
  // As root, which means a container or a CI machine, the system's package also brings the libraries that it needs.
  ...(process.getuid?.() === 0 ? ['apt-get update && apt-get install --yes chromium'] : []),
  'npx playwright-core install --no-shell chromium',
]

for (const command of INSTALLERS) {
  if (findBrowser()) break
  console.log(`The tests need Chromium, and none was found. Running: ${command}`)
  spawnSync(command, { shell: true, stdio: 'inherit' })
}
if (!findBrowser()) {
  console.error('No browser could be installed. Install Chromium or Chrome, or set CHROME_PATH to one.')
  process.exitCode = 1
}
