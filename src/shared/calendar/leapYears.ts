import { z } from 'zod'

/** The longest run of years after which a leap rule may repeat. */
export const LONGEST_LEAP_CYCLE = 50_000

const clauseSchema = z.object({
  every: z.int().min(1).max(LONGEST_LEAP_CYCLE),
  /** The years are counted from this one. */
  from: z.int().min(-1_000_000).max(1_000_000).default(0),
  /** These years do not leap, whatever a shorter clause says. */
  except: z.boolean().default(false)
})
export type LeapRule = z.infer<typeof clauseSchema>[]

/** The remainder, which unlike `%` is never negative. */
export const modulo = (value: number, by: number): number => ((value % by) + by) % by
const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b))

export const cycleOf = (rule: LeapRule): number =>
  rule.reduce((cycle, { every }) => (cycle / commonDivisor(cycle, every)) * every, 1)

export const leapRuleSchema = z
  .array(clauseSchema)
  .min(1)
  .max(8)
  .refine((rule) => cycleOf(rule) <= LONGEST_LEAP_CYCLE, 'A leap rule must repeat within 50,000 years')

/** Of the clauses that fit a year, the longest decides. A rule of nothing but exceptions leaps otherwise. */
export function leapsIn(rule: LeapRule, year: number): boolean {
  let deciding: LeapRule[number] | undefined
  for (const clause of rule) {
    if (modulo(year - clause.from, clause.every) === 0 && clause.every >= (deciding?.every ?? 0))
      deciding = clause
  }
  return deciding ? !deciding.except : rule.every(({ except }) => except)
}

const runningCounts = new WeakMap<LeapRule, number[]>()

/** How many years leap from year 1 up to this one, which is not counted. Before year 1 it is negative. */
export function leapsBefore(rule: LeapRule, year: number): number {
  let counts = runningCounts.get(rule)
  if (!counts) {
    counts = [0]
    for (let each = 1, sum = 0, cycle = cycleOf(rule); each <= cycle; each++)
      counts.push((sum += Number(leapsIn(rule, each))))
    runningCounts.set(rule, counts)
  }
  const cycle = counts.length - 1
  return Math.floor((year - 1) / cycle) * (counts[cycle] ?? 0) + (counts[modulo(year - 1, cycle)] ?? 0)
}

/** "4, not 100, 400", or "4 from 2". */
export function leapRuleWords(rule: LeapRule): string {
  return rule
    .map(({ every, from, except }) => `${except ? 'not ' : ''}${every}${from ? ` from ${from}` : ''}`)
    .join(', ')
}

export function readLeapRule(text: string): { value: LeapRule } | { fault: string } {
  const clauses = text.split(',').map((clause) => {
    const [, not, every, from = 0] = /^(not |! ?)?(\d+)(?: from (-?\d+))?$/i.exec(clause.trim()) ?? []
    return { every: Number(every), from: Number(from), except: not !== undefined }
  })
  if (clauses.some(({ every }) => !(every > 0)))
    return { fault: 'Write “4”, “4 from 2” or “4, not 100, 400”.' }
  const { data } = leapRuleSchema.safeParse(clauses)
  return data ? { value: data } : { fault: 'Use up to 8 numbers, which repeat within 50,000 years.' }
}
