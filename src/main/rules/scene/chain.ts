import { counted } from '@shared/words'

/** The most that one attack may set off, however its charts and rules lead to one another. */
export const MOST_SET_OFF = { blows: 20, chartRolls: 60 }

/** The attack under way. */
export interface Chain {
  /** What it may still set off. */
  blows: number
  chartRolls: number
  /** The blows that rules have granted: how many have begun, and those that wait for the present one to end, the next last. */
  followUps: number
  waiting: (() => void)[]
  onPaper: boolean
}

export function newChain(onPaper = false): Chain {
  const { blows, chartRolls } = MOST_SET_OFF
  return { blows, chartRolls, followUps: 0, waiting: [], onPaper }
}

export const TOO_MANY_BLOWS = `No further blow is struck: one attack sets off at most ${MOST_SET_OFF.blows}.`

export const tooManyBlows = (count: number): string =>
  `This result leads to ${counted(count, 'more blow')}, and one attack sets off at most ${MOST_SET_OFF.blows} in all. None of them is struck.`
