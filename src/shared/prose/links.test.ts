import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { findLinks, retargeted } from './links'
import { partOf } from './parts'

const found = (text) =>
  findLinks(text).map(({ embed, target, part, label }) => `${embed ? '!' : ''}${target}/${part}/${label}`)

it.each([
  ['[[Note]] [[Note.md]] [[ A/B ]]', ['Note//', 'Note//', 'A/B//']],
  ['[[Note#Head|it]] [[#Head]] [[Note#^b1]]', ['Note/Head/it', '/Head/', 'Note/^b1/']],
  ['| [[Note\\|it]] |', ['Note//it']],
  ['![[map.png|100x145]] ![x](a%20b.png)', ['!map.png//100x145', '!a b.png//x']],
  [
    '[it](My%20Note.md#A%20b) [it](<My Note.md>) [it](Mill%20(old).md)',
    ['My Note/A b/it', 'My Note//it', 'Mill (old)//it']
  ],
  ['[out](https://example.org/a.md) \\[[escaped]]', []],
  ['`[[a]]` ``x ` [[b]]`` [[c]]', ['c//']],
  ['```dataview\n[[a]]\n```\n[[b]]\n> ~~~\n> [[c]]\n> ~~~', ['b//']],
  ['Text\r\n\r\n    [[code]]\r\n\r\n- item\r\n    - [[nested]]', ['nested//']],
  ['- a ` b\n- [[c]] `', ['c//']],
  [
    "---\nat: \"[[Mill]]\"\nby: '[[Baron''s man]]'\n---\n%% [[Hidden]] %%",
    ['Mill//', "Baron's man//", 'Hidden//']
  ]
])('finds the links in %j', (text, links) => {
  expect(found(text)).toEqual(links)
})

it('points a link at any name, and changes nothing else', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'aÉ \'"(%)ø-'), maxLength: 8 })
    .map((middle) => `N${middle}n`)
  const frame = fc.constantFrom(
    ['a [[', '#h|l]] b'],
    ['| ![[', '\\|l]] |'],
    ['[l](', '.md#h)'],
    ['---\nat: "[[', ']]"\n---\n'],
    ["---\nat: '[[", "]]'\n---\n"]
  )
  return fc.assert(
    fc.property(name, frame, (target, [before, after]) => {
      const text = `${before}Old${after}`
      const [link] = findLinks(text)
      const moved = retargeted(text, [{ link, target }])
      expect(findLinks(moved)).toMatchObject([{ target, part: link.part, label: link.label }])
      expect([moved.startsWith(before), moved.endsWith(after)]).toEqual([true, true])
    })
  )
})

it.each([
  ['Debts', '## Debts\nMany\n### Old\nFew\n'],
  ['old', '### Old\nFew\n'],
  ['^b1', '- two ^b1'],
  ['Gone', '']
])('takes the part %s', (part, expected) => {
  expect(partOf('# Baron\n## Debts\nMany\n### Old\nFew\n## Kin\n\n- one\n- two ^b1', part)).toBe(expected)
})
