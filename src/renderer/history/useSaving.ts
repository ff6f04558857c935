import { ref } from 'vue'
import type { ExportFormat } from '@shared/history/commands'
import type { HistoryFilter } from '@shared/history/history'
import type { Edition } from '@shared/prose/editions'
import { call } from '../api/client'
import { receive } from '../api/files'
import { useJob } from '../api/useJob'

/** Saves a selection of the history as a file. A long chronicle comes a volume at a time. */
export function useSaving() {
  const job = useJob()
  const nextVolume = ref<{ filter: HistoryFilter; edition: Edition; volume: number; after: number } | null>(
    null
  )
  const warnings = ref<string[]>([])

  async function exportAs(format: ExportFormat, filter: HistoryFilter, edition: Edition): Promise<void> {
    receive(await job.run((id) => call('history.export', { filter, format, edition, job: id })))
  }

  async function chronicle(
    filter: HistoryFilter,
    edition: Edition = 'dm',
    volume = 1,
    after = 0
  ): Promise<void> {
    const saved = await job.run((id) =>
      call('history.chronicle', { filter, edition, volume, after, job: id })
    )
    if (!saved || saved.delivery.kind === 'cancelled') return
    receive(saved.delivery)
    warnings.value = saved.warnings
    nextVolume.value = saved.next === null ? null : { filter, edition, volume: volume + 1, after: saved.next }
  }

  return { job, nextVolume, warnings, exportAs, chronicle }
}

export type Saving = ReturnType<typeof useSaving>
