import { expect, it } from 'vitest'
import { testHistory } from '../../testing/testHistory'

it.each([[[]], [['brunborg', 'grenier', 'hawke']]])(
  'agrees with the fight screen after a real fight under %j',
  (authors) => {
    const { run, addCharacter } = testHistory(authors)
    for (const name of ['Ragna', 'Pip'])
      addCharacter(name, { weapons: [{ id: 'sword', weapon: 'long sword' }] })
    const fightId = run('fight.create', { name: 'The ford' })
    run('fight.addByNumbers', {
      fightId,
      name: '3 bandits',
      ac: 8,
      thac0: 18,
      hitPoints: '12',
      attacks: '1d4'
    })
    const apply = (action) => run('fight.apply', { fightId, action, rollAll: true, overrule: true })
    const onScreen = () => Object.fromEntries(run('fight.view').cards.map(({ id, hp }) => [id, hp]))

    for (let round = 1; round <= 4; round++) {
      if (run('fight.view').fight.round < round) apply({ kind: 'openRound' })
      for (const { id } of run('fight.view').cards) {
        const cards = run('fight.view').cards.filter(({ out }) => !out)
        const actor = cards.find((card) => card.id === id)
        const foe = cards.find(({ side }) => side !== actor?.side)
        if (actor && foe) apply({ kind: 'attack', actorIds: [id], targetIds: [foe.id] })
      }
      apply({ kind: 'endRound' })
      const { hitPoints } = run('history.replay', { fightId }).rounds.at(-1)
      expect(Object.fromEntries(hitPoints.map(({ combatantId, hp }) => [combatantId, hp]))).toEqual(
        onScreen()
      )
    }

    const { rows } = run('fight.summary', { fightId })
    const { party, foes } = run('history.statistics')
    const sum = (side, name) =>
      rows.filter((row) => row.side === side).reduce((total, row) => total + row[name], 0)
    expect(party.attacks).toBeGreaterThan(3)
    expect([party.attacks, party.damageTaken, foes.hits, foes.damageTaken]).toEqual([
      sum('party', 'attacks'),
      sum('party', 'taken'),
      sum('foes', 'hits'),
      sum('foes', 'taken')
    ])
    expect(run('history.choices')).toMatchObject({ foes: ['Bandit'], fights: [{ id: fightId }] })
  }
)
