import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readSvgFolder } from '../../../../model/training/data/read-svg-folder'
import { temporaryFolder } from './temporary-folder'

const svg = (body: string) => `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300">${body}</svg>`
const titled = (words: string) => svg(`<text x="20" y="60" font-size="40">${words}</text>`)

describe('readSvgFolder', () => {
  it('makes a family of each subfolder, and passes over other and hidden files', () => {
    const folder = temporaryFolder({
      'deck/1.svg': titled('One'),
      'deck/2.SVG': titled('Two'),
      'post.svg': titled('Three'),
      'deck/._1.svg': 'junk',
      'notes.txt': '',
    })
    expect(readSvgFolder(folder)).toMatchObject([
      { source: 'folder', family: 'deck', design: { width: 400, elements: [{ lines: ['One'] }] } },
      { family: 'deck' },
      { family: 'post.svg' },
    ])
  })

  it.each([
    [{ 'a.png': '' }, /holds no SVG files/],
    [{ 'a.svg': svg('<path d="M0 0h9v9z"/>') }, /Outline text/],
    [{ 'a.svg': titled('Fine'), 'b.svg': 'not markup' }, /b\.svg: /],
    [{ 'a.svg': titled('[MASK]') }, /a\.svg: It has a \[MASK\]/],
  ])('says what is wrong with %j', (files, message) => {
    expect(() => readSvgFolder(temporaryFolder(files))).toThrow(message)
  })

  it('refuses a folder that is not there', () => {
    expect(() => readSvgFolder(join(temporaryFolder({}), 'gone'))).toThrow(/gone is not a folder/)
  })
})
