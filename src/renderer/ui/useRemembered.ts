import { type Ref, ref, watch } from 'vue'

/** A view setting that this window keeps between runs. Campaign data never goes here. */
export function useRemembered<Value extends string | number | boolean>(
  key: string,
  preset: Value
): Ref<Value> {
  const kept = localStorage.getItem(key)
  const value = ref(kept === null ? preset : JSON.parse(kept)) as Ref<Value>
  watch(value, (now) => localStorage.setItem(key, JSON.stringify(now)), { flush: 'sync' })
  return value
}
