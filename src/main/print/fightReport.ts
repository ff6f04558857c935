import type { Entry, EntryDetail } from '@shared/history'
import { counted, numeral } from '@shared/words'
import { aside, bold, type Cell, type PrintDocument, type Span, type Table } from './document'

type Standing = NonNullable<EntryDetail['hitPoints']>[number]

function tallies(entries: readonly Entry[]): Table {
  const last = new Map<number, Standing>()
  for (const entry of entries) for (const one of entry.detail?.hitPoints ?? []) last.set(one.combatantId, one)
  const rows = [...last.values()]
    .sort((a, b) => Number(b.side === 'party') - Number(a.side === 'party'))
    .map(({ combatantId, name, side, hp, maxHp }): Cell[] => {
      const made = entries.filter(({ actor }) => actor?.combatantId === combatantId)
      const met = entries.filter(({ target }) => target?.combatantId === combatantId)
      const results = (...kinds: Entry['result'][]) =>
        made.filter(({ result }) => kinds.includes(result)).length
      const damage = (of: Entry[]) => String(of.reduce((total, entry) => total + (entry.damage ?? 0), 0))
      const attacks = made.filter(({ result }) => result).length
      return [
        bold(name),
        side === 'party' ? 'Party' : 'Foes',
        `${results('hit', 'critical')} of ${attacks}`,
        String(results('critical')),
        String(results('fumble')),
        damage(made.filter(({ target }) => target?.combatantId !== combatantId)),
        damage(met),
        `${numeral(hp)} of ${maxHp}`
      ]
    })
  const figures = ['Hits', 'Criticals', 'Fumbles', 'Dealt', 'Taken', 'Hit points left']
  return {
    kind: 'table',
    wide: true,
    title: 'The reckoning',
    columns: [
      { title: 'Combatant', grow: true },
      { title: 'Side' },
      ...figures.map((title) => ({ title, align: 'centre' as const }))
    ],
    rows
  }
}

function told({ summary, detail = {} }: Entry): Cell[] {
  const { badge, footnote, readings = [], effects = [], overruled = [] } = detail
  const under = [
    footnote,
    ...readings.filter(({ unused }) => !unused).map(({ chart, row, text }) => `${chart}, ${row}: ${text}`),
    effects.join('; '),
    ...overruled.map((reason) => `Overruled: ${reason}`)
  ]
  const mark: Span[] = badge ? [{ text: `${badge}. `, face: 'bold', tone: 'accent' }] : []
  return [[...mark, summary, ...under.flatMap((line) => (line ? aside(`\n${line}`) : []))]]
}

/** The entries come oldest first, without those that were undone. */
export function fightReport(name: string, entries: readonly Entry[]): PrintDocument {
  const rounds = Map.groupBy(
    entries.filter(({ kind }) => kind !== 'round'),
    ({ round }) => round ?? 0
  )
  const fought = entries.reduce((most, { round }) => Math.max(most, round ?? 0), 0)
  const reckoning = tallies(entries)
  const story = [...rounds].map(([round, happened]): Table => ({
    kind: 'table',
    title: round > 0 ? `Round ${round}` : 'Before the first round',
    columns: [{ title: '' }],
    rows: happened.map(told)
  }))
  const day = entries.at(-1)?.day
  return {
    title: `${name}, report`,
    sections: [
      {
        title: name,
        subtitle: `Fight report${day === undefined ? '' : ` · day ${day}`} · ${counted(fought, 'round')}`,
        columns: 2,
        blocks: [
          ...(reckoning.rows.length > 0 ? [reckoning] : []),
          ...(story.length > 0
            ? story
            : [{ kind: 'paragraph' as const, text: aside('Nothing has happened yet.') }])
        ]
      }
    ]
  }
}
