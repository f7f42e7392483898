import type { QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten'

/** Runs inside QuickJS. An API object is a proxy there, so that every property read crosses over, as in Figma. */
const GUEST_HELPERS = `(get, set, has) => {
  const ids = new WeakMap()
  return {
    proxy(id) {
      const proxy = new Proxy({}, {
        get: (_, key) => (typeof key === 'symbol' ? undefined : get(id, key)),
        set: (_, key, value) => (set(id, key, value), true),
        has: (_, key) => has(id, key),
      })
      ids.set(proxy, id)
      return proxy
    },
    kindOf: (value) => value === null ? 'null' : ids.has(value) ? ids.get(value)
      : Array.isArray(value) ? 'array' : value instanceof Uint8Array ? 'bytes' : 'plain',
    bytes: (buffer) => new Uint8Array(buffer),
    bufferOf: (bytes) => bytes.slice().buffer,
    keysOf: (value) => Object.keys(value),
  }
}`

type Api = Record<string, unknown>
type Callback = (...values: unknown[]) => unknown

/**
 * Runs a plugin's sandbox code in QuickJS, with `globals` and timers and nothing else. Returns a function that stops it.
 * Handles that outlive a call are never freed, so give each run a module of its own and drop it afterwards.
 */
export function runInQuickJs(module: QuickJSWASMModule, code: string, globals: Api): () => void {
  const vm = module.newContext()
  const apis: Api[] = []
  const known = new Map<unknown, QuickJSHandle>()
  const symbols: symbol[] = []
  const callbacks: [QuickJSHandle, Callback][] = []
  let isRunning = true

  const runJobs = () => queueMicrotask(() => void (isRunning && vm.unwrapResult(vm.runtime.executePendingJobs())))
  const guestFunction = (action: Callback) =>
    vm.newFunction('', (...handles) => toGuest(action(...handles.map(fromGuest))))
  const traps = [
    (id: number, key: string) => apis[id]![key],
    (id: number, key: string, value: unknown) => void (apis[id]![key] = value),
    (id: number, key: string) => key in apis[id]!,
  ].map((trap) => guestFunction(trap as Callback))
  const helpers = vm.unwrapResult(vm.callFunction(vm.unwrapResult(vm.evalCode(GUEST_HELPERS)), vm.undefined, ...traps))
  const help = (name: string, handle: QuickJSHandle) => vm.unwrapResult(vm.callMethod(helpers, name, [handle]))

  /** The caller owns the handle. */
  function toGuest(value: unknown): QuickJSHandle {
    if (known.has(value)) return known.get(value)!.dup()
    if (value === undefined) return vm.undefined
    if (value === null) return vm.null
    if (typeof value === 'boolean') return value ? vm.true : vm.false
    if (typeof value === 'number') return vm.newNumber(value)
    if (typeof value === 'string') return vm.newString(value)
    if (typeof value === 'function') return guestFunction(value as Callback)
    if (typeof value === 'symbol') return remember(value, vm.newUniqueSymbol(String(symbols.push(value))))
    if (value instanceof Uint8Array) return vm.newArrayBuffer(value.slice().buffer).consume((one) => help('bytes', one))
    if (value instanceof Error) return vm.newError(value)
    if (value instanceof Promise) return promiseToGuest(value)
    if (isApi(value)) return remember(value, help('proxy', vm.newNumber(apis.push(value) - 1)))
    const copy = Array.isArray(value) ? vm.newArray() : vm.newObject()
    for (const [key, inner] of Object.entries(value)) toGuest(inner).consume((one) => vm.setProp(copy, key, one))
    return copy
  }

  function remember(value: unknown, handle: QuickJSHandle): QuickJSHandle {
    known.set(value, handle)
    return handle.dup()
  }

  function promiseToGuest(promise: Promise<unknown>): QuickJSHandle {
    const deferred = vm.newPromise()
    const settle = (how: 'resolve' | 'reject') => (value: unknown) => toGuest(value).consume(deferred[how])
    void promise.then(settle('resolve'), settle('reject')).then(runJobs)
    return deferred.handle
  }

  function fromGuest(handle: QuickJSHandle): unknown {
    const type = vm.typeof(handle)
    if (type === 'function') return callbackFor(handle)
    if (type === 'symbol') return symbols.find((symbol) => vm.eq(known.get(symbol)!, handle))
    if (type === 'number') return vm.getNumber(handle)
    if (type !== 'object') return vm.dump(handle)
    const kind = help('kindOf', handle).consume(vm.dump)
    if (kind === 'null') return null
    if (typeof kind === 'number') return apis[kind]
    if (kind === 'bytes') {
      return help('bufferOf', handle).consume((buffer) =>
        vm.getArrayBuffer(buffer).consume(({ value }) => value.slice()),
      )
    }
    const keys: string[] = help('keysOf', handle).consume(vm.dump)
    const entries = keys.map((key) => [key, vm.getProp(handle, key).consume(fromGuest)] as const)
    return kind === 'array' ? entries.map(([, value]) => value) : Object.fromEntries(entries)
  }

  /** One guest function is always the same host function, so that `off` finds what `on` was given. */
  function callbackFor(handle: QuickJSHandle, once = false): Callback {
    const earlier = !once && callbacks.find(([other]) => vm.eq(other, handle))
    if (earlier) return earlier[1]
    const kept = handle.dup()
    const callback: Callback = (...values) => {
      if (!isRunning) return
      const handles = values.map(toGuest)
      const result = vm.callFunction(kept, vm.undefined, ...handles)
      for (const used of once ? [kept, ...handles] : handles) used.dispose()
      runJobs()
      vm.unwrapResult(result).dispose()
    }
    if (!once) callbacks.push([kept, callback])
    return callback
  }

  const startTimer = (action: QuickJSHandle, delay = vm.undefined) =>
    vm.newNumber(Number(setTimeout(callbackFor(action, true), vm.dump(delay))))
  vm.setProp(vm.global, 'setTimeout', vm.newFunction('setTimeout', startTimer))
  const provided = { clearTimeout: (timer: number) => clearTimeout(timer), console, ...globals }
  for (const [name, value] of Object.entries(provided)) vm.setProp(vm.global, name, toGuest(value))

  vm.unwrapResult(vm.evalCode(code, 'main.js')).dispose()
  runJobs()
  return () => void (isRunning = false)
}

/** Plain data is copied. Anything with behaviour is lent. */
function isApi(value: object): value is Api {
  const members = Array.isArray(value) ? [] : Object.values(Object.getOwnPropertyDescriptors(value))
  return members.some((member) => member.get || typeof member.value === 'function')
}
