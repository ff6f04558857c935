import { describe, expect, it } from 'vitest'
import { recordedFacts } from '@shared/history/history'
import { testCampaign } from '../../testing/testBackend'
import { draftOf } from '../../testing/testCharacter'

/** Ann and Bo in game session 1. Unscripted dice show 3. */
async function table() {
  const faces = []
  const { call } = await testCampaign('book', { dice: (sides) => Math.min(sides, faces.shift() ?? 3) })
  const party = []
  for (const name of ['Ann', 'Bo']) party.push(await call('party.create', { character: draftOf({ name }) }))
  const id = await call('calendar.startSession', {})
  const ends = { firstId: id, lastId: id }
  const page = (title, kind, body = '') => call('world.create', { title, kind, body })

  async function fight(foes) {
    const fightId = await call('fight.create', { name: 'Ambush' })
    for (const [name, numbers] of Object.entries(foes))
      await call('fight.addByNumbers', {
        fightId,
        name,
        ac: 10,
        thac0: 10,
        hitPoints: '1',
        attacks: '1d2',
        ...numbers
      })
    const ids = Object.fromEntries((await call('fight.view')).cards.map(({ name, id }) => [name, id]))
    const apply = (action) => call('fight.apply', { fightId, action, rollAll: true, overrule: true })
    await apply({ kind: 'openRound' })
    return {
      async hit(by, on) {
        faces.splice(0, Infinity, 18)
        await apply({ kind: 'attack', actorIds: [ids[by]], targetIds: [ids[on]] })
        return (await call('history.list', { kinds: ['attack'], limit: 1 })).entries[0]
      },
      /** To 0 hp exactly, which is a fall and no death. */
      async drop(by, on) {
        const { hp } = (await call('fight.view')).cards.find(({ name }) => name === on)
        await apply({
          kind: 'damage',
          actorIds: [ids[by]],
          targetIds: [ids[on]],
          choices: { amount: `${hp}` }
        })
      },
      end: () => call('fight.end', { fightId })
    }
  }

  return {
    ...{ call, party, ends, page, fight },
    meet: async (...args) => call('world.meet', { id: await page(...args) }),
    recap: async (run = ends) => (await call('recap.view', run)).text
  }
}

describe('a recap', () => {
  it('says who was met, and where if the players may know it', async () => {
    const { call, meet, page, recap } = await table()
    await page('The lair', 'place')
    await meet('The Drowned Rat', 'place')
    await meet('Hesk', 'person')
    await call('calendar.set', { day: 2 })
    await meet('Aldric', 'person', '---\nlocation: "[[The lair]]"\n---\n')
    await meet('Tam', 'person', '---\nlocation: "[[The Drowned Rat]]"\n---\n')
    await page('Find the barges', 'quest', '---\nknown: true\n---\n')
    await page('Betray them', 'quest')
    expect(await recap()).toBe(
      'Last time, you came to the Drowned Rat, where you met Hesk. The next day you met Tam at the Drowned Rat, and Aldric.\n\n' +
        'That leaves “Find the barges” still before you.'
    )
  })

  it('tells a fight by its turning blows', async () => {
    const { fight, recap } = await table()
    const { hit, end } = await fight({ Grishnak: { attacks: '1d2+90' }, '2 wolves': {} })
    await hit('Ann', 'Wolf 1')
    await hit('Grishnak', 'Bo')
    await hit('Ann', 'Wolf 2')
    await hit('Ann', 'Grishnak')
    expect(await recap()).toContain('The fight was still going when we stopped.')
    await end()
    expect(await recap()).toBe(
      'Last time, you fought Grishnak and two wolves. Ann cut down the wolves, though Grishnak killed Bo. In the end Ann finished Grishnak.'
    )
  })

  it('tells of a death by a hidden foe, and not of the foe', async () => {
    const { fight, recap } = await table()
    const { hit, end } = await fight({ Ogre: {}, Lurker: { hidden: true, attacks: '1d2+90' } })
    await hit('Lurker', 'Bo')
    await hit('Ann', 'Ogre')
    await end()
    expect(await recap()).toBe(
      'Last time, you fought an ogre. Something unseen killed Bo, but in the end Ann finished the ogre.'
    )
  })

  it('tells a defeat by a hidden foe, though every foe in sight was killed', async () => {
    const { fight, recap } = await table()
    const { hit, drop, end } = await fight({ Ogre: {}, Lurker: { hidden: true } })
    await hit('Ann', 'Ogre')
    await drop('Lurker', 'Bo')
    await drop('Lurker', 'Ann')
    await end()
    expect(await recap()).toBe(
      'Last time, you fought an ogre. In the end Ann finished the ogre, but the last of you fell. Ann and Bo were down, but still alive.'
    )
  })

  it('says who lived through a defeat, whichever game session they fell in', async () => {
    const { call, fight, recap } = await table()
    const { hit, drop, end } = await fight({ Ogre: { attacks: '1d2+90' } })
    await drop('Ogre', 'Ann')
    await call('calendar.endSession', {})
    const id = await call('calendar.startSession', {})
    await hit('Ogre', 'Bo')
    await end()
    expect(await recap({ firstId: id, lastId: id })).toContain(
      'The ogre killed Bo, and in the end the last of you fell. Ann was down, but still alive.'
    )
  })

  it('is no defeat while one stands who took no part', async () => {
    const { fight, recap } = await table()
    const { hit, end } = await fight({ Ogre: { attacks: '1d2+90' } })
    await hit('Ogre', 'Bo')
    await end()
    expect(await recap()).toBe('Last time, you fought an ogre. The ogre killed Bo.')
  })

  it.each([
    ['undone', (call) => call('campaign.undo')],
    ['void', (call, { id }) => call('history.correct', { id, facts: null })],
    [
      'corrected',
      (call, blow) =>
        call('history.correct', { id: blow.id, facts: { ...recordedFacts(blow), damage: 1, killed: false } })
    ]
  ])('leaves out a death that is %s', async (_, mend) => {
    const { call, fight, recap } = await table()
    const { hit, end } = await fight({ Ogre: { attacks: '1d2+90' } })
    await mend(call, await hit('Ogre', 'Bo'))
    await end()
    expect(await recap()).toBe('Last time, you fought an ogre.')
  })

  it('sums the awards, and gives the levels reached', async () => {
    const { call, party, recap } = await table()
    const shares = party.map((characterId) => ({ characterId, share: 'full' }))
    for (const reason of ['The ogre’s hoard', 'Saving Hesk'])
      await call('advancement.award', { amount: 20_000, split: 'divided', primeBonus: false, shares, reason })
    await call('advancement.gainLevels', { characterId: party[0], overrule: true })
    // A fighter is of fifth level from 16,000 XP to 32,000.
    expect(await recap()).toBe(
      'You each earned 20,000 experience points for the ogre’s hoard and saving Hesk. Ann reached fifth level.'
    )
  })

  it('covers a run, in which an old journal gives its open words', async () => {
    const { call, ends, meet, recap } = await table()
    const firstId = await call('calendar.addJournal', {
      number: 0,
      date: '2019-03-24',
      notes: 'We set out.%% He lied.%%'
    })
    await meet('Hesk', 'person')
    expect(await recap({ ...ends, firstId })).toBe('We set out.\n\nThen you met Hesk.')
    await expect(recap({ firstId: ends.lastId, lastId: firstId })).rejects.toThrow('must come before')
  })

  it('stays as it was edited until it is drafted again, which undo takes back', async () => {
    const { call, ends, meet, recap } = await table()
    await call('recap.keep', { ...ends, text: 'My words.' })
    await meet('Hesk', 'person')
    expect(await recap()).toBe('My words.')
    await call('recap.draftAgain', ends)
    expect(await recap()).toBe('Last time, you met Hesk.')
    await call('campaign.undo')
    expect(await recap()).toBe('My words.')
  })
})
