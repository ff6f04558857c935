import { computed, ref, shallowRef, watch } from 'vue'
import { messageOf, revision, wasCancelled } from './client'
import { useJob } from './useJob'
import { usePause } from '../ui/usePause'

/** Long work whose latest answer is kept. Starting again cancels what is under way. */
export function useReckoning<Value, SoFar = Value>(value = shallowRef<Value>()) {
  const job = useJob()
  const error = ref<string | null>(null)
  const soFar = computed(() => (job.running.value ? (job.soFar.value as SoFar | undefined) : undefined))

  async function start(work: (job: string) => Promise<Value>): Promise<void> {
    job.cancel()
    error.value = null
    await job.run(async (id) => {
      try {
        const answer = await work(id)
        if (job.running.value === id) value.value = answer
      } catch (failure) {
        if (job.running.value === id && !wasCancelled(failure))
          [value.value, error.value] = [undefined, messageOf(failure)]
      }
    })
  }

  return { value, soFar, error, start, running: job.running, progress: job.progress, cancel: job.cancel }
}

/** Starts by itself, once its input and the campaign have been still for a moment. An input of null waits. */
export function useStandingReckoning<Input, Value>(
  input: () => Input | null,
  work: (job: string, input: Input) => Promise<Value>,
  pauseMs: number
) {
  const reckoning = useReckoning<Value>()
  const waiting = ref(false)
  const pause = usePause(pauseMs)

  function again(): void {
    const now = input()
    waiting.value = false
    if (now !== null) void reckoning.start((job) => work(job, now))
  }

  watch(
    [() => JSON.stringify(input()), revision],
    () => {
      waiting.value = true
      pause.after(again)
    },
    { immediate: true }
  )
  return { ...reckoning, waiting, again }
}
