import { dateOf } from '@shared/calendar/dates'
import { type CalendarEvent, MOST_EVENTS, type NewEvent } from '@shared/calendar/events'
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

export function addEvents(campaign: Campaign, drafts: readonly NewEvent[]): CalendarEvent[] {
  if (campaign.count(events) + drafts.length > MOST_EVENTS)
    throw new Refusal('too-large', `A campaign holds up to ${grouped(MOST_EVENTS)} events.`)
  return drafts.map((draft) => {
    check(draft)
    return campaign.add(events, { ...draft, keepsTo: dateKeptTo(campaign, draft) })
  })
}

export function editEvent(campaign: Campaign, changes: Partial<NewEvent> & { id: number }): void {
  const event = { ...campaign.get(events, changes.id), ...changes }
  check(event)
  const moved = 'day' in changes || 'repeats' in changes
  campaign.nameAction(`Edit the event ${event.title}`)
  campaign.save(events, moved ? { ...event, keepsTo: dateKeptTo(campaign, event) } : event)
}
