import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { effectsSchema } from '@shared/effects/effects'
import { describeEffect } from '@shared/effects/effectWords'
import { suggestEffects } from './rows'

it.each([
  [
    'double damage, stunned 1d4 rounds',
    [
      { kind: 'damage', times: 2 },
      { kind: 'stun', who: 'foe', rounds: '1d4' }
    ]
  ],
  ['Damage ×3', [{ kind: 'damage', times: 3 }]],
  ['Maximum damage +2', [{ kind: 'damage', maximum: true, plus: 2 }]],
  ['Takes 1d6+1 damage', [{ kind: 'extraDamage', dice: '1d6+1' }]],
  ['An extra 2-8 points of damage', [{ kind: 'extraDamage', dice: '2d4' }]],
  ['Stunned for two rounds', [{ kind: 'stun', rounds: '2' }]],
  ['Deep cut, bleeds 2 hp per round', [{ kind: 'bleed', hp: 2 }]],
  ['Major bleeding', [{ kind: 'bleed', grade: 'major' }]],
  [
    '−2 to hit for 1–4 rounds',
    [{ kind: 'condition', modifiers: [{ stat: 'toHit', value: -2 }], rounds: '1d4' }]
  ],
  ['-2 AC next round', [{ modifiers: [{ stat: 'ac', value: 2 }], lasts: 'nextRound' }]],
  ['Half move until healed', [{ kind: 'wound', modifiers: [{ stat: 'movementPercent', value: -50 }] }]],
  [
    'Save vs. death at -2 or die',
    [{ kind: 'save', against: 'death', adjust: -2, failed: [{ kind: 'death' }] }]
  ],
  ['Dexterity check or fall prone', [{ kind: 'check', ability: 'dex', failed: [{ states: ['prone'] }] }]],
  ['You drop your weapon', [{ kind: 'weapon', who: 'self', fate: 'dropped' }]],
  ['Hit yourself for half damage', [{ kind: 'strike', victim: 'self', times: 0.5 }]],
  ['Your foe gets a free attack', [{ kind: 'extraAttack', who: 'foe' }]],
  ['Free attack', [{ kind: 'extraAttack', who: 'self' }]],
  ['Roll twice', [{ kind: 'rollOn', chart: null, times: 2 }]],
  ['Decapitated!', [{ kind: 'death' }]],
  ['No bleeding, and not stunned', []],
  ['Roll an extra die', []],
  ['A stunning display', []]
])('suggests for “%s”', (text, effects) => {
  expect(suggestEffects(text, 'foe').effects).toMatchObject(effects)
})

it('lays a fumble on the attacker', () => {
  expect(suggestEffects('Con check at -1 or be stunned 1 round', 'self').effects.map(describeEffect)).toEqual(
    ['Attacker: Constitution check at −1 or stunned 1 round']
  )
})

const said = (text, usual = 'foe') => suggestEffects(text, usual).effects.map(describeEffect).join(' | ')

it.each([
  ['If no helmet, the target dies', 'Unless the foe wears a helm: slain'],
  ['The target dies unless wearing a helm', 'Unless the foe wears a helm: slain'],
  [
    'If helmed, stunned 1 round; otherwise killed',
    'If the foe wears a helm: stunned 1 round; otherwise slain'
  ],
  ['50% chance the target dies', '50% chance: slain'],
  ['Stunned 1 round (25% chance)', '25% chance: stunned 1 round'],
  [
    'Double damage, and a 1 in 6 chance of being knocked prone',
    'Double damage | 1 in 6 chance: Prone until removed'
  ],
  ['Killed on a failed system shock roll', 'System shock roll or slain'],
  ['Triple damage. System shock at -10% or die.', 'Triple damage | System shock roll at −10 or slain'],
  [
    'Make a Con check. On a failure, unconscious for 1d4 hours.',
    'Constitution check or Unconscious (helpless) for 1d4 hours'
  ],
  ['Stunned 2 rounds (save vs. spell negates)', 'Save vs spell or stunned 2 rounds'],
  ['Save vs. poison or die', 'Save vs poison or slain'],
  ['Will die unless healed within 3 rounds', 'Dies in 3 rounds unless healed'],
  ['Throat cut: dies in 1d4 turns unless magically healed', 'Dies in 1d4 turns unless healed by magic'],
  ['Death in 2-8 rounds', 'Dies in 2d4 rounds'],
  ['Bleeds 1d6 hp per round', 'Bleeds 1d6 hp a round'],
  ['Loses 2 hp each round until bandaged', 'Bleeds 2 hp a round'],
  ['1d4 bleeding damage/round', 'Bleeds 1d4 hp a round'],
  ['Stunned for 1 turn', 'Stunned 1 turn'],
  ['−2 to hit for 2d6 days', 'Hampered (−2 to hit) for 2d6 days'],
  ['-2 to hit and damage for an hour', 'Hampered (−2 to hit, −2 damage) for 1 hour'],
  ['-1 to hit, -2 to saves for 1d4 rounds', 'Hampered (−1 to hit, −2 on saves) for 1d4 rounds'],
  ['Falls prone and is stunned for 1d4 rounds', 'Prone until removed | Stunned 1d4 rounds'],
  ['For 3 rounds, -2 to hit', 'Hampered (−2 to hit) for 3 rounds'],
  ['-1 Dex permanently', 'Hampered (−1 Dexterity) for good'],
  ['Shield destroyed, +1 AC', 'Shield broken'],
  ['Shield destroyed. +1 AC.', 'Shield broken'],
  ['The foe disarms you', 'Attacker: weapon dropped'],
  ['+2 AC for 1 round', 'Hampered (+2 AC) for 1 round'],
  ['Maximum damage plus a roll', 'Maximum damage | Takes another roll of the weapon’s dice'],
  ['Max damage + normal damage roll', 'Maximum damage | Takes another roll of the weapon’s dice'],
  ['Roll damage twice', 'Takes another roll of the weapon’s dice'],
  ['Your blade bites deep for x2 damage', 'Double damage'],
  ['+1d6 damage', 'Takes 1d6 extra damage'],
  ['You stun your foe for 1 round', 'Stunned 1 round'],
  ['You slash his arm, bleeding 1 per round', 'Bleeds 1 hp a round'],
  ['You get +2 on your next attack', 'Attacker: Advantage (+2 to hit) for the next attack'],
  [
    'Head struck, no effect if helmed, otherwise stunned 1-6 rounds',
    'Unless the foe wears a helm: stunned 1d6 rounds'
  ],
  ['Stunned 2 rounds (no effect if helmed)', 'Unless the foe wears a helm: stunned 2 rounds'],
  [
    'Con check or die, if successful stunned 1 hour',
    'Constitution check or slain; if passed, stunned 1 hour'
  ],
  ['Roll your damage dice twice', 'Takes another roll of the weapon’s dice'],
  ['A mighty blow to the head! Stunned 1d4 rounds.', 'Stunned 1d4 rounds']
])('reads “%s” as “%s”', (text, words) => {
  expect(said(text)).toBe(words)
})

it.each([
  ['You miss the foe and fall prone', 'Attacker: Prone until removed'],
  ['Your opponent gets a free attack at +2', 'Gets 1 extra attack at +2'],
  ['Hit yourself for 1d6 damage', 'Attacker: takes 1d6 extra damage'],
  ['Lose your next attack', 'Attacker: Cannot attack next round'],
  ['Weapon flies 2d6 feet away', 'Attacker: weapon thrown 2d6 feet away'],
  ['Weapon breaks unless it saves vs. crushing blow', 'Attacker: weapon saves vs crushing blow'],
  ['Foes get +2 to hit you next round', 'Attacker: Exposed (+2 to be hit) next round'],
  ['Enemy disarms you.', 'Attacker: weapon dropped'],
  ['Your opponent stuns you for 1 round', 'Attacker: stunned 1 round'],
  ['Trip and fall. Stunned 1 round.', 'Attacker: Prone until removed | Attacker: stunned 1 round'],
  ['Both you and your opponent fall prone', ''],
  ['You take double damage', '']
])('reads the fumble “%s” as “%s”', (text, words) => {
  expect(said(text, 'self')).toBe(words)
})

it.each([
  ['If the moon is full, the target dies', ['If the moon is full']],
  ['Double damage against undead', ['against undead']],
  ['Double damage. Arm severed.', ['Arm severed']],
  ['The horse dies', ['The horse']],
  ['Nearly killed', ['Nearly']],
  ['Bleeds 2 hp per round for 3 rounds', ['for 3 rounds']],
  ['Stunned', ['Stunned']],
  ['Stunned 1 round or knocked prone', ['or']],
  ['+2 to hit', ['+2 to hit']],
  ['Unconscious after 2 rounds', ['after 2 rounds']],
  ['-2 to hit for 1d6 months', ['for 1d6 months']],
  ['Save vs. breath for half damage', ['Save vs. breath for']],
  ['If no helm, the skull cracks. The target dies.', ['If no helm, the skull cracks', 'The target dies']],
  ['Stunned 1 round and prone unless helmed', ['unless helmed']],
  ['Death blow: double damage', ['Death blow']],
  ['Dead-on hit. Double damage.', ['Dead-on hit']],
  ['Target does half damage', ['half damage']],
  ['Opponents get +4 to hit the target for 1 round', ['+4 to hit']],
  ['Roll damage twice and use the higher result', ['use the higher result']],
  ['In armour: armour damaged', ['In armour']],
  ['Leg paralysed for 1d4 rounds', ['paralysed']],
  ['Heals 1d4 damage', ['Heals']],
  ['Stunned 1 round, then dies', ['dies']],
  ['Killed. A helm prevents this.', ['A helm prevents this']],
  ['50% chance stunned 1 round, double damage', ['50% chance']],
  ['2d6 goblins and a cart', []]
])('suggests nothing for “%s”, and marks %j', (text, marked) => {
  const { effects, unread } = suggestEffects(text, 'foe')
  expect([effects, unread.map(({ start, end }) => text.slice(start, end))]).toEqual([[], marked])
})

it('rolls on a chart that is named, on whatever terms the row gives', () => {
  const find = (words) => (words === 'Leg severity' ? 'own-4' : undefined)
  expect(suggestEffects('Save vs. death or roll on Leg severity', 'foe', find).effects).toMatchObject([
    { kind: 'save', failed: [{ kind: 'rollOn', chart: 'own-4' }] }
  ])
})

it('never kills outright where a row sets any condition on the death', () => {
  const death = fc.constantFrom('the target dies', 'killed', 'slain instantly', 'death', 'die')
  const term = fc.constantFrom(
    'if no helmet',
    'unless it saves',
    'on a 1',
    '10% chance',
    'if smaller',
    'on a failed save',
    'in 3 rounds',
    'unless healed',
    'save or',
    'when it falls',
    'if a natural 20',
    'may'
  )
  const joined = fc.tuple(death, term, fc.constantFrom(' ', ', ', ': ', ' ('), fc.boolean())
  return fc.assert(
    fc.property(joined, ([dies, only, between, first]) => {
      const text = (first ? [only, dies] : [dies, only]).join(between)
      expect(
        suggestEffects(text, 'foe').effects.map(({ kind }) => kind),
        text
      ).not.toContain('death')
    }),
    { numRuns: 600 }
  )
})

it('suggests only effects that can be saved', async () => {
  const word = fc.constantFrom(
    'save',
    'or',
    'stunned',
    '0d0',
    '99999999',
    '-',
    '+',
    '2-1',
    'rounds',
    'damage',
    'bleeds',
    'to hit',
    ',',
    'x9',
    'if no helmet',
    'otherwise',
    '50% chance',
    'dies',
    '.',
    'unless',
    'vs.'
  )
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 30, size: 'max' }), (words) => {
      const { effects, unread } = suggestEffects(words.join(' '), 'foe')
      expect(effectsSchema.parse(effects)).toEqual(effects)
      expect(effects.length * unread.length).toBe(0)
    })
  )
})
