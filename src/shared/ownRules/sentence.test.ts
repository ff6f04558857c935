import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { faultsOf } from './faults'
import { overlapsOf } from './overlaps'
import { ruleBodySchema, rulePartSchema } from './ownRules'
import { conditionWords, effectWords, sentenceOf } from './sentence'

const ruleOf = (when, conditions, effects, more) =>
  ruleBodySchema.parse({ key: 'rule', name: 'Rule', parts: [{ when, conditions, effects }], ...more })
const is = (standing, who) => ({ kind: 'is', standing, who })
const so = (circumstance, not) => ({ kind: 'circumstance', is: circumstance, not })
const compare = (left, sign, right) => ({ kind: 'compare', left, is: sign, right })
const add = (amount) => ({ kind: 'number', amount })
const SHIELD = { kind: 'gear', gear: 'shield' }

it.each([
  [
    'When a character with a shield is about to take melee damage, offer: destroy the shield and take none.',
    'takingDamage',
    [is('character'), SHIELD, so('melee')],
    [
      {
        kind: 'offer',
        yes: [
          { kind: 'thing', how: 'break', which: 'shield' },
          { kind: 'number', how: 'set', amount: '0' }
        ]
      }
    ]
  ],
  [
    'When a single-class fighter of level 3 or more rolls damage, add their level ÷ 2 − 1 to the damage.',
    'damage',
    [{ kind: 'class', names: ['Fighter'] }, compare('level', '>', '2'), is('singleClass')],
    [add('LEVEL/2-1')]
  ],
  [
    'When someone fails a saving throw against poison, they lose 1d6 hit points.',
    'save',
    [so('failed'), so('poison')],
    [{ kind: 'hitPoints', how: 'subtract', amount: 'd6' }]
  ],
  [
    'When someone is about to take fire or cold damage and it is not from magic, halve the damage.',
    'takingDamage',
    [{ kind: 'any', of: [so('fire'), so('cold')] }, so('byMagic', true)],
    [{ kind: 'number', how: 'divide', amount: '2' }]
  ],
  [
    'When someone rolls damage, if they have a shield, add 1 to the damage (if they are mounted); otherwise add 2 to the damage. Then add 3 to the damage.',
    'damage',
    [],
    [
      {
        kind: 'if',
        conditions: [SHIELD],
        yes: [{ kind: 'if', conditions: [is('mounted')], yes: [add('1')] }],
        no: [add('2')]
      },
      add('3')
    ]
  ],
  [
    'A dwarf with a shield has −1 AC.',
    'always',
    [{ kind: 'race', names: ['Dwarf'] }, SHIELD],
    [{ kind: 'modify', stat: 'ac', amount: '-1' }]
  ],
  [
    'When someone begins a fight, each undead foe loses 2 hit points.',
    'fightBegins',
    [],
    [
      {
        kind: 'each',
        among: 'foes',
        conditions: [{ kind: 'race', who: 'each', names: ['Undead'] }],
        effects: [{ kind: 'hitPoints', who: 'each', how: 'subtract', amount: '2' }]
      }
    ]
  ],
  [
    'When someone wielding a dagger, bow or “Frostbrand” rolls damage and the target wields “Old Tooth”, add 1 to the damage.',
    'damage',
    [
      { kind: 'weapon', names: ['Frostbrand', 'Dagger', 'bow'] },
      { kind: 'any', of: [{ kind: 'weapon', who: 'other', names: ['Old Tooth'] }] }
    ],
    [add('1')]
  ],
  [
    'When someone drops to 0 hit points and is left with −5 or fewer hit points, they lose 1 XP, then say “Ouch”.',
    'dropped',
    [compare('hp', '<', '-4')],
    [
      { kind: 'xp', how: 'subtract' },
      { kind: 'note', text: 'Ouch' }
    ]
  ],
  [
    'When someone who is not a monster hits by 5 or more and the target is a dwarf with a shield, roll 2 extra dice, dropping as many of the highest.',
    'hitKnown',
    [
      so('hit'),
      compare('margin', '>', '4'),
      { ...is('monster'), not: true },
      { kind: 'race', who: 'other', names: ['Dwarf'] },
      { ...SHIELD, who: 'other' }
    ],
    [{ kind: 'dice', how: 'keepWorst', amount: '2' }]
  ],
  [
    'When someone fails a saving throw by 3 or more, provided that the natural roll is not 1 and a roll of 1d6 is 6, add 1 + (their level ÷ 2) to the saving throw. If their AC is from 2 to 5, they save against death with a penalty equal to their level: on a success, add 1 to the saving throw.',
    'save',
    [
      so('failed'),
      compare('margin', '<=', '-3'),
      compare('natural roll', '!=', '1'),
      compare('d6', '=', '6')
    ],
    [
      add('1 + level / 2'),
      {
        kind: 'if',
        conditions: [compare('AC', '>=', '2'), compare('AC', '<=', '5')],
        yes: [{ kind: 'save', against: 'death', bonus: '-level', yes: [add('1')] }]
      }
    ]
  ],
  ['When someone rolls damage, add “2 * levl” to the damage.', 'damage', [], [add('2 * levl')]],
  [
    'When someone begins a fight, say “<b>$& 2*3</b>”.',
    'fightBegins',
    [],
    [{ kind: 'note', text: '<b>$& 2*3</b>' }]
  ]
])('says: %s', (sentence, ...part) => expect(sentenceOf(ruleOf(...part))).toBe(sentence))

it.each([
  ['0', compare('drinks', '=', '0'), 'add', 'Once a day, when someone uses “Rule”, they regain 1 hit point.'],
  [
    '0',
    compare('drinks', '<', '2'),
    'add',
    'Twice a day, when someone uses “Rule”, they regain 1 hit point.'
  ],
  [
    '3',
    compare('drinks', '>=', '1'),
    'subtract',
    'Up to 3 times a day, when someone uses “Rule”, they regain 1 hit point.'
  ],
  [
    '0',
    compare('drinks', '>', '0'),
    'add',
    'When someone with 1 or more drinks uses “Rule”, they regain 1 hit point, then add 1 to their drinks. The count of “drinks” goes back to 0 each day.'
  ]
])('reads a counter from %s with %j as a limit only where it is one', (starts, test, how, sentence) => {
  const counters = [{ id: 'drinks', name: 'drinks', lasts: 'day', starts }]
  const effects = [{ kind: 'hitPoints' }, { kind: 'counter', counter: 'drinks', how }]
  expect(sentenceOf(ruleOf('button', [test], effects, { counters }))).toBe(sentence)
})

it('quotes the name of a counter that is on no card', () => {
  const counters = [
    { id: 'luck', name: 'luck' },
    { id: 'worn', name: 'worn out', shown: false }
  ]
  const effects = [{ kind: 'counter', counter: 'luck', how: 'subtract', amount: 'min(2, luck)' }]
  expect(sentenceOf(ruleOf('newDay', [compare('worn out', '=', '1')], effects, { counters }))).toBe(
    'When someone begins a new day and their “worn out” is 1, take 2 from their luck, stopping at 0.'
  )
})

it('keeps the brackets that an amount needs', () => {
  const rule = ruleOf(
    'damage',
    [compare('(10-(level-1))*2', '<', '(3*4)/(2*hp)')],
    [{ kind: 'xp', who: 'other' }]
  )
  const [part] = rule.parts
  expect(conditionWords(part.conditions[0], rule, part)).toBe(
    '(10 − (the attacker’s level − 1)) × 2 is less than 3 × 4 ÷ (2 × the attacker’s hit points)'
  )
  expect(effectWords(part.effects[0], rule, part)).toBe('the target gains 1 XP')
})

it.each([
  ['Nobody plays an evil character. Ever.', 'Nobody plays an evil character.'],
  [
    '# Dice\nA **cocked** die, e.g. on a book, is thrown\nagain! Always.',
    'A cocked die, e.g. on a book, is thrown again!'
  ],
  ['- Ask at [[Places/Inn|the inn]]', 'Ask at the inn'],
  ['', 'This rule says nothing yet.']
])('gives the first sentence of %j', (words, sentence) =>
  expect(sentenceOf(ruleBodySchema.parse({ key: 'rule', name: 'Rule', words }))).toBe(sentence)
)

const TEXTS = ['1', '-2', '1d6', 'level / 2', 'max(1, luck)', '-luck', 'total', 'luck', 'oops +']

/** Follows the schema itself, so that a new kind of condition or effect is tried too. */
function anyOf(schema, random, depth = 0) {
  const { def } = schema
  const pick = (items) => items[random() % items.length]
  const within = (inner) => anyOf(inner, random, depth)
  if (def.innerType) return within(def.innerType)
  if (def.type === 'object')
    return Object.fromEntries(Object.entries(def.shape).map(([key, field]) => [key, within(field)]))
  if (def.type === 'union') return within(pick(def.options))
  if (def.type === 'array') {
    const items = Array.from({ length: random() % (depth < 4 ? 4 : 1) }, () =>
      anyOf(def.element, random, depth + 1)
    )
    return items.filter((item) => def.element.safeParse(item).success)
  }
  return pick(
    { enum: schema.options, literal: def.values, boolean: [true, false], number: [2, 6] }[def.type] ?? TEXTS
  )
}

it('has a sentence for any rule, and finds its faults where they are', () =>
  fc.assert(
    fc.property(fc.gen(), (gen) => {
      const part = rulePartSchema.safeParse(anyOf(rulePartSchema, () => gen(fc.nat, 9999)))
      fc.pre(part.success)
      const rule = ruleBodySchema.parse({
        key: 'rule',
        name: 'Rule',
        counters: [{ id: 'luck', name: 'luck' }],
        parts: [part.data]
      })
      const sentence = sentenceOf(rule)
      expect(sentence).toMatch(/^[A-Z].*[.”]$/)
      expect(sentence).not.toMatch(/undefined|NaN|\[object|false| {2}| [,.;]|\(\)/)
      expect(sentence.split('(')).toHaveLength(sentence.split(')').length)
      for (const { path } of faultsOf(rule)) expect(rule).toHaveProperty(path)
      for (const { keys } of overlapsOf([rule, { ...rule, key: 'twin' }]))
        expect(keys).toEqual(['rule', 'twin'])
    }),
    { numRuns: 400 }
  ))
