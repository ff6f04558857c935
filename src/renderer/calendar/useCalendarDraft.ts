import { computed } from 'vue'
import { same } from '@shared/alike'
import { type Calendar, type CalendarDate, calendarSchema, type Month } from '@shared/calendar/calendar'
import { dateOf, withDayOn } from '@shared/calendar/dates'
import { capitalised } from '@shared/words'
import { describeInvalid } from '@shared/validation'
import { useCalendar } from '../api/useCalendar'
import { useDraft } from '../edits/useDraft'

interface Draft {
  shape: Calendar
  /** This day keeps this date while the months change round it. */
  anchor: { day: number; date: CalendarDate }
  /** The campaign's calendar when editing began. A draft kept by an earlier version lacks it. */
  basedOn?: Calendar | null
}

/** A calendar being edited. Its parts depend on one another, so it is saved whole, and kept in the browser until then. */
export function useCalendarDraft() {
  const kept = useDraft('the calendar', (): { draft: Draft | null } => ({ draft: null }))
  const draft = computed({ get: () => kept.value.draft, set: (now) => (kept.value = { draft: now }) })
  const { calendar: inUse } = useCalendar()
  const basedOn = computed(() => draft.value?.basedOn)
  const checked = computed(() => draft.value && calendarSchema.safeParse(draft.value.shape))

  /** The last that made sense, so that the year view stays while a name is retyped. */
  const calendar = computed<Calendar | null>((last) => {
    const [shape, anchor] = [checked.value?.data, draft.value?.anchor]
    return anchor ? (shape ? withDayOn(shape, anchor.day, anchor.date) : (last ?? null)) : null
  })

  const fault = computed(() => {
    const error = checked.value?.error
    const issue = error?.issues[0]
    if (!error || !issue) return null
    const [part, at] = issue.path
    if (issue.code === 'custom') return `${issue.message}.`
    const row = typeof at === 'number' ? `${capitalised(String(part).slice(0, -1))} ${at + 1}: ` : ''
    return row + describeInvalid(error).message
  })

  function change(values: Partial<Calendar>): void {
    if (draft.value) draft.value = { ...draft.value, shape: { ...draft.value.shape, ...values } }
  }

  function dateDay(day: number, date: CalendarDate): void {
    if (draft.value) draft.value = { ...draft.value, anchor: { day, date } }
  }

  /** Today stays in its month, wherever that moves to. */
  function arrange(months: Month[]): void {
    if (!draft.value) return
    const { shape, anchor } = draft.value
    const moved = months.findIndex((month) => month === shape.months[anchor.date.month])
    change({ months })
    dateDay(anchor.day, {
      ...anchor.date,
      month: moved < 0 ? Math.min(anchor.date.month, months.length - 1) : moved
    })
  }

  return {
    shape: computed(() => draft.value?.shape),
    calendar,
    fault,
    basedOn,
    outdated: computed(() => basedOn.value !== undefined && !same(basedOn.value, inUse.value)),
    /** Tabs share one place for the draft, which another tab's save has emptied. */
    keep: () => change({}),
    overrule(): void {
      if (draft.value) draft.value = { ...draft.value, basedOn: inUse.value }
    },
    change,
    arrange,
    dateDay,
    begin(shape: Calendar, day: number, date = dateOf(shape, day)): void {
      draft.value = { shape, anchor: { day, date }, basedOn: inUse.value }
    },
    discard: () => void (draft.value = null)
  }
}

export type CalendarDraft = ReturnType<typeof useCalendarDraft>
