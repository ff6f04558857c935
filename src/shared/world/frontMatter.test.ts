import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { factsOf, withFacts } from './frontMatter'

const facts = (yaml, folder = '', body = '') => factsOf({ text: `---\n${yaml}\n---\n${body}`, folder })

it.each([
  ['type: NPC\nalias: Ironhand, The Baron', { kind: 'person', aliases: ['Ironhand', 'The Baron'] }],
  ['aliases:\n  - Aldric, Baron of Thornby', { aliases: ['Aldric, Baron of Thornby'] }],
  [
    'Aliases: [Aldric, 1372]\ntags: "#location"',
    { aliases: ['Aldric', '1372'], kind: 'place', tags: ['location'] }
  ],
  ['type: quest\nstatus: Completed', { status: 'done' }],
  ['type: quest', { status: 'open', known: false }],
  [
    'known: yes\nsheet: [[Ragna]]\nportrait: "![[a.png|100]]"',
    { known: true, sheet: 'Ragna', image: 'a.png' }
  ],
  ['known: true\n  : [broken', { known: false, kind: 'note' }]
])('reads %j', (yaml, expected) => {
  expect(facts(yaml)).toMatchObject(expected)
})

it('takes a kind from the nearest folder that names one, and tags from the text', () => {
  expect(
    facts(
      'a: b',
      'World/02 Places/Thornby/NPCs',
      '# Title\nA #villain/minor, not#this\n```\ncolour: #fff\n```'
    )
  ).toMatchObject({ kind: 'person', tags: ['villain/minor'] })
})

it('calls no quest open that does not say it is one', () => {
  expect([facts('a: b', 'Quests').status, facts('type: quest', '_Templates').status]).toEqual(['', ''])
})

it('sets a fact and keeps the other lines, comments too', () => {
  const text = '---\n# mine\nalias: Old\nborn: 1340-03-01\nat: "[[Mill]]"\n---\nBody\r\n'
  expect(withFacts(text, { known: true })).toBe(
    '---\n# mine\nalias: Old\nborn: 1340-03-01\nat: "[[Mill]]"\nknown: true\n---\nBody\r\n'
  )
  expect(withFacts(withFacts('Body', { known: true }), { known: false })).toBe('Body')
})

it('changes nothing in properties that it cannot read, and says why', () => {
  expect(() => withFacts('---\na: b: c\n---\n', { known: true })).toThrow(
    /line 1, or one before it, is not “name: value”/
  )
})

it('reads back any other names that it wrote', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'a :#"\'-[{*&!|>%'), maxLength: 6 })
    .map((text) => `${text}z`.trim())
  return fc.assert(
    fc.property(
      fc.array(name, { maxLength: 3 }),
      fc.constantFrom('', '---\nalias: x\n---\n', '\uFEFFBody'),
      (aliases, text) => {
        expect(factsOf({ text: withFacts(text, { aliases }), folder: '' }).aliases).toEqual(aliases)
      }
    )
  )
})
