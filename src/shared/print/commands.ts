import { z } from 'zod'
import {
  type PrintChoices,
  printedKeys,
  printerPaperSchema,
  printOrderSchema,
  type PrintPreview,
  type PrintSettings,
  printSettingsSchema
} from './print'
import type { Delivery } from '../protocol'
import { change, jobId, noInput, query } from '../commandSpec'

const printJob = z.object({
  order: printOrderSchema,
  settings: printSettingsSchema.prefault({}),
  job: jobId.default('print')
})

export const printCommands = {
  /** `charts` are those that the DM has ticked. */
  'print.choices': query<PrintChoices>()(z.object({ charts: printedKeys.default([]) })),
  /** The names of the other charts that these roll on. */
  'print.linked': query<string[]>()(z.object({ charts: printedKeys })),
  'print.settings': query<PrintSettings>()(noInput),
  'print.remember': change()(printSettingsSchema),
  'print.preview': query<PrintPreview>()(printJob),
  'print.deliver': query<Delivery>()(printJob),
  /** Prints what the DM's window holds, and answers as the dialog closes. False where the page must open the dialog. */
  'print.dialog': query<boolean>()(printerPaperSchema)
}
