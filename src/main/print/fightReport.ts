import type { Calendar } from '@shared/calendar/calendar'
import { dayInSentence } from '@shared/calendar/dayWords'
import type { FightSummary } from '@shared/fight/fightViews'
import type { Entry } from '@shared/history/history'
import { capitalised, counted } from '@shared/words'
import { centred } from './creature'
import { aside, bold, type Cell, type PrintDocument, type Span, type Table } from './document'

function reckoning({ rows }: FightSummary): Table {
  return {
    kind: 'table',
    wide: true,
    title: 'The reckoning',
    columns: [
      { title: 'Combatant', grow: true },
      { title: 'Side' },
      ...centred('Hits', 'Criticals', 'Fumbles', 'Dealt', 'Taken', 'Outcome')
    ],
    rows: rows.map(({ name, side, attacks, hits, criticals, fumbles, dealt, taken, fate }) => [
      bold(name),
      capitalised(side),
      `${hits} of ${attacks}`,
      ...[criticals, fumbles, dealt, taken].map(String),
      fate
    ])
  }
}

function told({ summary, naturalD20, correction, detail = {} }: Entry): Cell[] {
  const { badge, footnote = '', readings = [], effects = [], overruled = [] } = detail
  const die = String(naturalD20 ?? '')
  const under = [
    ...readings
      .filter(({ unused, text }) => !unused && !summary.includes(text))
      .map(({ chart, row, text }) => `${chart}, ${row}: ${text}`),
    [...footnote.split(' · ').filter((part) => part && part !== die), ...effects].join('; '),
    ...overruled.map((reason) => `Overruled: ${reason}`),
    correction && (correction.facts ? 'Corrected later.' : 'Voided later.')
  ]
  const mark: Span[] = badge ? [{ text: `${badge}. `, face: 'bold', tone: 'accent' }] : []
  return [bold(die), [...mark, summary, ...under.flatMap((line) => (line ? aside(`\n${line}`) : []))]]
}

/** The entries come oldest first, without those that were undone. */
export function fightReport(
  name: string,
  summary: FightSummary,
  entries: readonly Entry[],
  calendar: Calendar | null = null
): PrintDocument {
  let fought = 0
  // An entry made outside any round, such as an award of XP, is told where it fell.
  const rounds = Map.groupBy(entries, ({ round }) => (fought = Math.max(fought, round ?? 0)))
  const story = [...rounds]
    .map(([round, happened]): Table => ({
      kind: 'table',
      title: round > 0 ? `Round ${round}` : 'Before the first round',
      columns: [...centred('d20'), { title: 'What happened', grow: true }],
      rows: happened.filter(({ kind }) => kind !== 'round').map(told)
    }))
    .filter(({ rows }) => rows.length > 0)
  const day = entries.findLast(({ round }) => round)?.day
  return {
    title: `${name}, report`,
    sections: [
      {
        title: name,
        subtitle: `Fight report${day === undefined ? '' : ` · ${dayInSentence(calendar, day)}`} · ${counted(fought, 'round')}`,
        columns: 2,
        blocks: [
          ...(summary.rows.length > 0 ? [reckoning(summary)] : []),
          ...(story.length > 0
            ? story
            : [{ kind: 'paragraph' as const, text: aside('Nothing has happened yet.') }])
        ]
      }
    ]
  }
}
