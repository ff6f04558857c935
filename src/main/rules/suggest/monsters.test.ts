import { expect, it } from 'vitest'
import { withSuggestion } from '@shared/bestiary/suggestions'
import { builtInBestiary } from '../../builtins/bestiary'
import { readMonsterText } from '../../formats/monsters'
import { suggestForMonster } from './monsters'

const CLAWS = 'Dmg 1-4/1-4/1-8 (claw/claw/bite)'
const monsterOf = (words, name = 'Thing') =>
  readMonsterText(`${name}: AC 4; HD 4; ${words}`).monsters[0].draft
const suggested = (words, name) =>
  suggestForMonster(monsterOf(words, name)).suggestions.map(({ does }) => does)

it.each([
  [`${CLAWS}; SA Paralysation`, ['Claw and Bite: Save vs paralysis or Paralysed (helpless) until removed']],
  [
    `${CLAWS}; SA touch paralyses for 1d6+4 rounds`,
    ['Claw and Bite: Save vs paralysis or Paralysed (helpless) for 1d6+4 rounds']
  ],
  [
    `${CLAWS}; SA paralysis (2d4 turns, elves immune)`,
    ['Claw and Bite: Unless the foe is an elf: save vs paralysis or Paralysed (helpless) for 2d4 turns']
  ],
  [`${CLAWS}; SA Poison`, ['Bite: Save vs poison or slain']],
  [`${CLAWS}; SA poison (save at +2 or die)`, ['Bite: Save vs poison at +2 or slain']],
  [
    `${CLAWS}; SA poisonous claws, save vs. poison or take 2d6 damage`,
    ['Claw: Save vs poison or takes 2d6 extra damage']
  ],
  ['Dmg 1-10 (claw)/1-4 + poison (sting)', ['Sting: Save vs poison or slain']],
  ['Dmg 1-8 (touch); SA Energy drain (2 levels)', ['Touch: Drained of 2 levels']],
  ['Dmg 1-8; SD regenerates 3 hp per round', ['Regenerates 3 hp a round']],
  ['Dmg 1-8; regenerates 2 hit points/round', ['Regenerates 2 hp a round']],
  ['Dmg 1-8; SD regenerates 3 hp per round, except fire and acid', ['Regenerates 3 hp a round']],
  ['Dmg 1-10/1-10/1-4; SA poison sting', ['Sting: Save vs poison or slain']],
  ['Dmg 2-16/1-6; SA poison sting', ['Sting: Save vs poison or slain']],
  ['Dmg 2-16/1-6; SA poison', []],
  ['Dmg 1-8; SD Undead', ['Not alive: it neither bleeds nor is stunned']],
  ['Dmg 1-8; SA hit only by magic weapons', ['Hurt only by +1 weapons or better']],
  [
    'Dmg 1-8; SD immune to fire, cold and sleep; half damage from edged weapons',
    ['No damage from fire or cold', 'Half damage from slashing']
  ]
])('suggests for “%s”', (words, expected) => {
  expect(suggested(words)).toEqual(expected)
})

it.each([
  'gaze paralyses',
  'poison cloud 20 feet across',
  'immune to paralysis',
  'blood drain',
  'tentacles paralyse',
  'drains Strength',
  'turns undead',
  'regenerates 1d4 hp a round',
  'regenerates 3 hp a round while in water',
  'Regeneration'
])('leaves “%s” to the DM, and says so', (words) => {
  expect(suggestForMonster(monsterOf(`${CLAWS}; SA ${words}`))).toEqual({ suggestions: [], unread: [words] })
})

it('reads powers from labelled prose, and the undead from their names', () => {
  const text =
    '## Ghoul\nAC: 6\nHD: 2\nAttacks: 2 × claw (1d3 + paralysis), 1 × bite (1d3)\n\n- **Paralysis:** For 2d4 turns (save versus paralysis).'
  expect(
    suggestForMonster(readMonsterText(text).monsters[0].draft).suggestions.map(({ does }) => does)
  ).toEqual([
    'Claw: Save vs paralysis or Paralysed (helpless) for 2d4 turns',
    'Not alive: it neither bleeds nor is stunned'
  ])
})

it('says what it had to suppose, and suggests nothing twice', () => {
  const ghast = monsterOf(`${CLAWS}; SA Paralysation; SD regenerates 1 hp a round`, 'Ghast')
  const { suggestions } = suggestForMonster(ghast)
  expect(suggestions.map(({ assumed }) => assumed)).toEqual([
    'The stat block does not say how long it lasts.',
    undefined,
    undefined
  ])
  const accepted = suggestions.reduce(withSuggestion, ghast)
  expect(accepted).toMatchObject({ regeneration: 1, immunities: { unliving: true } })
  expect(accepted.attacks.map(({ onHit }) => onHit.length)).toEqual([1, 1, 1])
  expect(suggestForMonster(accepted).suggestions).toEqual([])
})

it('says that it supposed the bite to be poisonous, and keeps the immunities that it cannot play', () => {
  const { suggestions, unread } = suggestForMonster(
    monsterOf(`${CLAWS}; SA deadly poison; SD immune to cold, sleep, charm`)
  )
  expect(suggestions[0].assumed).toBe('The stat block does not say which attack carries it.')
  expect(unread).toEqual(['immune to sleep and charm'])
})

it('suggests nothing more for a copy of any built-in creature', () => {
  expect(builtInBestiary.flatMap(({ statBlock }) => suggestForMonster(statBlock).suggestions)).toEqual([])
})
