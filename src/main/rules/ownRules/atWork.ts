import type { RuleBody } from '@shared/ownRules/ownRules'
import type { Play } from '../scene/scene'
import type { Firing } from './firing'
import { RuleFault } from './moment'

/** How the DM's rules stand in one action. */
export interface AtWork {
  /** Fired, and not yet recorded. */
  waiting: Firing[]
  /** Those whose doings are under way, since the latest blow began. One that comes round again is a loop. */
  causes: Firing[]
  /** How many are under way, whatever blows came between, and how many they have set off at that time of the clock. */
  depth: number
  setOff: { count: number; clock: number }
  /** A rule's key for each time that it fired. */
  fired: string[]
  /** Why, by a rule's key. It is skipped for the rest of the action. */
  stopped: Map<string, string>
  untold: { rule: RuleBody; key: string; why: string }[]
}

/** Undefined until a rule has been considered. */
export const workSoFar = (play: Play) => play.atWork as AtWork | undefined

export function atWork(play: Play): AtWork {
  const work = workSoFar(play) ?? {
    waiting: [],
    causes: [],
    depth: 0,
    setOff: { count: 0, clock: 0 },
    fired: [],
    stopped: new Map(),
    untold: []
  }
  return (play.atWork = work)
}

/** Rules can feed one another, or pass from creature to creature, without ever coming round to the same part. */
const MOST_SET_OFF = { inARow: 30, inAll: 1000 }

export function countSetOff({ depth, setOff }: AtWork, clock: number): void {
  setOff.count = depth === 0 || clock !== setOff.clock ? 0 : setOff.count + 1
  setOff.clock = clock
  if (depth >= MOST_SET_OFF.inARow || setOff.count > MOST_SET_OFF.inAll)
    throw new RuleFault('the rules have set one another off too many times')
}

/** For a blow that a rule strikes. The same rule may answer that blow, as blows have a limit of their own. */
export function asNewCause(play: Play, strike: () => void): void {
  const work = atWork(play)
  const { causes } = work
  work.causes = []
  try {
    strike()
  } finally {
    work.causes = causes
  }
}
