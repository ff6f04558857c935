import { printSettingsSchema } from '@shared/print/print'
import type { PdfOptions } from '../print/renderPdf'
import { single } from '../store/collection'
import type { Context } from './context'
import type { Job } from './jobs'

export const printSettings = single('print settings', printSettingsSchema)

/** For a PDF made today, with the settings that the campaign remembers. */
export function pdfOptions({ campaign, resourcesDir, now }: Context, job?: Job): PdfOptions {
  return { resourcesDir, revised: now(), settings: campaign.preference(printSettings), job }
}
