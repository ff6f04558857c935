import type { Combatant } from '@shared/fight/fights'
import { type TurningResult, UNDEAD, type Undead } from '@shared/game/undead'
import { capitalised, listed, signed } from '@shared/words'
import { countOf, TURNING_ATTEMPTS } from '../../core/counters'
import { sumOf } from '../../core/explain'
import { turningAt } from '../../core/tables/turning'
import { rollDice, rollDie } from '../../dice/ask'
import { parseDice } from '../../dice/notation'
import { ownParts } from '../../scene/occasion'
import { powersOf } from '../../scene/powers'
import { isFight, type Play } from '../../scene/scene'
import { type TurnedAs, undeadFacing } from '../../scene/undead'
import type { ActionRule } from '../actionRule'
import { toggle } from '../fields'
import { toldOf } from '../toldOf'
import { actorOf } from './choices'
import { takeRound } from './usingPower'

const KEY = 'turning'
const [AFFECTED, MORE] = [parseDice('2d6'), parseDice('2d4')]

interface Attempt {
  priest: Combatant
  level: number
  /** The d20 and what is added to it, or null where no row called for one. */
  rolled: string | null
  /** 0 where nothing was reached. */
  count: number
  resultOf(row: TurnedAs): TurningResult
  reaches(row: TurnedAs): boolean
}

const destroys = (result: TurningResult) => result === 'D' || result === 'D*'

/** One d20, read on each of the rows, and then one 2d6 for them all. */
function attemptOn(play: Play, priest: Combatant, rows: readonly TurnedAs[]): Attempt {
  const level = powersOf(play.scene, priest).turningLevel
  const line = turningAt(play.scene.rules, level)
  const resultOf = (row: TurnedAs) => (row === 'never' ? null : line[row])
  const needs = rows.flatMap((row) => (typeof resultOf(row) === 'number' ? `${row} ${resultOf(row)}` : []))
  const sure = ['T', 'D', 'D*'].flatMap((result) => {
    const kinds = rows.filter((row) => resultOf(row) === result)
    return kinds.length > 0 ? `${result === 'T' ? 'Turns' : 'Destroys'} (${result}): ${kinds.join(', ')}` : []
  })
  const own = ownParts(play.scene, priest, 'turning')
  const added = own.map(({ label, value }) => `${signed(value)} for ${label}`)
  const note = [...sure, `Needs: ${needs.join(', ')}`, ...added].join('. ')
  const rollerId = priest.id
  const label = `${priest.name}: turning`
  const d20 =
    needs.length > 0
      ? rollDie(play.ask, 20, { key: `${KEY}/d20`, label, note, rollerId, purpose: 'checkRoll' })
      : null
  const reaches = (row: TurnedAs) => {
    const result = resultOf(row)
    return typeof result === 'number' ? (d20 ?? 0) + sumOf(own) >= result : result !== null
  }
  const count = rows.some(reaches)
    ? rollDice(play.ask, AFFECTED, {
        key: `${KEY}/2d6`,
        label: 'Undead affected',
        rollerId,
        mayCall: 'total'
      })
    : 0
  const rolled = d20 === null ? null : [`${d20} on the d20`, ...added].join(', ')
  return { priest, level, rolled, count, resultOf, reaches }
}

function readingOf({ resultOf, reaches }: Attempt, row: TurnedAs): string {
  const result = resultOf(row)
  if (row === 'never') return 'Some cannot be turned at all'
  const words =
    result === null
      ? 'out of reach'
      : typeof result === 'number'
        ? `needs ${result}${reaches(row) ? '' : ', failed'}`
        : result
  return `${capitalised(row)}: ${words}`
}

/** With no foes on the table, the DM reads off what it would do. */
function tellReach(play: Play, priest: Combatant): void {
  const attempt = attemptOn(play, priest, UNDEAD)
  const { level, rolled, count, resultOf, reaches } = attempt
  const those = (deed: string, are: (result: TurningResult) => boolean) => {
    const rows = UNDEAD.filter((row) => reaches(row) && are(resultOf(row)))
    return rows.length > 0 ? [`${deed} ${listed(rows)}`] : []
  }
  const deeds = [...those('destroy', destroys), ...those('turn', (result) => !destroys(result))].join(
    ', and '
  )
  const more = those('; 2d4 more each of', (result) => result === 'D*').join('')
  const reach = deeds ? `would ${deeds}: ${count} in all, weakest first${more}` : 'would turn no undead'
  const summary = `${priest.name} ${reach}.`
  play.record({
    key: KEY,
    kind: 'check',
    actorId: priest.id,
    changes: [],
    describe: () => ({
      title: `${priest.name} turns undead`,
      subtitle: `As a priest of level ${level}`,
      verdict: deeds ? { text: `Up to ${count}`, tone: 'good' } : { text: 'Failed', tone: 'danger' },
      arithmetic: capitalised(reach),
      summary,
      footnote: rolled ?? undefined
    })
  })
}

function recordFate(play: Play, { priest, resultOf }: Attempt, victim: Combatant, row: TurnedAs): void {
  const destroyed = destroys(resultOf(row))
  const targetId = victim.id
  play.record({
    key: `${KEY}-${targetId}`,
    kind: 'spell',
    actorId: priest.id,
    targetId,
    turns: true,
    changes: [destroyed ? { kind: 'death', targetId } : { kind: 'leave', targetId, how: 'fled' }],
    describe({ changes }) {
      const stands = changes.length === 0
      const told = toldOf(victim.name, (names) =>
        stands
          ? `${priest.name} has no hold on ${listed(names)}.`
          : `${priest.name} ${destroyed ? 'destroys' : 'turns'} ${listed(names)}.`
      )
      // A line that named a hidden creature would be kept from the players whole.
      return {
        ...told,
        jointly: victim.hidden ? undefined : told.jointly,
        badge: stands ? undefined : destroyed ? 'Destroyed' : 'Turned'
      }
    }
  })
}

function turnFoes(play: Play, priest: Combatant, hiddenToo: boolean): void {
  const undead = undeadFacing(play.scene, priest).filter(({ creature }) => hiddenToo || !creature.hidden)
  if (undead.length === 0)
    play.object('No foe in sight is undead. A stat block says so under “Counts as” or “Turned as”.')
  if (countOf(priest, TURNING_ATTEMPTS) > 0)
    play.object(`${priest.name} has already tried to turn undead in this fight.`)
  const spent = takeRound(play, priest)
  const rows = [...new Set(undead.map(({ row }) => row))]
  const attempt = attemptOn(play, priest, rows)
  const reached = undead.filter(({ row }) => attempt.reaches(row))
  const moreOf = (row: Undead) =>
    rollDice(play.ask, MORE, {
      key: `${KEY}/more-${row}`,
      label: `More destroyed: ${row}`,
      rollerId: priest.id,
      mayCall: 'total'
    })
  const beyond = Map.groupBy(reached.slice(attempt.count), ({ row }) => row)
  const victims = [
    ...reached.slice(0, attempt.count),
    ...[...beyond].flatMap(([row, rest]) =>
      row !== 'never' && attempt.resultOf(row) === 'D*' ? rest.slice(0, moreOf(row)) : []
    )
  ]
  const readings = rows.map((row) => readingOf(attempt, row))
  play.record({
    key: KEY,
    kind: 'spell',
    actorId: priest.id,
    changes: [{ kind: 'count', targetId: priest.id, counter: TURNING_ATTEMPTS, by: 1 }, ...spent],
    describe: () => ({
      title: `${priest.name} turns undead`,
      subtitle: [`As a priest of level ${attempt.level}`, ...readings].join(' · '),
      verdict:
        victims.length > 0
          ? { text: `${victims.length} of ${undead.length} affected`, tone: 'good' }
          : { text: 'Failed', tone: 'danger' },
      summary: `${priest.name} tries to turn undead${victims.length > 0 ? '' : ', and fails'}.`,
      footnote: [
        ...(attempt.rolled === null ? [] : [attempt.rolled]),
        ...(attempt.count > 0 ? [`${attempt.count} on 2d6`] : []),
        ...readings
      ].join(' · ')
    })
  })
  for (const { creature, row } of victims) recordFate(play, attempt, creature, row)
}

export const turnUndeadAction: ActionRule = {
  kind: 'turnUndead',
  offer(scene, actor) {
    if (powersOf(scene, actor).turningLevel === 0) return null
    const undead = undeadFacing(scene, actor).map(({ creature }) => creature)
    const preset = undead.every(({ hidden }) => hidden)
    return {
      label: 'Turn undead',
      hint: 'One d20, read for each kind. 2d6 of them flee or are destroyed, weakest first.',
      key: 't',
      targets: 'own',
      fields: undead.some(({ hidden }) => hidden)
        ? [toggle('hiddenToo', 'Hidden undead too', { preset })]
        : []
    }
  },
  perform(play, action) {
    const priest = actorOf(play.scene, action)
    if (isFight(play.scene)) return turnFoes(play, priest, action.choices.hiddenToo === true)
    takeRound(play, priest)
    tellReach(play, priest)
  }
}
