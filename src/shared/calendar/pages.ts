import { numeral } from '../words'
import type { Calendar } from './calendar'
import { dateOf, dayOf, daysInMonth, weekdayOf } from './dates'
import { yearWords } from './dayWords'

/** A longer week is drawn as plain rows of days. */
const WIDEST_WEEK = 14
const PLAIN_COLUMNS = 7
const PLAIN_PAGE = 28
/** A festival up to this long shares the page of the month before it. */
const SHORT_FESTIVAL = 10

/** A month or festival of one year, laid out for drawing. */
export interface MonthBlock {
  name: string
  outsideWeek: boolean
  /** The campaign's day on which it begins. */
  from: number
  length: number
  /** The empty cells before its first day. */
  indent: number
  /** The number that its first day bears. */
  firstNumber: number
}

/** The names over the columns, which are empty where the week cannot be drawn. */
export function columnsOf(calendar: Calendar | null): string[] {
  const weekdays = calendar?.weekdays ?? []
  return weekdays.length > 1 && weekdays.length <= WIDEST_WEEK
    ? weekdays
    : Array<string>(PLAIN_COLUMNS).fill('')
}

export function blocksOfYear(calendar: Calendar, year: number): MonthBlock[] {
  const drawsWeek = columnsOf(calendar) === calendar.weekdays
  return calendar.months.flatMap(({ name, kind }, month) => {
    const [first, length] = [{ year, month, day: 1 }, daysInMonth(calendar, year, month)]
    if (length === 0) return []
    const indent = drawsWeek ? (weekdayOf(calendar, first) ?? 0) : 0
    return {
      name,
      outsideWeek: kind === 'festival',
      from: dayOf(calendar, first),
      length,
      indent,
      firstNumber: 1
    }
  })
}

export interface MonthPage {
  title: string
  from: number
  to: number
  blocks: MonthBlock[]
}

/** The page of the month view that holds a day. Without a calendar, a page is four weeks. */
export function pageOf(calendar: Calendar | null, day: number): MonthPage {
  if (!calendar) {
    const from = Math.floor((day - 1) / PLAIN_PAGE) * PLAIN_PAGE + 1
    const to = from + PLAIN_PAGE - 1
    const block = { name: '', outsideWeek: false, from, length: PLAIN_PAGE, indent: 0, firstNumber: from }
    return { title: `Days ${numeral(from)} to ${numeral(to)}`, from, to, blocks: [block] }
  }
  const { year } = dateOf(calendar, day)
  const all = blocksOfYear(calendar, year)
  const leads = ({ outsideWeek, length }: MonthBlock, at: number) =>
    at === 0 || !outsideWeek || length > SHORT_FESTIVAL
  const start = all.findLastIndex((block, at) => block.from <= day && leads(block, at))
  const end = all.findIndex((block, at) => at > start && leads(block, at))
  const blocks = all.slice(start, end < 0 ? undefined : end)
  const { name = '', from = day } = blocks[0] ?? {}
  const to = blocks.reduce((last, { length }) => last + length, from - 1)
  return { title: `${name} ${yearWords(calendar, year)}`, from, to, blocks }
}
