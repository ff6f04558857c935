import { expect, it } from 'vitest'
import { characterDraftSchema } from '@shared/party/characters'
import { builtInLists } from '../builtins/lists'
import { readyMadeRules } from '../builtins/readyMadeRules'
import { fromDraft } from '../rules/core/sheet/entry'
import { authors } from '../rules/authors'
import { rulesInForce } from '../rules/inForce'
import { compileRules } from '../rules/ownRules/compile'
import { outsideMargins, readPdf } from '../testing/readPdf'
import { draftOf } from '../testing/testCharacter'
import { sheetPdf } from './sheets'

async function printed(draft, switches = {}, rules = rulesInForce(switches)) {
  const character = fromDraft(characterDraftSchema.parse(draftOf(draft)), builtInLists)
  const options = { resourcesDir: 'resources', revised: new Date(0) }
  return readPdf((await sheetPdf(character, rules, builtInLists, options)).bytes)
}

it('prints coins, the load and things, each under its container', async () => {
  const { text } = await printed(
    {
      coins: { gp: 1200, sp: 50 },
      weapons: [{ weapon: 'long sword', about: { story: ['taken from the bandit captain'], kills: 14 } }],
      things: [
        { name: 'Torch', count: 3, weight: 100, value: 1, inside: 'pack' },
        { name: 'Wand', weight: 100, charges: 12, powers: [{ spell: 'Sleep', charges: 2, perDay: 3 }] },
        { id: 'pack', name: 'Backpack', weight: 1000, value: 250, container: {} }
      ]
    },
    { encumbrance: true }
  )
  expect(text).toContain('Coins 1,200 gp 50 sp Load 43 lb. Light load')
  expect(text).toMatch(/Long sword taken from the bandit captain; 14 kills 4 15.gp/)
  expect(text).toContain('Sleep (3 a day, 2 charges); 12 charges left')
  expect(text).toMatch(/Backpack 10 2.gp.5.sp › 3 × Torch 3 3.cp/)
})

it('names a sword’s foes once, and weighs a bow once', async () => {
  const modifiers = ['toHit', 'damage'].map((stat) => ({
    stat,
    value: 2,
    when: { foes: ['wight', 'ghoul'] }
  }))
  const { text } = await printed({
    weapons: [{ weapon: 'long bow', about: { modifiers } }, { weapon: 'long bow (sheaf arrow)' }]
  })
  expect(text).toContain('Long bow +2 to hit and +2 damage against wight or ghoul 3')
  expect(text).toContain('Long bow (sheaf arrow) counted as Long bow –')
})

const magic = (identified) => ({
  weapons: [{ weapon: 'long sword', name: 'Foebiter', magicPlus: 3, about: { identified, value: 700_000 } }],
  armour: { name: 'chain mail', magicPlus: 2, about: { identified, name: 'Moonmail' } },
  things: [
    { name: 'Ring of luck', looksLike: 'Brass band', identified, modifiers: [{ stat: 'ac', value: -1 }] },
    { name: 'Wand of naps', identified, charges: 77, powers: [{ spell: 'Sleep' }] }
  ]
})

it('gives away nothing of what is not identified, by name or by number', async () => {
  const [known, unknown] = [(await printed(magic(true))).text, (await printed(magic(false))).text]
  for (const secret of ['Foebiter', '+3', '7,000', 'Moonmail', '+2', 'luck', 'naps', '77', 'Sleep']) {
    expect(known).toContain(secret)
    expect(unknown).not.toContain(secret)
  }
  expect(unknown).toMatch(/Armour class 5 .*Brass band.*Wand/)
  expect(unknown).toMatch(/Long sword 4 15.gp/)
})

it('keeps a long and deeply packed list on the paper', async () => {
  const things = Array.from({ length: 120 }, (_, index) => ({
    id: `box-${index}`,
    name: `Box ${index}.`,
    container: {},
    inside: index > 0 ? `box-${index - 1}` : null
  }))
  const pdf = await printed({ things })
  expect(pdf.text).toContain('Box 119.')
  expect(outsideMargins(pdf, 20)).toEqual([])
})

it('leaves out what there is none of', async () => {
  const { text } = await printed({ things: [{ name: 'Quarrel', count: 0 }, { name: 'Bell' }] })
  expect([text.includes('Quarrel'), text.includes('Bell')]).toEqual([false, true])
})

it('prints a character’s counters, and neither the party’s nor hidden ones', async () => {
  const own = compileRules(
    readyMadeRules().filter(({ key }) => key === 'luck-points' || key === 'slow-poison')
  )
  const health = { counters: { 'luck-points.luck': -1 } }
  const { text } = await printed({ health }, {}, rulesInForce({}, authors, {}, own))
  expect(text).toContain('Luck 2 Luck points')
  expect(text).not.toMatch(/pool|dose/i)
})
