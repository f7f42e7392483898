import { build, type BuildOptions, type Plugin } from 'esbuild'
import { resolve } from 'node:path'
import { ROOT } from './folder'

export interface Bundle {
  js: string
  css: string
  /** Every file that went into it. */
  inputs: string[]
}

/** `@create-figma-plugin/ui` marks a global style sheet with a `!` that only its own build tool knows. */
const globalStyles: Plugin = {
  name: 'global-styles',
  setup: (build) =>
    build.onResolve({ filter: /^!.*\.css$/ }, ({ path, resolveDir }) => ({ path: resolve(resolveDir, path.slice(1)) })),
}

/** Bundles one entry point for a browser. `constants` become globals of the bundle. */
export async function bundle(entry: string, options: BuildOptions = {}, constants: object = {}): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: 'out',
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    legalComments: 'none',
    logLevel: 'silent',
    plugins: [globalStyles],
    ...options,
    define: {
      ...options.define,
      ...Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    },
    write: false,
    metafile: true,
  })
  const textOf = (extension: string) => outputFiles.find((file) => file.path.endsWith(extension))?.text ?? ''
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs))
  return { js: textOf('.js'), css: textOf('.css'), inputs: used.map((path) => resolve(ROOT, path)) }
}
