import { z } from 'zod'
import { idSchema } from '../basics'
import { dateSchema } from '../gameSessions'
import { historyFilterSchema, type Page, pagingSchema, type TimelineEntry } from '../history'
import type { CampaignStatistics, Standing } from '../statistics'
import { change, noInput, query } from './define'

export const historyCommands = {
  'history.list': query<Page<TimelineEntry>>('script')(
    z.strictObject({
      ...historyFilterSchema.shape,
      ...pagingSchema.shape,
      /** Where the first page begins, in place of the newest or oldest entry. */
      from: dateSchema.optional()
    })
  ),
  'history.statistics': query<CampaignStatistics>('script')(noInput),
  'history.character': query<Standing>()(z.object({ characterId: idSchema })),
  'history.entry': query<TimelineEntry>()(z.object({ id: idSchema })),
  'history.annotate': change()(
    z.object({ id: idSchema, starred: z.boolean().optional(), note: z.string().trim().max(5000).optional() })
  )
}
