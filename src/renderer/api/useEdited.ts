import { shallowRef, watch } from 'vue'
import { reporting } from './attempt'

/**
 * A record that is saved field by field. Each change builds on the last one typed, not on the last one
 * that came back, so quick edits never undo each other. A refused change falls back to what is stored.
 */
export function useEdited<Value extends object>(
  stored: () => Value,
  save: (value: Value) => Promise<unknown>
) {
  const value = shallowRef(stored())
  let saving = 0
  watch(stored, (now) => saving === 0 && (value.value = now))

  async function change(values: Partial<Value>): Promise<void> {
    const next: Value = { ...value.value, ...values }
    if (JSON.stringify(next) === JSON.stringify(value.value)) return
    value.value = next
    saving++
    const saved = await reporting(save(next))
    saving--
    if (saved === undefined) value.value = stored()
  }

  /** What `v-bind` needs to tie a field to one property. */
  function field<Key extends keyof Value>(key: Key) {
    return bound<Value, Key>(value.value, key, change)
  }

  return { value, change, field }
}

export function bound<Value, Key extends keyof Value>(
  of: Value,
  key: Key,
  report: (whole: Value) => unknown
) {
  return {
    modelValue: of[key],
    'onUpdate:modelValue': (part: Value[Key]) => void report({ ...of, [key]: part })
  }
}
