#!/usr/bin/env node
import process from 'node:process'
import { register } from 'tsx/esm/api'

// npm runs a script in the package's folder, but the paths were typed in the user's.
if (process.env.npm_lifecycle_script === 'node model/cli/bin.js' && process.env.INIT_CWD)
  process.chdir(process.env.INIT_CWD)

// The sources run as they are, so there is nothing to build. A tsconfig.json in the user's folder is not ours.
register({ tsconfig: false })
await import('./main.ts')
