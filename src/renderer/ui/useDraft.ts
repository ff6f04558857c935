import { ref, watch } from 'vue'

/** What is being typed. It follows the stored value when that changes, and is otherwise left alone. */
export function useDraft(stored: () => string) {
  const draft = ref(stored())
  watch(stored, (value) => (draft.value = value))
  return draft
}
