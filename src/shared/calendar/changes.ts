import { same } from '../alike'
import { counted, folded, listed } from '../words'
import type { Calendar, CalendarDate } from './calendar'
import { dateOf, dayOf } from './dates'
import { moonsOn } from './moons'
import { faultOfDate } from './readDate'
import { firstFall, nextFall, type Schedule } from './repeats'

const namesOf = ({ months }: Calendar) => months.map(({ name }) => folded(name))

/** Each month's place in another calendar, or −1. A new name where an old one stood is the same month, renamed. */
function placesIn(after: Calendar, before: Calendar): number[] {
  const [old, now] = [namesOf(before), namesOf(after)]
  return old.map((name, at) => {
    const renamed = old.length === now.length && !now.includes(name) && !old.includes(now[at] ?? '')
    return renamed ? at : now.indexOf(name)
  })
}

function carried(after: Calendar, places: number[], date: CalendarDate): CalendarDate | null {
  const there = { ...date, month: places[date.month] ?? -1 }
  return faultOfDate(after, there) ? null : there
}

/** Today's date, if an imported calendar has it and is the one in use, give or take some editing. */
export function dateToKeep(inUse: Calendar | null, imported: Calendar, today: number): CalendarDate | null {
  if (!inUse) return null
  const names = namesOf(imported)
  const shared = namesOf(inUse).filter((name) => names.includes(name)).length
  const lengthsOf = ({ months }: Calendar) => months.map(({ days }) => days)
  if (shared * 2 <= inUse.months.length && !same(lengthsOf(inUse), lengthsOf(imported))) return null
  return carried(imported, placesIn(imported, inUse), dateOf(inUse, today))
}

/** What saving `after` would move without the DM having asked, a sentence each. */
export function whatMoves(
  before: Calendar,
  after: Calendar,
  today: number,
  events: readonly Schedule[]
): string[] {
  const moons = after.moons.filter((moon) =>
    before.moons.some(({ cycle, shift }) => cycle === moon.cycle && shift === moon.shift)
  )
  const were = moonsOn({ ...before, moons }, today)
  const turned = moonsOn({ ...after, moons }, today).flatMap(({ name, age }, at) =>
    age === were[at]?.age ? [] : name
  )
  const places = placesIn(after, before)
  const moved = events.filter((event) => {
    const falls = nextFall(before, event, today) ?? firstFall(before, event)
    const date = carried(after, places, dateOf(before, falls))
    const day = date && dayOf(after, date)
    return day === null || nextFall(after, event, day) !== day
  })
  return [
    ...(turned.length > 0 ? [`Today’s phase of ${listed(turned)} will move.`] : []),
    ...(moved.length > 0 ? [`${counted(moved.length, 'event')} will move to another date.`] : [])
  ]
}
