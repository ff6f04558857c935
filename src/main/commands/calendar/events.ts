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

/** Importing a file again adds only the events that are new. */
export function importEvents(
  campaign: Campaign,
  calendar: Calendar,
  imported: readonly ImportedEvent[]
): void {
  const keyOf = ({
    title,
    repeats,
    day,
    keepsTo
  }: Pick<CalendarEvent, 'title' | 'repeats' | 'day' | 'keepsTo'>) =>
    JSON.stringify([title, repeats, keepsTo ?? day])
  const held = new Set(campaign.all(events).map(keyOf))
  const drafts = imported.map(({ date, until, ...event }) => ({
    ...event,
    known: false,
    day: dayOf(calendar, date),
    until: until && dayOf(calendar, until)
  }))
  const fresh = drafts
    .map((draft) => ({ ...draft, keepsTo: dateKeptTo(campaign, draft) }))
    .filter((draft) => !held.has(keyOf(draft)))
  checkRoom(campaign, fresh.length)
  for (const draft of fresh) campaign.add(events, draft)
}
