import { computed, onScopeDispose, ref } from 'vue'
import type { Paper, PrintOrder, PrintSettings } from '@shared/print/print'
import { attempt } from '../api/attempt'
import { call } from '../api/client'
import { receive } from '../api/files'
import { useJob } from '../api/useJob'
import { layOutForPrinter, type PrinterPages } from './printerPages'

/** Save PDF and Print. Each makes the PDF afresh, since the preview may be a moment behind. */
export function useDelivery(wanted: () => { order: PrintOrder; settings: PrintSettings } | null) {
  const job = useJob()
  /** How much is drawn for the printer, once the PDF is made. */
  const drawn = ref<number | null>(null)
  let stopped = false
  let laidOut: PrinterPages | null | undefined

  async function save(): Promise<void> {
    const input = wanted()
    if (input && !job.running.value)
      receive(await job.run((id) => call('print.deliver', { ...input, job: id })))
  }

  async function openDialog({ landscape, remove }: PrinterPages, paper: Paper): Promise<void> {
    if ((await attempt('print.dialog', { paper, landscape })) !== false) return remove()
    // Not every browser waits in print() for its dialog to close.
    addEventListener('afterprint', remove, { once: true })
    window.print()
  }

  async function print(): Promise<void> {
    const input = wanted()
    if (!input || job.running.value) return
    laidOut?.remove()
    stopped = false
    laidOut = await job.run(async (id) => {
      const { base64 } = await call('print.preview', { ...input, job: id })
      drawn.value = 0
      return layOutForPrinter(base64, (progress) => {
        drawn.value = progress
        return !stopped
      })
    })
    drawn.value = null
    if (laidOut) await openDialog(laidOut, input.settings.paper)
  }

  function cancel(): void {
    stopped = true
    job.cancel()
  }

  onScopeDispose(() => {
    stopped = true
    laidOut?.remove()
  })

  const work = computed(() => {
    if (drawn.value !== null) return { label: 'Getting ready to print', progress: drawn.value }
    return job.running.value ? { label: 'Making the PDF', progress: job.progress.value } : null
  })
  return { save, print, cancel, work }
}
