import type { World } from './world'

// What promises, JSON and test runners probe any object for.
const PROBES = /^(then|toJSON|asymmetricMatch|nodeType|tagName|\$\$typeof|@@.*)$/

/** Guards an API object: unknown and read-only members throw, and every use passes through `world.enter`. */
export function strict<Api>(world: World, label: string, members: Partial<Api>): Api {
  return new Proxy(members as Record<string, unknown>, {
    get(target, key) {
      if (typeof key === 'symbol' || PROBES.test(key)) return undefined
      if (!(key in target)) throw new TypeError(`${label}.${key} does not exist, or the stand-in lacks it`)
      const method = Object.getOwnPropertyDescriptor(target, key)?.value as unknown
      if (typeof method !== 'function') {
        // A node's identity and the `mixed` marker cannot fail to be read.
        if (!/^(id|removed|type|mixed)$/.test(key)) world.enter(`get ${label}.${key}`)
        return target[key]
      }
      const call = (...values: unknown[]) => {
        world.enter(`${label}.${key}()`)
        return method(...values)
      }
      return key.endsWith('Async') ? async (...values: unknown[]) => call(...values) : call
    },
    set(target, key, value) {
      const member = Object.getOwnPropertyDescriptor(target, key)
      if (!member?.set) throw new TypeError(`${label}.${String(key)} cannot be set`)
      world.enter(`set ${label}.${String(key)}`)
      member.set.call(target, value)
      return true
    },
  }) as Api
}

/** Joins groups of members without calling their getters. */
export const join = (...groups: (object | false)[]): object =>
  Object.defineProperties({}, Object.assign({}, ...groups.map((group) => Object.getOwnPropertyDescriptors(group))))

export function check(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message)
}

export function syncForbidden(member: string): never {
  throw new Error(`Cannot call ${member} with documentAccess: dynamic-page. Use the async form instead.`)
}

/** Copies a value that crosses into or out of the sandbox, where only JSON-like values and bytes may. */
export function copyPlain<T>(value: T): T {
  check(typeof value !== 'symbol', 'Cannot unwrap symbol')
  check(typeof value !== 'function', 'Cannot unwrap function')
  if (typeof value !== 'object' || value === null) return value
  if (ArrayBuffer.isView(value)) return Uint8Array.from(value as unknown as Uint8Array) as T
  if (Array.isArray(value)) return Array.from(value, copyPlain) as T
  check(Object.prototype.toString.call(value) === '[object Object]', 'Only plain objects can cross the sandbox')
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copyPlain(inner)])) as T
}
