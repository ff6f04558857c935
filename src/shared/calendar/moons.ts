import type { Calendar, Moon } from './calendar'
import { modulo } from './leapYears'

export const PHASES = [
  'new',
  'waxing crescent',
  'first quarter',
  'waxing gibbous',
  'full',
  'waning gibbous',
  'last quarter',
  'waning crescent'
] as const

export interface MoonState {
  name: string
  /** Days since it was new. */
  age: number
  phase: (typeof PHASES)[number]
}

function ageOf({ cycle, shift }: Moon, count: number): number {
  const age = Math.round(modulo(count - shift, cycle) * 1e4) / 1e4
  return age < cycle ? age : 0
}

/** New and full each belong to the one day nearest to them. */
function turnOf({ cycle }: Moon, age: number): 'new' | 'full' | null {
  const passes = (turn: number) => modulo(age - turn + 0.5, cycle) < 1
  return passes(cycle / 2) ? 'full' : passes(0) ? 'new' : null
}

function phaseBetween({ cycle }: Moon, age: number): MoonState['phase'] {
  const [least, most] = age < cycle / 2 ? [1, 3] : [5, 7]
  return PHASES[Math.min(most, Math.max(least, Math.round((age / cycle) * 8)))] ?? 'new'
}

export function moonsOn({ moons, dayZero }: Calendar, day: number): MoonState[] {
  return moons.map((moon) => {
    const age = ageOf(moon, day + dayZero)
    return { name: moon.name, age, phase: turnOf(moon, age) ?? phaseBetween(moon, age) }
  })
}

/** The moons that are new or full. */
export const moonsTurningOn = (calendar: Calendar, day: number): MoonState[] =>
  moonsOn(calendar, day).filter(({ phase }) => phase === 'new' || phase === 'full')
