import { expect } from '@playwright/test'

/** What a field holds, whether it is a native control or the prose editor. */
const textIn = (field) =>
  field.evaluate(
    (control) =>
      control.value ??
      [...control.querySelectorAll('.cm-line')]
        .map((line) => (line.querySelector('.cm-placeholder') ? '' : line.textContent))
        .join('\n')
  )

/** `toHaveValue`, for any field. */
export const expectHolds = (field, text) => expect.poll(() => textIn(field)).toBe(text)
