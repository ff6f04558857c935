import { computed, ref, watch } from 'vue'
import { useReckoning } from '../api/useReckoning'
import { usePause } from '../ui/usePause'

const TYPING_PAUSE_MS = 200
/** Reading that is over sooner shows no progress bar. */
const SLOW_MS = 600

/** An import's preview, read again once its source has been still for a moment. */
export function useImportReading<Preview>() {
  const reckoning = useReckoning<Preview>()
  const [typing, patience] = [usePause(TYPING_PAUSE_MS), usePause(SLOW_MS)]
  const waiting = ref(false)
  const slow = ref(false)
  /** The DM cancelled, so nothing is shown until the source is read again. */
  const stopped = ref(false)

  watch(reckoning.running, (job) => {
    if (job) return patience.after(() => (slow.value = true))
    patience.drop()
    slow.value = false
  })

  /** Null clears the preview. */
  function readSoon(read: ((job: string) => Promise<Preview>) | null): void {
    reckoning.cancel()
    typing.drop()
    ;[waiting.value, stopped.value] = [read !== null, false]
    if (!read)
      [reckoning.running.value, reckoning.value.value, reckoning.error.value] = [null, undefined, null]
    else
      typing.after(() => {
        waiting.value = false
        void reckoning.start(read)
      })
  }

  function stop(): void {
    readSoon(null)
    stopped.value = true
  }

  const { value: preview, error, progress } = reckoning
  const reading = computed(() => waiting.value || reckoning.running.value !== null)
  return { preview, error, progress, reading, slow, stopped, readSoon, stop }
}
