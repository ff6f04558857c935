import { ref } from 'vue'
import { messageOf } from '../api/client'

/** Sends a dialog's command. It closes on success, and otherwise shows the refusal. */
export function useSubmit(send: () => Promise<unknown>, close: () => void) {
  const error = ref<string | null>(null)
  return { error, submit: () => send().then(close, (failure) => (error.value = messageOf(failure))) }
}
