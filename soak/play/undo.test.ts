import { expect, it } from 'vitest'
import { commands } from '@shared/commands'
import { grouped } from '@shared/words'
import { readyMadeRules } from '../../src/main/builtins/readyMadeRules'
import { UNDO_DEPTH } from '../../src/main/store/undo'
import { randomSwitches, wildDice } from '../../src/main/testing/randomPlay'
import { testBackend } from '../../src/main/testing/testBackend'
import { SCALE, scaled, SEED } from '../settings'
import { contentsOf } from './contents'
import { engineKindOf } from './fightMoves'
import { KINDS, randomTable } from './table'

const CAMPAIGNS = scaled(10)
const STEPS_EACH = UNDO_DEPTH / 2
/** What the screens read with no more than an id. */
const VIEWS = Object.keys(commands).filter(
  (name) =>
    commands[name].kind === 'query' &&
    !/^(print|vault|odds|windows|backups|job)\.|export|\.read|review|fileText|chronicle|danger/i.test(name)
)
const accepted = Object.fromEntries(KINDS.map((kind) => [kind, 0]))
const lastRefusal = {}
const totals = { steps: 0, refused: 0, views: 0 }

function expectSame(found, wanted, what) {
  if (found.length === wanted.length && found.every((line, at) => line === wanted[at])) return
  const [here, there] = [new Set(found), new Set(wanted)]
  const [extra, missing] = [[...here.difference(there)], [...there.difference(here)]]
  expect({ extra, missing }, what).toEqual({ extra: [], missing: [] })
}

it.for(Array.from({ length: CAMPAIGNS }, (_, at) => SEED + at))(
  'undoes campaign %i to its exact start, and redoes it to its exact end',
  async (seed) => {
    const { call, send, backend, dataDir } = testBackend({
      dice: wildDice(seed),
      now: () => new Date('2024-05-10T19:00Z')
    })
    await call('campaign.sample')
    const path = backend.openPath()
    const start = { ...contentsOf(path), statistics: await call('history.statistics') }
    /** The file as it was at each step of the undo log, and what brought it there. */
    const steps = new Map([[start.step, { state: start.state, by: 'the start' }]])
    let last = start.step

    function played({ command, input, reply, before, after }) {
      const by = `${command} ${JSON.stringify(input).slice(0, 1500)}`
      if (!reply.ok) totals.refused++
      if (!reply.ok) lastRefusal[engineKindOf(command, input) ?? command] = reply.error.message
      if (after.step > before.step && command !== 'campaign.redo') {
        steps.set(after.step, { state: after.state, by })
        for (const kind of [command, engineKindOf(command, input)]) if (kind) accepted[kind]++
      }
      last = after.step
      const known = steps.get(last)
      expectSame(after.state, known.state, `After ${by}, at step ${last}, before ${steps.get(last + 1)?.by}`)
    }

    const table = randomTable({ send, path, dataDir, seed, played })
    await table.play('houseRules.change', { choices: randomSwitches(table) })
    for (const { key } of table.some(readyMadeRules(), 6)) await table.play('ownRules.use', { key })
    for (let count = 0; count < 3; count++) await table.play('ownRules.add')

    while (last < start.step + STEPS_EACH) {
      // Of three kinds, the one least often accepted, so that those which need a rare moment get more tries.
      const [rare] = table.some(KINDS, 3).sort((a, b) => accepted[a] - accepted[b])
      const kind = table.oneIn(6) ? 'fight.apply' : rare
      await table.playKind(kind)
      if (table.oneIn(25))
        for (const direction of ['undo', 'undo', 'redo'])
          if (last > start.step) await table.write(`campaign.${direction}`, {})
      const view = table.pick(VIEWS)
      const id = table.one(table.pick(['character', 'page', 'fight', 'house rule', 'hoard'])).id
      if ((await table.ask(view, { ...table.shaped(view), id })) !== undefined) totals.views++
    }

    const end = { step: last, statistics: await call('history.statistics') }
    while (last > start.step) expect(await table.write('campaign.undo', {})).toMatchObject({ ok: true })
    expect(await call('history.statistics')).toEqual(start.statistics)
    // What redo needs must be in the file, and not in memory.
    backend.close()
    await backend.open(path)
    while (last < end.step) expect(await table.write('campaign.redo', {})).toMatchObject({ ok: true })
    expect(await call('history.statistics')).toEqual(end.statistics)
    totals.steps += end.step - start.step
  }
)

it('has had every kind accepted', ({ task }) => {
  const never = KINDS.filter((kind) => accepted[kind] === 0)
  task.meta.figures = [
    `Play: ${grouped(totals.steps)} actions in ${CAMPAIGNS} campaigns undone and redone, ${grouped(totals.refused)} more refused, and ${grouped(totals.views)} views read`,
    `  ${KINDS.length - never.length} of ${KINDS.length} kinds accepted: ${KINDS.map((kind) => `${kind} ${accepted[kind]}`).join(', ')}`
  ]
  // A short run may not meet the moment that a kind needs.
  if (SCALE >= 1) expect(never.map((kind) => `${kind}: ${lastRefusal[kind] ?? 'not on offer'}`)).toEqual([])
})
