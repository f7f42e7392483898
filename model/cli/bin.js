#!/usr/bin/env node
import process from 'node:process'
import { bundleCommand } from './bundle-command.js'

// npm runs a script in the package's folder, but the paths were typed in the user's.
if (process.env.npm_lifecycle_script === 'node model/cli/bin.js' && process.env.INIT_CWD)
  process.chdir(process.env.INIT_CWD)

/** Where the package is read-only, the sources run as they are. A tsconfig.json in the user's folder is not ours. */
async function useSources() {
  const { register } = await import('tsx/esm/api')
  register({ tsconfig: false })
  return './main.ts'
}

await import(await bundleCommand().catch(useSources))
