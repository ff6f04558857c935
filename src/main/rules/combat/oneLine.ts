import type { Asked } from '@shared/dice/questions'
import type { EntryDetail, EntryDraft } from '@shared/history/history'
import { isAccounted } from '../scene/sheetChanges'
import type { Recorded } from './play'
import { historyEntry, unlessEmpty, withDownfall } from './telling'

interface Told {
  recorded: Recorded
  entry: EntryDraft
}

/** The statistics and corrections need an entry for each of these. */
const isCounted = ({ entry }: Told) => Boolean(entry.damage ?? entry.healing ?? entry.killed)

/** The same for happenings that differ only in whom they befell. */
const likeness = ({ recorded }: Told) => recorded.jointly?.tell(['', ''])

function wordsFor(alike: readonly Told[]): string {
  return alike[0]?.recorded.jointly?.tell(alike.map(({ entry }) => entry.target?.name ?? '')) ?? ''
}

function merged(main: EntryDraft, parts: readonly Told[], summary: string): EntryDraft {
  const details = parts.map(({ entry }) => entry.detail ?? {})
  const all = <Item>(of: (detail: EntryDetail) => Item[] | undefined) =>
    unlessEmpty(details.flatMap((detail) => of(detail) ?? []))
  return {
    ...main,
    summary,
    characterIds: unlessEmpty(parts.flatMap(({ entry }) => entry.target?.characterId ?? [])),
    turnedIds: unlessEmpty(parts.flatMap(({ entry }) => entry.turnedIds ?? [])),
    detail: {
      ...details[0],
      // One creature's dice do not speak for the rest.
      ...(main.kind === 'houseRule' &&
        details.some(({ footnote }) => footnote !== details[0]?.footnote) && { footnote: undefined }),
      burned: main.detail?.burned,
      rolls: all(({ rolls }) => rolls),
      workings: all(({ workings }) => workings),
      readings: all(({ readings }) => readings),
      effects: all(({ effects }) => effects),
      declined: all(({ declined }) => declined),
      hitPoints: all(({ hitPoints }) => hitPoints)
    }
  }
}

/** "Mira casts Hold person on Bandit 1 and Bandit 2: held for 10 rounds; Bandit 3 saves." */
function carriedOn(opening: Told, following: readonly Told[]): EntryDraft {
  const clauses = [...Map.groupBy(following, likeness).values()].map(wordsFor)
  const isOn = (clause: string) => clause.startsWith('on ')
  const words = [...clauses.filter(isOn), ...clauses.filter((clause) => !isOn(clause))].join('; ')
  // A potion that is drunk needs no "on Ragna".
  const onSelf = `on ${opening.entry.actor?.name}`
  const isOwn =
    following.every(({ entry }) => `on ${entry.target?.name}` === onSelf) && words.startsWith(onSelf)
  const rest = isOwn ? words.slice(onSelf.length) : `${isOn(words) ? '' : ':'} ${words}`
  const sentence = `${opening.entry.summary.replace(/\.$/, '')}${rest}.`
  const main = following.length === 1 ? following[0] : following.find(isCounted)
  const summary = main ? withDownfall(sentence, main.recorded) : sentence
  return merged((main ?? opening).entry, [opening, ...following], summary)
}

const MINUTE_OF_UPKEEP = /^((?:bleed|regenerate)-\d+)-\d+$/
/** Keeps an entry's dice and workings to a length that can be read. */
const MOST_IN_A_LINE = 50

/** Between fights, someone's minutes of bleeding are one line, where the last of them was. So is regeneration. */
function withUpkeepSummed(all: readonly Told[]): Told[] {
  const runs = Map.groupBy(all, ({ recorded }) => MINUTE_OF_UPKEEP.exec(recorded.happening.key)?.[1])
  runs.delete(undefined)
  const summed = new Map<Told, Told[]>()
  for (const run of runs.values())
    for (let from = 0; from < run.length; from += MOST_IN_A_LINE) {
      const parts = run.slice(from, from + MOST_IN_A_LINE)
      const last = parts.at(-1)
      if (!last || parts.length < 2) continue
      const total = (of: 'damage' | 'healing') => parts.reduce((sum, { entry }) => sum + (entry[of] ?? 0), 0)
      const [damage, healing] = [total('damage'), total('healing')]
      const does = last.entry.kind === 'damage' ? `bleeds for ${damage}` : `regenerates ${healing}`
      const sentence = `${last.entry.target?.name} ${does}.`
      const worst = parts.findLast(({ recorded }) => withDownfall(sentence, recorded) !== sentence) ?? last
      const entry = {
        ...merged(last.entry, parts, withDownfall(sentence, worst.recorded)),
        characterIds: undefined,
        damage: damage || undefined,
        healing: healing || undefined
      }
      for (const part of parts) summed.set(part, part === last ? [{ ...last, entry }] : [])
    }
  return all.flatMap((told) => summed.get(told) ?? told)
}

/** All that an action did, with one line for whatever befell several alike. */
export function entriesInFull(recorded: readonly Recorded[], asked: readonly Asked[]): EntryDraft[] {
  const waiting = new Set(
    withUpkeepSummed(recorded.map((each) => ({ recorded: each, entry: historyEntry(each, asked) })))
  )
  const within = Map.groupBy(waiting, ({ recorded }) => recorded.jointly?.within)
  const standsFree = (told: Told) => told.recorded.jointly?.within === undefined && !isCounted(told)
  const alike = Map.groupBy(waiting, (told) => (standsFree(told) ? likeness(told) : undefined))
  const entries: EntryDraft[] = []
  for (const told of waiting) {
    const landed = within.get(told.recorded.happening.key) ?? []
    const following = landed.filter(isCounted).length > 1 ? landed.filter((one) => !isCounted(one)) : landed
    const fellows = (told.recorded.jointly && standsFree(told) && alike.get(likeness(told))) || []
    if (following.length > 0) entries.push(carriedOn(told, following))
    else if (fellows.length < 2) entries.push(told.entry)
    else
      entries.push(
        merged({ ...told.entry, target: undefined, hpAfter: undefined }, fellows, wordsFor(fellows))
      )
    for (const part of [...following, ...fellows]) waiting.delete(part)
  }
  return entries
}

/** XP and coins are told by the entries that the timeline and the ledger keep. The dice for them stay here. */
function withoutAccounts(recorded: Recorded, asked: readonly Asked[]): Recorded[] {
  const { besidesAccounts, report } = recorded
  if (besidesAccounts === undefined) return [recorded]
  const outcomes = recorded.outcomes.filter(({ change, skipped }) => skipped || !isAccounted(change))
  const rest = { ...recorded, outcomes, jointly: undefined }
  const { rolls, declined } = historyEntry(rest, asked).detail ?? {}
  const what = rolls ? 'the dice are rolled' : declined && 'the DM sets a part of it aside'
  const summary = besidesAccounts || (what && `${report.title}: ${what}.`)
  return summary ? [{ ...rest, report: { ...report, summary } }] : []
}

/** An action as the history keeps it. */
export function historyEntries(
  recorded: readonly Recorded[],
  asked: readonly Asked[],
  overruled: string[] = []
): EntryDraft[] {
  const told = recorded.flatMap((each) => withoutAccounts(each, asked))
  // What was overruled needs an entry to be kept in.
  const entries = entriesInFull(told.length === 0 && overruled.length > 0 ? recorded : told, asked)
  return entries.map((entry, index) =>
    index === 0 && overruled.length > 0 ? { ...entry, detail: { ...entry.detail, overruled } } : entry
  )
}
