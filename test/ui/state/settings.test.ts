import { expect, test } from 'vitest'
import { parseSettings } from '../../../ui/state/settings'

const url = 'https://pictures.example/v1'
const defaults = parseSettings(undefined, url)

test('the picture service is off by default', () => {
  expect(defaults.pictureUrl).toBe('')
})

test.each([null, 'text', [], { version: 2, keepGoing: true }])('%j gives the defaults', (stored) => {
  expect(parseSettings(stored, url)).toEqual(defaults)
})

test('one bad value costs no other', () => {
  expect(parseSettings({ version: 1, keepGoing: true, useEnginePage: 7 }, url)).toEqual({
    ...defaults,
    keepGoing: true,
  })
})

test('consent and key hold only for the service that they were given for', () => {
  const stored = { ...defaults, pictureUrl: url, pictureKey: 'secret' }
  expect(parseSettings(stored, url)).toEqual(stored)
  expect(parseSettings(stored, 'https://other.example/v1')).toEqual(defaults)
  expect(parseSettings(stored, undefined)).toEqual(defaults)
})

test('settings stored before there was a choice of model keep their values', () => {
  const stored = {
    version: 1,
    keepGoing: true,
    useEnginePage: false,
    pictureUrl: url,
    pictureKey: 'k',
    pictureModel: 'm',
  }
  expect(parseSettings(stored, url)).toMatchObject({ ...stored, model: 'auto', backend: 'auto' })
})
