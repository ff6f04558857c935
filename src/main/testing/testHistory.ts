import { resolve } from 'node:path'
import { commands } from '@shared/commands'
import { handlers } from '../commands'
import { Jobs } from '../commands/jobs'
import { seededDice } from '../rules/dice/source'
import { partsOf } from '../rules/inForce'
import { characters, houseRules } from '../store/kinds'
import { quickStore } from './testStore'

/** The real handlers on a store that a test can also write to, as a fight would. Today is 10 May 2024. */
export function testHistory(authors = []) {
  const now = () => new Date('2024-05-10T19:00')
  const { campaign, db } = quickStore({ now })
  campaign.setUp(() => campaign.write(houseRules, partsOf(authors)))
  const delivered = []
  const host = {
    async deliver(file) {
      const pieces = []
      for await (const piece of file.content()) pieces.push(Buffer.from(piece))
      const bytes = Buffer.concat(pieces)
      delivered.push({ name: file.name, pieces, bytes, text: bytes.toString() })
      return { kind: 'saved', path: file.name }
    }
  }
  const resourcesDir = resolve(import.meta.dirname, '../../../resources')
  const context = {
    campaign,
    keeper: { campaign },
    now,
    host,
    resourcesDir,
    dice: seededDice(1),
    jobs: new Jobs(() => {})
  }

  function run(command, input = {}) {
    const work = () => handlers[command](context, commands[command].input.parse(input))
    return commands[command].kind === 'action' ? campaign.act(work) : work()
  }

  function act(work) {
    return campaign.act(() => {
      campaign.nameAction('Arrange')
      return work()
    })
  }

  /** A third-level fighter with 20 hit points by the book. Gives what entries call them. */
  function addCharacter(name, values = {}) {
    const abilities = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 }
    const classes = [{ class: 'fighter', level: 3, hpRolls: [10, 5, 5] }]
    const { id } = act(() => campaign.add(characters, { name, race: 'human', classes, abilities, ...values }))
    return { name, side: 'party', characterId: id }
  }

  return {
    campaign,
    db,
    context,
    delivered,
    run,
    act,
    addCharacter,
    log: (draft) => campaign.act(() => campaign.log({ kind: 'attack', summary: 'A blow.', ...draft })),
    sheetOf: (who) => campaign.get(characters, who.characterId),
    summaries: (input) => run('history.list', input).entries.map(({ summary }) => summary)
  }
}
