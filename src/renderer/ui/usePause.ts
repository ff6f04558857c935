import { onScopeDispose } from 'vue'

/** Does the last thing that it was given, once it has been given nothing for `ms`. Leaving the screen drops it. */
export function usePause(ms: number) {
  let timer: number | undefined
  const drop = () => clearTimeout(timer)
  onScopeDispose(drop)

  function after(work: () => unknown): void {
    drop()
    timer = window.setTimeout(work, ms)
  }
  return { after, drop }
}
