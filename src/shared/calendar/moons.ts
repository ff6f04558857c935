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

export function moonsOn({ moons, dayZero }: Calendar, day: number): MoonState[] {
  return moons.map((moon) => {
    const age = ageOf(moon, day + dayZero)
    return { name: moon.name, age, phase: PHASES[Math.round((age / moon.cycle) * 8) % 8] ?? 'new' }
  })
}

/** A phase lasts several days. These are the moons for which this is the one day nearest to new or full. */
export function moonsTurningOn({ moons, dayZero }: Calendar, day: number): Omit<MoonState, 'age'>[] {
  return moons.flatMap((moon) => {
    const passes = (age: number) => modulo(ageOf(moon, day + dayZero) - age + 0.5, moon.cycle) < 1
    const phase = passes(moon.cycle / 2) ? 'full' : passes(0) ? 'new' : null
    return phase ? { name: moon.name, phase } : []
  })
}
