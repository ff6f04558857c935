import { defineStore } from 'pinia'
import { computed } from 'vue'
import { dayWords } from '@shared/calendar/dayWords'
import { useQuery } from './useQuery'

/** One query serves every date on the screen. */
const useStoredCalendar = defineStore('calendar', () => ({ reply: useQuery('calendar.get').data }))

/** The open campaign's calendar, which is null where it only counts days. */
export function useCalendar() {
  const stored = useStoredCalendar()
  const calendar = computed(() => stored.reply ?? null)
  return { calendar, dayWords: (day: number) => dayWords(calendar.value, day) }
}
