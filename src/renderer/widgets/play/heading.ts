import type { HappeningView } from '@shared/history/happenings'

/** What stands over its outcomes in a line. A house rule's summary would only say them over again. */
export function headingOf({ ofRule, outcomes, title, subtitle, summary }: HappeningView): string {
  if (!ofRule || outcomes.length === 0) return summary
  return subtitle ? `${title}: ${subtitle}` : title
}
