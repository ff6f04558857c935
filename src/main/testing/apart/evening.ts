/** An evening with the sample campaign: blows all round, with notes, stars and second thoughts between them. */
export async function playEvening(call, rounds) {
  await call('calendar.startSession', { title: 'The ford' })
  const { fight, cards } = await call('fight.view')
  const apply = (action) => call('fight.apply', { fightId: fight.id, action, rollAll: true, overrule: true })
  const [party, foes] = ['party', 'foes'].map((side) => cards.filter((card) => card.side === side))
  for (const { id } of foes) await call('fight.editCombatant', { id, hitPoints: 60 })

  for (let round = 1; round <= rounds; round++) {
    await apply({ kind: 'openRound' })
    for (const [place, hero] of party.entries()) {
      await apply({ kind: 'attack', actorIds: [hero.id], targetIds: [foes[place % foes.length].id] })
    }
    await call('campaign.undo')
    await call('campaign.redo')
    await apply({ kind: 'attack', actorIds: [foes.at(-1).id], targetIds: [party[round % party.length].id] })
    await call('history.addNote', { text: `Ådne’s heron circles for round ${round}.` })
    await call('history.annotate', { id: round, starred: true })
    await apply({ kind: 'endRound' })
  }
  return fight.id
}
