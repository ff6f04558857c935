import { defineStore } from 'pinia'
import { ref } from 'vue'

const SHOWN_MS = { good: 4000, danger: 12_000 }

export const useToasts = defineStore('toasts', () => {
  const shown = ref<{ id: number; text: string; tone: keyof typeof SHOWN_MS }[]>([])
  let count = 0

  function dismiss(id: number): void {
    shown.value = shown.value.filter((toast) => toast.id !== id)
  }

  /** A new message takes the place of the last of its tone. */
  function show(text: string, tone: keyof typeof SHOWN_MS): void {
    const id = ++count
    shown.value = [...shown.value.filter((toast) => toast.tone !== tone), { id, text, tone }]
    setTimeout(() => dismiss(id), SHOWN_MS[tone])
  }

  return {
    shown,
    dismiss,
    say: (text: string) => show(text, 'good'),
    fail: (text: string) => show(text, 'danger')
  }
})
