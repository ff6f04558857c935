import { nextTick, onBeforeUnmount, ref, watch } from 'vue'
import { changedSpan } from '@shared/alike'
import { useToasts } from './toasts'

/** Prose is saved this long after the first keystroke that is not yet saved, however fast the next ones come. */
const PROSE_MS = 600

/** What a field tells of a value that was typed. */
export interface Typed {
  label: string
  text: string
  /** It is too long to type again, so it stays in its field even if it is refused. */
  long?: boolean
  /** It is prose. The same for every save until the field is left. */
  run?: string
}

export type Report<Value> = (value: Value, typed?: Typed) => unknown

/** A typed field takes the two halves of `v-model` as props, so that it can hold on to the second. */
export interface TypedProps<Value> {
  modelValue: Value
  'onUpdate:modelValue'?: Report<Value>
}

export type Reading<Value> = { value: Value } | { fault: string }

interface TypedField<Value> {
  label: string
  /** The value, as text. */
  text: string
  report: Report<Value> | undefined
  /** "live" is at each keystroke, as in a form. "finished" is on Enter or on leaving, and Esc drops it. */
  when: 'live' | 'prose' | 'finished'
  long?: boolean
}

type Control = HTMLInputElement | HTMLTextAreaElement

const unfinished = new Set<() => void>()

/** Reports whatever is being typed, before something is done that should come after it. */
export function finishTyping(): void {
  for (const report of [...unfinished]) report()
}

/**
 * What is being typed in a control. It goes to whoever was listening at its first keystroke, whatever the field
 * shows by then, and nothing that arrives meanwhile disturbs it.
 */
export function useTyping<Value>(field: () => TypedField<Value>, read: (text: string) => Reading<Value>) {
  const draft = ref(field().text)
  const fault = ref<string | null>(null)
  let control: Control | undefined
  let begun: TypedField<Value> | null = null
  let run: string | undefined
  let timer: number | undefined

  function stop(): void {
    clearTimeout(timer)
    ;[begun, timer, fault.value] = [null, undefined, null]
    unfinished.delete(report)
  }

  function follow(): void {
    const { text, when } = field()
    if (begun || text === draft.value) return
    if (when === 'prose' && control && control === document.activeElement) keepCaret(control, text)
    draft.value = text
  }

  function drop(): void {
    stop()
    follow()
  }

  function report(): void {
    if (!begun) return
    const reading = read(draft.value)
    if ('fault' in reading) return void (fault.value = reading.fault)
    const { label, long, when, report: listener } = begun
    stop()
    if (when === 'prose') run ??= crypto.randomUUID()
    listener?.(reading.value, { label, text: draft.value, long, run })
    void nextTick(follow)
  }

  function finish(): void {
    report()
    run = undefined
  }

  /** The draft has been changed by hand. An editor that is no native control calls this in place of `events.input`. */
  function typed(): void {
    if (fault.value) stop()
    if (field().when === 'live') {
      const reading = read(draft.value)
      return void ('value' in reading && field().report?.(reading.value))
    }
    begun ??= field()
    unfinished.add(report)
    if (begun.when === 'prose') timer ??= window.setTimeout(report, PROSE_MS)
  }

  const events = {
    input(event: Event) {
      control = event.target as Control
      typed()
    },
    change() {
      if (field().when !== 'live') return finish()
      const reading = read(draft.value)
      fault.value = 'fault' in reading ? reading.fault : null
    },
    blur: finish,
    keydown(event: KeyboardEvent) {
      if (begun?.when !== 'finished' || begun.long || event.isComposing) return
      if (event.key === 'Enter') finish()
      if (event.key !== 'Escape') return
      // This Esc was for the field, and not for the dialog around it.
      event.stopPropagation()
      drop()
    }
  }

  watch(
    () => field().text,
    () => (fault.value ? drop() : follow())
  )
  // Keeps a form from being sent with the last good value.
  watch(fault, (message) => control?.setCustomValidity(message ?? ''), { flush: 'sync' })
  onBeforeUnmount(() => {
    finish()
    if (begun && fault.value)
      useToasts().fail(`“${draft.value}” was not saved as “${begun.label}”. ${fault.value}`)
    stop()
  })

  return { draft, fault, events, typed }
}

/** How one text becomes another, and where a caret then belongs: what arrives above it must not move it among the words. */
export function arrival(before: string, after: string) {
  const { start, end, put } = changedSpan(before.split(''), after.split(''))
  const moved = (at: number) => (at > start ? Math.max(start, at + after.length - before.length) : at)
  return { change: { from: start, to: end, insert: put.join('') }, moved }
}

function keepCaret(control: Control, text: string): void {
  const { moved } = arrival(control.value, text)
  const [from, to] = [moved(control.selectionStart ?? 0), moved(control.selectionEnd ?? 0)]
  control.value = text
  control.setSelectionRange(from, to)
}
