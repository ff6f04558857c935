import { ref } from 'vue'
import { messageOf } from './client'

/** Does a form's work, and keeps its refusal to show beside it. `submit` answers whether it was taken. */
export function useSubmit<Given extends unknown[]>(work: (...given: Given) => Promise<unknown>) {
  const error = ref<string | null>(null)

  async function submit(...given: Given): Promise<boolean> {
    try {
      await work(...given)
      error.value = null
    } catch (failure) {
      error.value = messageOf(failure)
    }
    return error.value === null
  }
  return { error, submit }
}
