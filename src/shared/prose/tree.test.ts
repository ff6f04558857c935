import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { readProse } from './tree'

const words = (nodes) =>
  nodes.map((node) => (typeof node === 'string' ? node : words(node.children))).join('')
const tags = (nodes) =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : [node.tag, ...tags(node.children)]))

it.each([
  ['<img src=x> <b>hi</b>', '<img src=x> <b>hi</b>', ['p']],
  ['[the map](maps/ford.png)', 'the map (maps/ford.png)', ['p']],
  ['![Ragna](ragna.png)', '[picture: Ragna]', ['p']],
  ['- a **b**\n- c', 'a bc', ['ul', 'li', 'strong', 'li']],
  ['one\ntwo', 'onetwo', ['p', 'br']]
])('reads %j', (markdown, text, expected) => {
  const tree = readProse(markdown)
  expect([words(tree), tags(tree)]).toEqual([text, expected])
})

it('makes only tags that neither load nor lead anywhere', async () => {
  const unit = fc.constantFrom(...'[]()!<>*_`#|-\n a', '](x)', '<a>', '~~', '1. ', '<x:y>', '```')
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (markdown) => {
      for (const tag of tags(readProse(markdown)))
        expect(tag).toMatch(
          /^(p|h[1-6]|[uo]l|li|blockquote|pre|code|em|strong|s|br|hr|table|t(head|body|r|h|d))$/
        )
    })
  )
})
