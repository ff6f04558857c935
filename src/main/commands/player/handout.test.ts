import { expect, it } from 'vitest'
import { testHistory } from '../../testing/testHistory'
import { testPng } from '../../testing/testPictures'
import { onShow } from './handout'

it('shows a page only while it is known', () => {
  const { run } = testHistory()
  const shown = { kind: 'page', id: run('world.create', { title: 'Aldric', body: 'A baron.' }) }
  expect(() => run('player.show', { shown })).toThrow('Aldric is not known to the players.')
  run('world.edit', { id: shown.id, known: true })
  run('player.show', { shown })
  expect(run('player.shown')).toEqual(shown)
  expect(run('player.handout')).toMatchObject({ title: 'Aldric', text: 'A baron.' })
  run('world.edit', { id: shown.id, known: false })
  expect([run('player.shown'), run('player.handout'), run('player.view').handoutKey]).toEqual([
    null,
    null,
    undefined
  ])
})

it('sends a picture as an address with no name, and apart from the view', () => {
  const { run } = testHistory()
  const base64 = testPng().toString('base64')
  const target = run('world.addPicture', { name: 'The traitor.png', base64 })
  const [{ leadsTo }] = run('world.resolve', { targets: [target] })
  run('player.show', { shown: { kind: 'picture', id: Number(leadsTo.key) } })
  expect(run('player.handout')).toEqual({
    title: '',
    text: '',
    portrait: `data:image/png;base64,${base64}`,
    pictures: []
  })
  expect(JSON.stringify(run('player.view'))).not.toContain('base64')
  run('player.show', { shown: null })
  expect(run('player.handout')).toBeNull()
})

it('stays as it was shown, through a blow, an edit and a deletion, until it is shown again', () => {
  const { run, campaign, addCharacter } = testHistory()
  addCharacter('Ann')
  const hesk = run('world.create', { title: 'Hesk', kind: 'person' })
  const id = run('world.create', { title: 'Rumour', body: '---\nknown: true\n---\nAsk [[Hesk]].' })
  const fightId = run('fight.create', { name: 'Brawl' })
  const foes = run('fight.addMonsters', { fightId, key: 'ogre' })
  const apply = (action) => run('fight.apply', { fightId, action, rollAll: true, overrule: true })
  apply({ kind: 'openRound' })
  run('player.show', { shown: { kind: 'page', id } })
  const first = onShow(campaign)
  apply({
    kind: 'attack',
    actorIds: [run('fight.view').cards.find(({ name }) => name === 'Ann').id],
    targetIds: foes
  })
  expect(onShow(campaign)).toBe(first)

  run('world.edit', { id, body: 'Ask [[Hesk]] about [[Vampire Str' })
  run('world.remove', { id: hesk })
  expect([run('player.view').handoutKey, run('player.handout').text]).toEqual([first.key, 'Ask someone.'])
  run('world.edit', { id, body: 'Ask nobody.' })
  run('player.show', { shown: { kind: 'page', id } })
  expect(run('player.handout').text).toBe('Ask nobody.')
})
