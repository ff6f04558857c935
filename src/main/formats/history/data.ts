import { countedFacts, type Facts, type TimelineEntry } from '@shared/history/history'
import { CSV_START, csvLine } from '../spreadsheet'

type Column = (entry: TimelineEntry, facts: Facts | null) => string | number | null | undefined
const flag = (set: boolean | undefined) => (set ? 1 : null)

/** The figures are those that count: as corrected, and empty for a void entry, so that a column adds up. */
const COLUMNS: Record<string, Column> = {
  id: (entry) => entry.id,
  at: (entry) => entry.at,
  game_session: (entry) => entry.gameSession,
  day: (entry) => entry.day,
  fight: (entry) => entry.fight,
  round: (entry) => entry.round,
  kind: (entry) => entry.kind,
  actor: (entry) => entry.actor?.name,
  target: (entry) => entry.target?.name,
  summary: (entry) => entry.summary,
  result: (_, facts) => facts?.result,
  d20: (_, facts) => facts?.naturalD20,
  damage: (_, facts) => facts?.damage || null,
  healing: (_, facts) => facts?.healing || null,
  location: (_, facts) => facts?.place,
  wounded: (_, facts) => flag(facts?.wounded),
  killed: (_, facts) => flag(facts?.killed),
  hp_after: (entry) => entry.hpAfter,
  status: (entry, facts) => entry.correction && (facts ? 'corrected' : 'void'),
  corrects: (entry) => entry.correctsId,
  starred: (entry) => flag(entry.starred),
  note: (entry) => entry.note,
  text: (entry) => entry.detail?.text,
  played_on: (entry) => entry.playedOn,
  game_date: (entry) => entry.gameDate
}

export function* historyCsv(entries: Iterable<TimelineEntry>): Generator<string> {
  yield CSV_START + csvLine(Object.keys(COLUMNS))
  for (const entry of entries) {
    const facts = countedFacts(entry)
    yield csvLine(Object.values(COLUMNS).map((column) => column(entry, facts) ?? null))
  }
}

/** One entry a line, whole, as `history.list` gives it. */
export function* historyJson(campaign: string, entries: Iterable<TimelineEntry>): Generator<string> {
  yield `{"format":"critbook-history","version":1,"campaign":${JSON.stringify(campaign)},"entries":[`
  let comma = ''
  for (const entry of entries) {
    yield `${comma}\n${JSON.stringify(entry)}`
    comma = ','
  }
  yield '\n]}\n'
}
