import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeBase85, encodeBase85 } from '../../ui/base85'

test('any bytes come back, through text that needs no escaping', () => {
  const extremes = [1, 2, 3, 4].flatMap((length) => [0, 255].map((byte) => new Uint8Array(length).fill(byte)))
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      const text = encodeBase85(bytes)
      expect(text).not.toMatch(/[^(-~]|[<\\]/)
      expect(decodeBase85(text)).toEqual(bytes)
    }),
    { examples: extremes.map((bytes): [typeof bytes] => [bytes]) },
  )
})
