import type { Calendar } from '@shared/calendar/calendar'
import { dateOf, dayOf } from '@shared/calendar/dates'
import { type CalendarEvent, MOST_EVENTS, type NewEvent } from '@shared/calendar/events'
import type { ImportedEvent } from '@shared/calendar/imported'
import { Refusal } from '@shared/errors'
import { grouped } from '@shared/words'
import type { Campaign } from '../../store/campaign'
import { events } from '../../store/kinds'
import { calendarOf } from './inCampaign'

function dateKeptTo(campaign: Campaign, { day, repeats }: NewEvent): CalendarEvent['keepsTo'] {
  const calendar = calendarOf(campaign)
  if (!calendar || (repeats !== 'months' && repeats !== 'years')) return null
  const date = dateOf(calendar, day)
  return { month: calendar.months[date.month]?.name ?? '', day: date.day }
}

function check({ day, until, repeats }: NewEvent): void {
  if (repeats !== 'never' && until !== null && until < day)
    throw new Refusal('invalid', 'An event cannot stop repeating before it first falls.', 'until')
}

function checkRoom(campaign: Campaign, more: number): void {
  if (campaign.count(events) + more > MOST_EVENTS)
    throw new Refusal('too-large', `A campaign holds up to ${grouped(MOST_EVENTS)} events.`)
}

export function addEvent(campaign: Campaign, draft: NewEvent): number {
  check(draft)
  checkRoom(campaign, 1)
  campaign.nameAction(`Add the event ${draft.title}`)
  return campaign.add(events, { ...draft, keepsTo: dateKeptTo(campaign, draft) }).id
}

export function editEvent(campaign: Campaign, changes: Partial<NewEvent> & { id: number }): void {
  const event = { ...campaign.get(events, changes.id), ...changes }
  check(event)
  const moved = 'day' in changes || 'repeats' in changes
  campaign.nameAction(`Edit the event ${event.title}`)
  campaign.save(events, moved ? { ...event, keepsTo: dateKeptTo(campaign, event) } : event)
}

type Told = Pick<CalendarEvent, 'title' | 'repeats' | 'day' | 'keepsTo'>
const kindOf = ({ title, repeats }: Told) => JSON.stringify([title, repeats])
const keyOf = (event: Told) => JSON.stringify([kindOf(event), event.keepsTo ?? event.day])

/** Importing a file again adds only the events that are new. */
export function importEvents(
  campaign: Campaign,
  calendar: Calendar,
  imported: readonly ImportedEvent[]
): void {
  const drafts = imported.map(({ date, until, ...event }) => ({
    ...event,
    known: false,
    day: dayOf(calendar, date),
    until: until && dayOf(calendar, until)
  }))
  const dated = drafts.map((draft) => ({ ...draft, keepsTo: dateKeptTo(campaign, draft) }))
  const held = campaign.all(events)
  const [heldKeys, fileKeys] = [new Set(held.map(keyOf)), new Set(dated.map(keyOf))]
  // Correcting today's date or editing a month takes an event off the file's date, so those left pair off by title.
  const strayed = Map.groupBy(
    held.filter((event) => !fileKeys.has(keyOf(event))),
    kindOf
  )
  const fresh = dated.filter((draft) => !heldKeys.has(keyOf(draft)) && !strayed.get(kindOf(draft))?.pop())
  checkRoom(campaign, fresh.length)
  for (const draft of fresh) campaign.add(events, draft)
}
