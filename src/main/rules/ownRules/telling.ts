import { describeMishap } from '@shared/effects/healthWords'
import type { Combatant } from '@shared/fight/fights'
import { ABILITY_NAMES } from '@shared/game/basics'
import { counted, listed } from '@shared/words'
import { readingViews } from '../charts/reading'
import { doing } from '../combat/toldOf'
import type { Change } from '../scene/change'
import { weaponName } from '../scene/gear'
import { type Applied, combatantOf, type Happening, type Scene, type Telling } from '../scene/scene'
import { isAccounted } from '../scene/sheetChanges'
import type { Firing } from './firing'

/** What follows someone's name. Nothing here gives hit points that are left, as the players may read it. */
function deedOf(change: Change, { healing }: Applied): string | null {
  switch (change.kind) {
    case 'damage':
      return `takes ${change.amount}`
    case 'heal':
      return `regains ${Math.min(change.amount, healing) || 'nothing'}`
    case 'condition':
      return `gains “${change.condition.name}”`
    case 'endCondition':
      return change.renewed ? null : `loses “${change.condition.name}”`
    case 'wound':
      return `suffers “${change.wound.name}”`
    case 'extraAttack':
      return 'gains an attack'
    case 'drain':
      return `loses ${counted(change.levels, 'level')}`
    case 'dropToZero':
      return 'drops to 0 hit points'
    default:
      return null
  }
}

/** A clause of its own, for what befalls a sheet or a thing. `said` is its line in the review. */
function clauseOf(
  scene: Scene,
  change: Change,
  one: Combatant,
  said: string | undefined
): string | undefined {
  if (change.kind === 'weapon')
    return `${one.name}’s ${weaponName(scene, one, change.mishap.attackId).toLowerCase()} is ${describeMishap(change.mishap)}`
  if (change.kind === 'armourDent') return `${one.name}’s armour is damaged`
  // The players do not know the plus of a foe's weapon.
  if (change.kind === 'weakenAttack')
    return `${one.name}’s weapon is ${change.by > 0 ? 'weakened' : 'bettered'}`
  if (change.kind === 'partyCount') return undefined
  return said
    ?.replace(`${one.name}: `, () => `${one.name}’s `)
    .replace(/: (destroyed|used up)$/, ' is $1')
    .replace(/:? (\S+) → /, ' goes from $1 to ')
}

/** "Luck points", "Kills (axe)" */
const singular = (name: string) => name.replace(/(?<=tch|nch|sh|x|ss)es\b|(?<=[^\Wsuie]|[^\Wsxhi]e)s\b/, '')

const KEEPS_ITS_CAPITALS = new RegExp(`^(?:\\p{Lu}{2,}|${Object.values(ABILITY_NAMES).join('|')})$`, 'u')

function countWords({ counter, by }: { counter: { name: string }; by: number }): string {
  const name = (Math.abs(by) === 1 ? singular(counter.name) : counter.name).replace(/\p{L}+/gu, (word) =>
    KEEPS_ITS_CAPITALS.test(word) ? word : word.toLowerCase()
  )
  return `${by > 0 ? 'gains' : 'loses'} ${Math.abs(by)} ${name}`
}

/** "gains “Spent” and “Fainted”" */
const sharingVerbs = (deeds: readonly string[]): string[] =>
  [...Map.groupBy(deeds, (deed) => /^(?:gains|loses) /.exec(deed)?.[0] ?? Symbol())].flatMap(([verb, all]) =>
    typeof verb === 'string' ? verb + listed(all.map((deed) => deed.slice(verb.length))) : all
  )

/** "Pip and Ragna", "Pip (3 times)". The same may befall someone again and again as days pass. */
function toldOfSeveral(rule: string, names: readonly string[], deeds: readonly string[]): string {
  const times = [...Map.groupBy(names, (name) => name)].map(([name, all]) => ({ name, count: all.length }))
  const again = (count = 1) => (count > 1 ? ` (${count} times)` : '')
  const alike = times.every(({ count }) => count === times[0]?.count)
  const who = times.map(({ name, count }) => name + (alike ? '' : again(count)))
  const all = sharingVerbs(deeds).map((deed) => doing(who, deed).slice(listed(who).length + 1))
  return `${rule}: ${listed(who)} ${listed(all)}${alike ? again(times[0]?.count) : ''}.`
}

/** More are left to the entry's own list of dice. */
const MOST_DICE_TOLD = 3

interface Share {
  target: Combatant | null
  changes: Change[]
  /** It tells what the firing did besides its changes. */
  isFirst: boolean
}

function tellingOf(firing: Firing, { target, changes, isFirst }: Share, applied: Applied): Telling {
  const { play, self, secret } = firing.moment
  const { name } = firing.ready.rule
  const { told, checks, readings } = isFirst ? firing.results : { told: [], checks: [], readings: [] }
  const workings = checks.map((check) => check.working())
  const dice = [...((isFirst && firing.results.rolled) || []), ...workings.map(({ title }) => title)]
  const clauses = [...told]
  const deeds = new Map<Combatant, string[]>()
  const does = (one: Combatant, deed: string) => deeds.set(one, [...(deeds.get(one) ?? []), deed])
  const stood = applied.changes.map((change) => ({ change, one: combatantOf(play.scene, change.targetId) }))
  for (const { change, one } of stood) {
    const deed = deedOf(change, applied)
    const clause = !deed && clauseOf(play.scene, change, one, applied.said?.get(change))
    if (deed) does(one, deed)
    if (clause) clauses.push(clause)
  }
  const deaths = stood.flatMap(({ change, one }) => (change.kind === 'death' ? `${one.name} dies` : []))
  // Counts are the rule's own bookkeeping, and are told only where it changed nothing else.
  if (clauses.length - told.length + deeds.size + deaths.length === 0)
    for (const { change, one } of stood) {
      if (change.kind === 'count') does(one, countWords(change))
      if (change.kind === 'partyCount') clauses.push(`the party ${countWords(change)}`)
    }

  // The target goes last, since the history adds "and falls" to the end.
  const doers = [...deeds].toSorted(([a], [b]) => Number(a === target) - Number(b === target))
  const all = [
    ...clauses,
    ...doers.map(([one, own]) => `${one.name} ${listed(sharingVerbs(own))}`),
    ...new Set(deaths)
  ]
  const charts = [...new Set(readings.flatMap(readingViews).map(({ chart }) => chart))]
  if (all.length === 0)
    all.push(
      changes.length > 0 && stood.length === 0
        ? 'the DM sets it aside'
        : charts.length > 0
          ? `a roll on ${listed(charts)}`
          : stood.length > 0
            ? 'a note for the DM'
            : `the roll ${checks.at(-1)?.passed ? 'succeeds' : 'fails'}`
    )
  const words = all.map((clause, at) => (at < all.length - 1 ? clause.replace(/\.$/, '') : clause)).join('; ')
  const whose =
    self && !all.some((clause) => clause.includes(self.name)) && (deeds.size === 0 || told.length > 0)
  const [only] = doers
  // A kill's line stays after its own blow.
  const isJoint =
    firing.moment.name !== 'dropsFoe' &&
    only &&
    all.length === 1 &&
    only[0] === self &&
    !self.hidden &&
    !secret &&
    !workings.length
  return {
    title: (firing.moment.name === 'button' && firing.ready.part.named) || name,
    subtitle: told.join(' · ') || undefined,
    summary: `${name}${whose ? ` (${self.name})` : ''}: ${words}${/[.!?]$/.test(words) ? '' : '.'}`,
    footnote: dice.length > 0 && dice.length <= MOST_DICE_TOLD ? dice.join(' · ') : undefined,
    workings,
    readings: readings.flatMap(readingViews),
    jointly:
      isJoint && readings.length === 0 ? { tell: (names) => toldOfSeveral(name, names, only[1]) } : undefined
  }
}

/** Nothing where XP and coins are all that there is to tell. */
function besidesAccounts(firing: Firing, share: Share, applied: Applied): string {
  const others = (changes: Change[]) => changes.filter((change) => !isAccounted(change))
  const rest = { ...applied, changes: others(applied.changes) }
  const { told, checks, readings } = firing.results
  if (rest.changes.length === 0 && !(share.isFirst && told.length + checks.length + readings.length > 0))
    return ''
  return tellingOf(firing, { ...share, changes: rest.changes }, rest).summary
}

const COUNTED = new Set<Change['kind']>(['damage', 'heal', 'death', 'dropToZero', 'wound'])

function happeningOf(
  firing: Firing,
  key: string,
  targetId: number | undefined,
  changes: Change[],
  isFirst: boolean
): Happening {
  const { play, self, secret } = firing.moment
  return {
    key,
    kind: 'houseRule',
    source: 'byHouseRule',
    actorId: self && self.id !== targetId ? self.id : undefined,
    targetId,
    secret,
    changes,
    describe(applied) {
      const target = targetId === undefined ? null : combatantOf(play.scene, targetId)
      const share = { target, changes, isFirst }
      const telling = tellingOf(firing, share, applied)
      if (!applied.changes.some(isAccounted)) return telling
      return { ...telling, besidesAccounts: besidesAccounts(firing, share, applied) }
    }
  }
}

/** One for each creature that is hurt or healed, as the statistics and corrections go by an entry's target. */
export function happeningsOf(firing: Firing): Happening[] {
  const {
    key,
    moment,
    results: { changes }
  } = firing
  const ids: number[] = []
  for (const { kind, targetId } of changes)
    if (COUNTED.has(kind) && !ids.includes(targetId)) ids.push(targetId)
  if (ids.length < 2)
    return [happeningOf(firing, key, ids[0] ?? changes[0]?.targetId ?? moment.self?.id, changes, true)]
  const firstId = ids.shift()
  const first = changes.filter(({ targetId }) => !ids.includes(targetId))
  const all = [happeningOf(firing, key, firstId, first, true)]
  for (const id of ids)
    all.push(
      happeningOf(
        firing,
        `${key}+${all.length}`,
        id,
        changes.filter(({ targetId }) => targetId === id),
        false
      )
    )
  return all
}
