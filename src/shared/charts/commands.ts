import { z } from 'zod'
import { adjustmentSchema, BODY_PARTS } from '../game/basics'
import {
  COLUMN_ROLES,
  EXPORT_FORMATS,
  type ExportPlan,
  type FileChart,
  type ImportPreview
} from './chartFiles'
import {
  chartBodySchema,
  chartRowSchema,
  type ChartView,
  type HandRoll,
  MAX_CHART_ROWS,
  type Pasted
} from './charts'
import type { Delivery } from '../protocol'
import { answersSchema } from '../dice/questions'
import { readingChoicesSchema } from '../imports/fileReading'
import { action, jobId, query } from '../commandSpec'

const key = z.string().max(200)
const rowIndex = z.int().min(0).max(MAX_CHART_ROWS)

const source = readingChoicesSchema.extend({
  job: jobId.default(''),
  /** A paste, or else a file as base64. */
  text: z.string().optional(),
  file: z.object({ name: z.string().max(500), base64: z.string() }).optional(),
  /** The DM's corrections, by table. */
  columns: z
    .array(z.array(z.enum(COLUMN_ROLES)).max(256).nullable())
    .max(1000)
    .default([]),
  bodyParts: z
    .array(z.object({ written: z.string(), part: z.enum(BODY_PARTS).nullable() }))
    .max(200)
    .default([])
})

/** Without keys, all of the campaign's own. */
const exported = z.object({ keys: z.array(key).min(1).max(1000).optional(), format: z.enum(EXPORT_FORMATS) })

const handRoll = z.object({
  key,
  answers: answersSchema,
  plus: adjustmentSchema.default(0),
  bodyPart: z.enum(BODY_PARTS).nullable().default(null)
})

export const chartsCommands = {
  'chart.get': query<ChartView | null>()(z.object({ key })),
  /** Answers with the first one's key. Given keys are only what the new charts call each other. */
  'chart.create': action<string>()(
    z.object({
      charts: z
        .array(chartBodySchema.extend({ key: key.optional() }))
        .min(1)
        .max(1000)
    })
  ),
  /** `inItsPlace` binds the copy of a built-in chart to fire instead of it. */
  'chart.copy': action<string>()(z.object({ key, inItsPlace: z.boolean().default(false) })),

  'chart.describe': action()(chartBodySchema.omit({ rows: true }).extend({ key })),
  /** Puts `rows` in the place of `remove` rows from `at`. */
  'chart.editRows': action()(
    z.object({ key, at: rowIndex, remove: rowIndex, rows: z.array(chartRowSchema).max(MAX_CHART_ROWS) })
  ),
  'chart.sort': action()(z.object({ key })),
  /** Without `rows`, for every row. */
  'chart.acceptSuggestions': action()(
    z.object({ key, rows: z.array(rowIndex).max(MAX_CHART_ROWS).optional() })
  ),
  /** Among the charts that share this chart's `trigger`, moves the one called `moved` a place up. */
  'chart.moveUp': action()(z.object({ key, trigger: z.int().min(0), moved: key })),
  'chart.delete': action()(z.object({ key })),
  'chart.readPaste': query<Pasted>()(z.object({ text: z.string(), column: z.enum(['range', 'text']) })),
  'chart.previewImport': query<ImportPreview>()(source),
  'chart.readImport': query<FileChart[]>()(source),
  'chart.planExport': query<ExportPlan>()(exported),
  /** `file` is a place among the plan's files. Without it, everything goes in one. */
  'chart.export': query<Delivery>()(exported.extend({ file: z.int().min(0).optional() })),
  'chart.roll': query<HandRoll>()(handRoll),
  'chart.keepRoll': action()(handRoll)
}
