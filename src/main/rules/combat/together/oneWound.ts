import type { Place } from '@shared/game/basics'
import type { Bleeding, Wound } from '@shared/effects/health'
import type { Reading } from '@shared/history/history'
import { describeModifier, type Modifier } from '@shared/effects/modifiers'
import { capitalised, counted, listed } from '@shared/words'
import { average } from '../../dice/notation'
import { diceOf } from '../../dice/remembered'
import type { Change } from '../../scene/change'
import type { Blow } from '../blow/blow'

type WoundChange = Change & { kind: 'wound' }
/** Names an effect that gave way to a worse one. Null when nobody will read it. */
type Note = ((text: string) => void) | null

const ONCE = new Set<Change['kind']>(['wound', 'weapon', 'death', 'dropToZero', 'armourWear', 'armourDent'])

/** The called shot, else the body part that a row such as Brunborg's names, else Hawke's reading of the die. */
export function placeOfWound({ calledShot, criticals }: Blow, fromTheDie: Place | null): Place | null {
  if (calledShot && calledShot !== 'other') return calledShot
  return criticals.find(({ reading }) => reading?.row?.place)?.reading?.row?.place ?? fromTheDie
}

/** Hit points a round, for comparing; a severe bleed outruns any other. */
function rate(bleeding: Bleeding | null): number {
  if (!bleeding) return 0
  if (bleeding.dice) return average(diceOf(bleeding.dice))
  return { steady: bleeding.hp, minor: 0.1, major: 2, severe: Infinity }[bleeding.grade]
}

const alike = (a: Modifier, b: Modifier) => a.stat === b.stat && !a.when && !b.when && a.value * b.value > 0

function worseModifiers(first: Modifier[], second: Modifier[], note: Note): Modifier[] {
  const kept = [...first]
  for (const modifier of second) {
    const rival = first.find((other) => alike(other, modifier))
    if (!rival) kept.push(modifier)
    else {
      const worse = Math.abs(modifier.value) > Math.abs(rival.value)
      if (worse) kept[first.indexOf(rival)] = modifier
      note?.(describeModifier(worse ? rival : modifier))
    }
  }
  return kept
}

/** The later system has read the place most closely, so the wound takes its name and its healing. */
function joined(first: WoundChange, second: WoundChange, note: Note): WoundChange {
  const [a, b] = [first.wound, second.wound]
  const lasting = a.toHeal === null || (second.tracksDamage && !first.tracksDamage) ? first : second
  if (a.bleeding && b.bleeding) note?.('the lesser bleeding')
  note?.(a.name)
  const wound: Wound = {
    ...b,
    toHeal: lasting.wound.toHeal,
    bleeding: rate(a.bleeding) > rate(b.bleeding) ? a.bleeding : b.bleeding,
    modifiers: worseModifiers(a.modifiers, b.modifiers, note),
    states: [...new Set([...a.states, ...b.states])]
  }
  return { ...second, wound, tracksDamage: lasting.tracksDamage }
}

function stunOf(change: Change): number | null {
  return change.kind === 'condition' && change.condition.states.includes('stunned')
    ? change.condition.left
    : null
}

/** What is left of a passing penalty once the wound's like penalty is counted. */
function beyondWound(change: Change, wound: Wound | undefined, note: Note): Change | null {
  if (change.kind !== 'condition' || !wound || change.condition.modifiers.length === 0) return change
  const modifiers = change.condition.modifiers.flatMap((modifier) => {
    const rival = wound.modifiers.find((other) => alike(other, modifier))
    if (!rival) return [modifier]
    note?.(describeModifier(modifier))
    return Math.abs(modifier.value) > Math.abs(rival.value)
      ? [{ ...modifier, value: modifier.value - rival.value }]
      : []
  })
  if (modifiers.length + change.condition.states.length === 0) return null
  return { ...change, condition: { ...change.condition, modifiers } }
}

/** Joins what several systems do to one victim. Like effects from one blow do not add: the worse is kept. */
export function oneWound(
  results: readonly Change[][],
  victimId: number,
  setAside: Reading[] | null
): Change[] {
  if (results.length < 2) return results[0] ?? []
  const lesser: string[] = []
  const note: Note = setAside && ((text) => lesser.push(text))
  const kept: Change[] = []
  for (const changes of results) {
    const earlier = kept.length
    for (const change of changes) {
      const stun = stunOf(change)
      const index = kept.findIndex(
        (other, at) =>
          at < earlier &&
          change.targetId === victimId &&
          other.targetId === victimId &&
          other.kind === change.kind &&
          (stun === null ? ONCE.has(change.kind) : stunOf(other) !== null)
      )
      const like = kept[index]
      if (!like) kept.push(change)
      else if (like.kind === 'wound' && change.kind === 'wound') kept[index] = joined(like, change, note)
      else if (like.kind === 'dropToZero' && like.knockout) kept[index] = change
      else if (stun !== null) {
        const other = stunOf(like) ?? 0
        if (stun > other) kept[index] = change
        note?.(`stunned for ${counted(Math.min(stun, other), 'round')}`)
      }
    }
  }
  const wound = kept.find(
    (change): change is WoundChange => change.kind === 'wound' && change.targetId === victimId
  )
  const changes = kept.flatMap((change) =>
    change.targetId === victimId ? (beyondWound(change, wound?.wound, note) ?? []) : change
  )
  if (lesser.length > 0) {
    const unused = 'a blow leaves one wound, and of two like effects only the worse counts'
    setAside?.push({ chart: 'One wound a blow', row: '', text: capitalised(listed(lesser)), unused })
  }
  return changes
}
