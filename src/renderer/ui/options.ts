import { capitalised } from '@shared/words'

/** Options for a SelectField: each value is its own label unless `labels` has one. */
export function optionsOf<Value extends string>(
  values: readonly Value[],
  labels: Partial<Record<Value, string>> = {}
) {
  return values.map((value) => ({ value, label: capitalised(labels[value] ?? value.replaceAll('-', ' ')) }))
}

export function orNone<Value>(options: { value: Value; label: string }[], label = 'None') {
  return [{ value: null as Value | null, label }, ...options]
}
