import { z } from 'zod'
import { idSchema, notesSchema } from '../game/basics'
import type { HitPointOffer } from './corrections'
import { dateSchema } from './gameSessions'
import {
  factsSchema,
  type FightReplay,
  historyFilterSchema,
  type Page,
  pagingSchema,
  type TimelineEntry
} from './history'
import { editionSchema } from '../prose/editions'
import type { Delivery } from '../protocol'
import type { CampaignStatistics, Standing } from './statistics'
import { action, change, jobId, query } from '../commandSpec'

export interface HistoryChoices {
  characters: { id: number; name: string }[]
  foes: string[]
  /** The latest of each, and the one asked about. */
  gameSessions: { id: number; name: string }[]
  fights: { id: number; name: string }[]
}

export interface Volume {
  delivery: Delivery
  /** Where the next volume begins; null after the last. */
  next: number | null
  warnings: string[]
}

const EXPORT_FORMATS = ['markdown', 'csv', 'json'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** Null facts void the entry. */
const correctionSchema = z.object({ id: idSchema, facts: factsSchema.nullable() })
const selectionSchema = z.object({
  filter: historyFilterSchema,
  job: jobId,
  edition: editionSchema
})

export const historyCommands = {
  'history.list': query<Page<TimelineEntry>>('script')(
    z.strictObject({
      ...historyFilterSchema.shape,
      ...pagingSchema.shape,
      /** Where the first page begins, in place of the newest or oldest entry. */
      from: dateSchema.optional()
    })
  ),
  'history.statistics': query<CampaignStatistics>('script')(
    z.object({ withRetired: z.boolean().default(true) })
  ),
  'history.character': query<Standing>()(z.object({ characterId: idSchema })),
  'history.entry': query<TimelineEntry>()(z.object({ id: idSchema })),
  'history.choices': query<HistoryChoices>()(historyFilterSchema),
  'history.replay': query<FightReplay>()(z.object({ fightId: idSchema })),
  'history.addNote': action()(z.object({ text: notesSchema.trim().min(1) })),
  'history.proposeCorrection': query<{ offer: HitPointOffer | null }>()(correctionSchema),
  'history.correct': action()(
    correctionSchema.extend({
      reason: z.string().trim().max(500).default(''),
      takeOffer: z.boolean().default(false)
    })
  ),
  'history.export': query<Delivery>()(selectionSchema.extend({ format: z.enum(EXPORT_FORMATS) })),
  'history.chronicle': query<Volume>()(
    selectionSchema.extend({ volume: z.int().min(1).default(1), after: z.int().min(0).default(0) })
  ),
  'history.annotate': change()(
    z.object({ id: idSchema, starred: z.boolean().optional(), note: z.string().max(5000).optional() })
  )
}
