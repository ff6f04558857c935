<script setup lang="ts">
import { computed, onMounted, onUnmounted, useTemplateRef, watch, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import type { Link } from '@shared/prose/links'
import { attempt } from '../../api/attempt'
import FormField, { type FieldProps } from '../../ui/FormField.vue'
import { finishTyping, type TypedProps, useTyping } from '../../ui/useTyping'
import { goTo, unwrittenAddress } from './destinations'
import { proseEditor } from './editor/proseEditor'

const { rows = 3, ...props } = defineProps<
  Omit<FieldProps, 'keys' | 'disabled'> &
    TypedProps<string> & {
      placeholder?: string
      /** The lines that it shows when empty. It grows to twice as many, and then scrolls. */
      rows?: number
      /** Grows with its text and fills most of the pane, for a page. */
      tall?: boolean
      /** Reports every keystroke, for a form. Otherwise prose is reported at each pause. */
      live?: boolean
      autofocus?: boolean
      /** The folder of the page that it edits, from which its links are read. */
      folder?: string
      /** Its links may use a page's former titles. */
      inHistory?: boolean
    }
>()
const router = useRouter()
const field = useTemplateRef('field')
const holder = useTemplateRef('holder')

const { draft, events, typed } = useTyping(
  () => ({
    label: props.label,
    text: props.modelValue,
    report: props['onUpdate:modelValue'],
    when: props.live ? 'live' : 'prose',
    long: true
  }),
  (value) => ({ value })
)

async function follow({ target, part }: Link): Promise<unknown> {
  finishTyping()
  const { folder, inHistory } = props
  const [found] = (await attempt('world.resolve', { targets: [target], folder, inHistory })) ?? []
  return found && (found.leadsTo ? goTo(router, found.leadsTo, part) : router.push(unwrittenAddress(target)))
}

const { view, show, describe } = proseEditor(draft.value, {
  typed(text) {
    draft.value = text
    typed()
  },
  left: events.blur,
  follow
})
watch(draft, show, { flush: 'sync' })

const FOLLOW_KEY = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'
const note = computed(
  () =>
    props.hint ??
    (draft.value.includes(']]') ? `${FOLLOW_KEY}+click a link to follow it.` : 'Type [[ to make a link.')
)
watchEffect(() =>
  describe(
    {
      'aria-label': props.label,
      ...(field.value && { 'aria-describedby': field.value.noteId }),
      ...(props.error && { 'aria-invalid': 'true' }),
      ...(props.autofocus && { autofocus: '' })
    },
    props.placeholder
  )
)

const focus = () => view.focus()
/** A label leads by itself only to a native control. */
const focusFromLabel = ({ target }: Event) => target instanceof HTMLLabelElement && focus()

onMounted(() => {
  holder.value?.append(view.dom)
  // A dialog gives the focus itself, once it has noted where to return it.
  if (props.autofocus && !view.dom.closest('[role=dialog]')) focus()
})
onUnmounted(() => view.destroy())
defineExpose({ focus })
</script>

<!-- The one editor for Markdown. -->
<template>
  <FormField ref="field" :label :hide-label :hint="note" :error @click="focusFromLabel">
    <div ref="holder" class="editor" :class="{ tall }" :style="{ '--rows': rows }" />
  </FormField>
</template>

<style scoped>
.editor {
  --least: calc(var(--rows) * 1.4em + 0.5rem);
  --most: max(var(--least), min(2 * var(--least), 55vh));
}
.tall {
  --least: 55vh;
  --most: none;
}
</style>
