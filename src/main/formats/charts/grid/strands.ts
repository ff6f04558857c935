import type { ColumnRole } from '@shared/charts/chartFiles'
import { namesDetail, namesResult, subjectOf } from '../headings'
import type { Table } from '../table'
import type { RollColumn } from './rolls'

/** One column of rolls with the columns that give its text. */
export interface Strand {
  roll: RollColumn
  texts: number[]
  subject: string
  alternative: boolean
}

export const NO_ROLL = /^\p{Pd}*$/u

export function strandsOf({ header }: Table, roles: ColumnRole[]): Strand[] {
  const all = (...wanted: ColumnRole[]) =>
    [...roles.keys()].filter((at) => wanted.some((role) => role === roles[at]))
  const rolled = all('range', 'from', 'weight')
  const starts = rolled.length ? rolled : all('to', 'numbered').slice(0, 1)
  const results = all('text', 'chart', 'numbered')
  const textFirst = (starts.at(-1) ?? 0) > (results.at(-1) ?? 0)
  return starts.flatMap((at, index): Strand[] => {
    const next = starts[index + 1] ?? Infinity
    const highAt =
      roles[at] === 'from'
        ? all('to').find((column) => starts.length === 1 || (column > at && column < next))
        : undefined
    const roll = { role: roles[at] ?? 'range', at, highAt }
    const [left, right] = textFirst ? [starts[index - 1] ?? -1, at] : [index ? at : -1, next]
    const near = results.filter((column) => column > left && column < right)
    // Several columns of rolls may share one column of results.
    const own = near.length ? near : results
    const common = own.filter((column) => roles[column] !== 'chart')
    const label = (column: number) =>
      subjectOf(header[column] ?? '') || header[column] || `Column ${column + 1}`
    const alternatives = Map.groupBy(
      own.filter((column) => roles[column] === 'chart'),
      label
    )
    if (alternatives.size) {
      return [...alternatives].map(([subject, columns]) => {
        return { roll, texts: [...common, ...columns].sort((a, b) => a - b), subject, alternative: true }
      })
    }
    const subjects = starts.length > 1 ? [at, ...near].map((column) => subjectOf(header[column] ?? '')) : []
    return [{ roll, texts: common, subject: subjects.find(Boolean) ?? '', alternative: false }]
  })
}

/** Whether cells without a heading are likely to be one text, split for want of quotation marks. */
export function isRagged({ lines, header, separator = '' }: Table): boolean {
  const widths = new Set(lines.map(({ cells }) => cells.findLastIndex(Boolean)))
  return /^[,;]$/.test(separator) && (widths.size > 1 || header.length > 0)
}

/** Makes one text of a row's cells: "Gash: bleeds freely. Damage: ×2" */
export function textJoiner(table: Table, { texts, alternative }: Strand): (cells: string[]) => string {
  const ragged = isRagged(table)
  const columns = texts.map((at, index) => {
    const heading = table.header[at] ?? ''
    const labels = Boolean(heading) && !alternative && !namesResult(heading) && texts.length > 1
    const maySpan = texts[index - 1] === at - 1 && (namesResult(heading) || namesDetail(heading))
    return { at, heading, labels, maySpan }
  })
  return (cells) => {
    const said = columns.filter(({ at, maySpan }, index) => {
      const cell = cells[at]
      const merged = maySpan && cell === cells[at - 1] && /\p{L}{3}/u.test(cell ?? '')
      return cell && (index === 0 || !NO_ROLL.test(cell)) && !merged
    })
    let before = ''
    const parts = said.map(({ at, heading, labels }, index) => {
      const cell = cells[at] ?? ''
      const labelled = labels && (index > 0 || !/\p{L}{3}/u.test(cell))
      const introduces = index === 1 && !labelled && before === cells[said[0]?.at ?? 0]
      const stop =
        ragged && !heading ? table.separator : /[.!?:;]$/.test(before) ? '' : introduces ? ':' : '.'
      before = labelled ? `${heading}: ${cell}` : cell
      return index === 0 ? before : `${stop} ${before}`
    })
    return parts.join('')
  }
}
