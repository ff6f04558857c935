import type { RuleRow } from '@shared/ownRules/commands'
import { capitalised, counted } from '@shared/words'

/** "Fired 3 times", "Off · words alone" */
export function standingOf({ on, acts, fired }: RuleRow): string {
  const unfired = { never: 'words alone', always: on && 'always at work', atMoments: on && 'not fired yet' }
  const count = fired > 0 ? `fired ${fired === 1 ? 'once' : counted(fired, 'time')}` : unfired[acts]
  return capitalised([!on && 'off', count].filter(Boolean).join(' · '))
}
