const BARON = `Holds the ford and the [[Old Mill|mill]] of the king, and is slow to pay [[The Reeve]]. He offers 2d6x10 gp for each bandit brought in.

> [!secret] His debt
> He owes [[The Grey Hand]] more than Thornby is worth, and lets their bandits work the road.

## At the next audience

- [x] Thank [[Ragna]] for the ford
- [ ] Ask about [[The miller’s daughter]] %%he knows where she is%%

| Mood | He says |
|-|-|
| Sober | That the road is the king’s affair |
| In his cups | Too much |`

/** A few pages that link to each other, with some past. Gives the baron's id. */
export async function smallWorld({ call }) {
  const page = (title, kind, folder, body) => call('world.create', { title, kind, folder, body })
  const baron = await page('Baron Aldric', 'person', 'People', BARON)
  await call('world.edit', {
    id: baron,
    properties: 'type: person\naliases: [Ironhand]\ntags: [noble]\nlocation: "[[Thornby]]"\nknown: true'
  })
  await page(
    'Mother Sedge',
    'person',
    'People',
    'Keeps the shrine, and will not speak the name of [[Baron Aldric|the baron]].'
  )
  await page(
    'Thornby',
    'place',
    'Places',
    'Forty roofs by the ford. [[Baron Aldric]] has the only stone one.'
  )
  await page('Old Mill', 'place', 'Places', 'Its wheel has not turned since spring.')
  await page('The Grey Hand', 'faction', 'Factions', 'Lenders with long memories.')
  await page('The miller’s daughter', 'quest', 'Quests', 'Missing since the wheel stopped.')
  await call('calendar.startSession', {
    number: 14,
    title: 'The audience',
    notes: 'A long wait in the hall. [[Baron Aldric]] paid half of what he owed.'
  })
  await call('world.meet', { id: baron })
  await call('calendar.passDays', { days: 9 })
  return baron
}
