import { xpText } from '@shared/advancement/advancement'
import { valueWords } from '@shared/treasure/coins'
import { grouped } from '@shared/words'
import type { Change } from '../scene/change'
import type { Outcome, Recorded } from './play'

function subjectOf(change: Change): string {
  if ('counter' in change) return change.counter.id
  if ('condition' in change) return change.condition.name
  if (change.kind === 'thing')
    return 'thingId' in change.change ? change.change.thingId : change.change.item.name
  return change.kind === 'ability' ? change.ability : 'by' in change ? String(change.by > 0) : ''
}

/** Names a change by what it does, as its place may differ from one time to the next. */
export function changeName(change: Change, earlier: readonly Outcome[]): string {
  const name = `${change.kind}.${change.targetId}.${subjectOf(change).slice(-40)}`
  return `${name}.${earlier.filter(({ key }) => key.includes(`#${name}.`)).length}`
}

function added(earlier: Change, later: Change): Change {
  if ('amount' in earlier && 'amount' in later) return { ...later, amount: earlier.amount + later.amount }
  if ('by' in earlier && 'by' in later) return { ...later, by: earlier.by + later.by }
  if ('levels' in earlier && 'levels' in later) return { ...later, levels: earlier.levels + later.levels }
  return later
}

/** `change` is their sum. */
function saidOfAll(first: Outcome, { said, before }: Outcome, change: Change): string | undefined {
  if (change.kind === 'xp')
    return `${before.name} ${change.by < 0 ? 'loses' : 'earns'} ${xpText(Math.abs(change.by))}`
  if (change.kind === 'coins')
    return `${before.name} ${change.by < 0 ? 'pays' : 'gets'} ${valueWords(Math.abs(change.by))}`
  const [from, to] = [first.said?.split(' → '), said?.split(' → ')]
  return from?.length === 2 && to?.length === 2 ? `${from[0]} → ${to[1]}` : said
}

/** Each of `later` is joined to its like in `earlier`. */
function joined<Item>(
  earlier: readonly Item[],
  later: readonly Item[],
  keyOf: (item: Item) => unknown,
  join: (first: Item, last: Item) => Item
): Item[] {
  const all = [...earlier]
  for (const item of later) {
    const at = all.findIndex((each) => keyOf(each) === keyOf(item))
    const first = all[at]
    if (first) all[at] = join(first, item)
    else all.push(item)
  }
  return all
}

/** One record, under `key`, for all the times that something has come as time passed. A year is then a few lines. */
export function withRepeat(earlier: Recorded | undefined, later: Recorded, key: string): Recorded {
  const happening = { ...later.happening, key }
  if (!earlier) return { ...later, happening }
  const times = (earlier.times ?? 1) + 1
  const outcomes = joined(
    earlier.outcomes,
    later.outcomes,
    (outcome) => outcome.key,
    (first, last) => ({
      ...last,
      proposed: added(first.proposed, last.proposed),
      change: added(first.change, last.change),
      before: first.before,
      said: saidOfAll(first, last, added(first.change, last.change)),
      summed: true
    })
  )
  const often = `${grouped(times)} times`
  const { title, summary } = later.report
  const footnote = earlier.report.footnote === later.report.footnote ? later.report.footnote : undefined
  const again = (words: string) => words.replace(/\.?$/, `, ${often}.`)
  return {
    ...later,
    happening,
    times,
    outcomes,
    jointly: undefined,
    report: { ...later.report, title: `${title}, ${often}`, summary: again(summary), footnote },
    besidesAccounts: later.besidesAccounts && again(later.besidesAccounts),
    applied: {
      damage: earlier.applied.damage + later.applied.damage,
      healing: earlier.applied.healing + later.applied.healing,
      changes: outcomes.filter(({ skipped }) => !skipped).map(({ change }) => change)
    },
    involved: joined(
      earlier.involved,
      later.involved,
      ({ after }) => after.id,
      ({ before }, { after }) => ({ before, after })
    )
  }
}
