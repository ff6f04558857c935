import type { printCommands } from '@shared/print/commands'
import type { PrintOrder, PrintSettings } from '@shared/print/print'
import { renderPdf } from '../../print/renderPdf'
import type { Context, Handlers } from '../context'
import { linkedNames, printChoices } from './choices'
import { documentFor } from './documents'
import { pdfOptions, printSettings } from '../pdfOptions'

function make(context: Context, input: { order: PrintOrder; settings: PrintSettings; job: string }) {
  const { order, settings } = input
  return context.jobs.run(input.job, async (job) => {
    const document = documentFor(context.campaign, order, settings)
    return {
      title: document.title,
      ...(await renderPdf(document, { ...pdfOptions(context, job), settings }))
    }
  })
}

export const printHandlers: Handlers<typeof printCommands> = {
  'print.choices': ({ campaign }, { charts }) => printChoices(campaign, charts),
  'print.linked': ({ campaign }, { charts }) => linkedNames(campaign, charts),
  'print.settings': ({ campaign }) => campaign.preference(printSettings),
  'print.remember': ({ campaign }, settings) => campaign.prefer(printSettings, settings),

  async 'print.preview'(context, input) {
    const { bytes, pages, warnings } = await make(context, input)
    return { base64: Buffer.from(bytes).toString('base64'), pages, warnings }
  },

  async 'print.deliver'(context, input) {
    const { title, bytes } = await make(context, input)
    const file = { name: `${title}.pdf`, type: 'application/pdf', content: () => [bytes] }
    return context.host.deliver(file)
  },

  async 'print.dialog'({ host }, paper) {
    if (!host.printWindow) return false
    await host.printWindow(paper)
    return true
  }
}
