import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'

const ROOT = join(import.meta.dirname, '../..')
const PYTHON = join(ROOT, '.venv', process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python')

function run(command: string, args: string[]) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit' })
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${error?.message ?? `exit status ${status}`}`)
}

/** Runs a Python module of this project, making its virtual environment the first time. */
export function runPython(module: string, args: string[], processes = 1): void {
  if (!existsSync(PYTHON)) {
    run('python3', ['-m', 'venv', '.venv'])
    run(PYTHON, ['-m', 'pip', 'install', '-r', 'requirements.txt'])
  }
  const launcher = ['-m', 'torch.distributed.run', '--local-addr=127.0.0.1', `--nproc-per-node=${processes}`]
  run(PYTHON, [...(processes > 1 ? launcher : []), '-m', module, ...args])
}
