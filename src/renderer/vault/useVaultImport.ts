import { onScopeDispose, ref, shallowRef } from 'vue'
import { PIECE_BYTES, type VaultReport } from '@shared/vault/commands'
import { checkVaultSize, sortOut } from '@shared/vault/files'
import { call, messageOf } from '../api/client'
import { toBase64 } from '../api/files'
import { useJob } from '../api/useJob'

interface Parcel {
  content: Blob
  listBytes?: number
}

/** The folder's list, and then only the files that are worth sending. */
export function folderParcel(picked: File[]): Parcel {
  const files = picked.map((file) => ({
    file,
    path: file.webkitRelativePath.replace(/^[^/]*\//, ''),
    size: file.size
  }))
  const { kept } = sortOut(files)
  const list = new Blob([JSON.stringify(files, ['path', 'size'])])
  return { content: new Blob([list, ...kept.map(({ file }) => file)]), listBytes: list.size }
}

export function zipParcel(zip: File): Parcel {
  checkVaultSize(zip.size)
  return { content: zip }
}

/** Sends a vault to the backend, has it read, and imports it once the DM has seen the preview. */
export function useVaultImport() {
  const job = useJob()
  /** Names the vault that is waiting. Work for any other has been cancelled. */
  const stage = ref<string | null>(null)
  const step = ref<'choosing' | 'sending' | 'reading' | 'previewing' | 'importing'>('choosing')
  const sent = ref(0)
  const preview = shallowRef<VaultReport | null>(null)
  const error = ref<string | null>(null)

  // What cannot be cleared now is cleared by a later import.
  const discard = (id: string) => void call('vault.discard', { stage: id }).catch(() => {})

  function reset(): void {
    job.cancel()
    if (stage.value) discard(stage.value)
    ;[stage.value, step.value, preview.value, error.value] = [null, 'choosing', null, null]
  }

  async function read(parcel: () => Parcel): Promise<void> {
    reset()
    const mine = (stage.value = crypto.randomUUID())
    const fail = (failure: unknown) => {
      if (stage.value !== mine) return null
      reset()
      error.value = messageOf(failure)
      return null
    }
    try {
      const { content, listBytes } = parcel()
      step.value = 'sending'
      for (let at = 0; at === 0 || at < content.size; at += PIECE_BYTES) {
        sent.value = at / (content.size || 1)
        const base64 = await toBase64(new File([content.slice(at, at + PIECE_BYTES)], 'piece'))
        await call('vault.send', { stage: mine, at, base64 })
        if (stage.value !== mine) return discard(mine)
      }
      step.value = 'reading'
      const report = await job.run((id) =>
        call('vault.preview', { stage: mine, listBytes, job: id }).catch(fail)
      )
      if (report && stage.value === mine) [preview.value, step.value] = [report, 'previewing']
    } catch (failure) {
      fail(failure)
    }
  }

  async function finish(takeTheirs: number[]): Promise<VaultReport | null> {
    if (!stage.value || step.value !== 'previewing') return null
    step.value = 'importing'
    try {
      const report = await call('vault.import', { stage: stage.value, takeTheirs })
      reset()
      return report
    } catch (failure) {
      ;[step.value, error.value] = ['previewing', messageOf(failure)]
      return null
    }
  }

  onScopeDispose(reset)
  return { stage, step, sent, reading: job.progress, preview, error, read, finish, reset }
}
