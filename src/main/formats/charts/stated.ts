import { chartBodySchema } from '@shared/charts/charts'
import type { Stated } from './table'

/** In a CSV these columns come last, and are filled in on a chart's first row. */
export const STATED_HEADINGS = {
  dice: 'Dice',
  readBy: 'Read by',
  legend: 'Legend',
  credit: 'Credit'
} as const

/** A value that is not what it should be is left to be guessed. */
export function statedFrom(given: Record<string, unknown>): Stated {
  const read = Object.keys(STATED_HEADINGS).flatMap((key) => {
    const schema = chartBodySchema.shape[key as keyof Stated]
    const value = given[key] ? schema.safeParse(given[key]).data : undefined
    return value ? [[key, value]] : []
  })
  return Object.fromEntries(read)
}
