import type { Home } from './api'

export const BACKEND_NAMES = { wasm: 'WASM', webgpu: 'WebGPU' }

export const labelOf = ({ model, place, backend }: Pick<Home, 'model' | 'place' | 'backend'>) =>
  `${model} · ${place === 'page' ? 'Page' : 'Plugin'} · ${BACKEND_NAMES[backend]}`
