import type { ReferenceTable } from '@shared/houseRules'

export function tables(): ReferenceTable[] {
  return []
}
