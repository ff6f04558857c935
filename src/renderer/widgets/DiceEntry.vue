<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import type { Answer, RollQuestion } from '@shared/dice/questions'
import AppButton from '../ui/AppButton.vue'
import { diceName, readAnswer } from './diceText'
import { useRemembered } from '../ui/useRemembered'

const props = defineProps<{
  question: RollQuestion
  error?: string | null
  /** Leaves the focus where it is. */
  passive?: boolean
}>()
const emit = defineEmits<{ answer: [answer: Answer | 'roll'] }>()

const id = useId()
const input = useTemplateRef('input')
const text = ref('')
const fault = ref<string | null>(null)
const callsTotals = useRemembered<boolean>('callsTotals', false)
const asTotal = computed(() => props.question.mayCall === 'total' && callsTotals.value)
const hint = computed(() => {
  if (!asTotal.value) return 'type it, then Enter'
  return `the total called, with bonuses${props.question.beforeOwnRules ? ' but before your own rules' : ''}`
})
const message = computed(() => fault.value ?? props.error)
const verdicts = computed(() => props.question.verdicts ?? ['Passed', 'Failed'])

function focus(): void {
  input.value?.focus()
  input.value?.select()
}

function submit(): void {
  const answer = readAnswer(text.value, props.question, asTotal.value)
  fault.value = typeof answer === 'string' ? answer : null
  if (typeof answer !== 'string') emit('answer', answer)
  // If it is refused, the next digits replace it.
  focus()
}

function toggleTotal(): void {
  callsTotals.value = !callsTotals.value
  focus()
}

function onKey(event: KeyboardEvent): void {
  const { mayCall } = props.question
  const blank =
    text.value === '' || (input.value?.selectionStart === 0 && input.value.selectionEnd === text.value.length)
  if (event.ctrlKey || event.metaKey || event.altKey) return
  if (event.key === 'Enter') submit()
  else if (event.key === ' ' && blank) emit('answer', 'roll')
  else if (/^[+-]$/.test(event.key) && blank && mayCall === 'verdict')
    emit('answer', { passed: event.key === '+' })
  else if (event.key.toLowerCase() === 't' && mayCall === 'total') toggleTotal()
  else return
  event.preventDefault()
}

watch(
  () => props.question.key,
  () => {
    ;[text.value, fault.value] = ['', null]
    if (!props.passive) focus()
  }
)
onMounted(() => props.passive || focus())
defineExpose({ focus })
</script>

<template>
  <div class="entry">
    <div class="row">
      <input
        :id
        ref="input"
        v-model="text"
        type="text"
        inputmode="numeric"
        autocomplete="off"
        data-takes-digits
        :class="{ several: question.sides.length > 1 && !asTotal }"
        :placeholder="asTotal ? 'total' : diceName(question.sides)"
        :aria-invalid="message ? true : undefined"
        :aria-describedby="`${id}-note`"
        @keydown="onKey"
        @input="fault = null"
      />
      <div class="words">
        <label :for="id"
          ><b>{{ question.label }}</b></label
        >
        <p :id="`${id}-note`" class="small muted">
          {{ question.note ? `${question.note} · ` : '' }}{{ hint }}
        </p>
      </div>
      <div class="row push">
        <AppButton small :icon="Dices" keys="Space" @click="emit('answer', 'roll')">Roll</AppButton>
        <template v-if="question.mayCall === 'verdict'">
          <AppButton small keys="+" @click="emit('answer', { passed: true })">{{ verdicts[0] }}</AppButton>
          <AppButton small keys="-" @click="emit('answer', { passed: false })">{{ verdicts[1] }}</AppButton>
        </template>
        <AppButton
          v-if="question.mayCall === 'total'"
          small
          keys="T"
          :aria-pressed="asTotal"
          @click="toggleTotal"
        >
          Total
        </AppButton>
      </div>
    </div>
    <p v-if="message" class="fault" role="alert">{{ message }}</p>
  </div>
</template>

<style scoped>
.entry {
  padding: 0.6rem;
  border-radius: var(--radius-card);
  background: var(--surface-sunken);
}
input {
  width: 4rem;
  height: 2.9rem;
  border: 2px solid var(--text);
  border-radius: var(--radius-card);
  font-size: 1.3rem;
  font-weight: 600;
  text-align: center;
}
input::placeholder {
  font-size: 1rem;
  font-weight: 400;
}
input.several {
  width: 7.5rem;
}
input[aria-invalid] {
  border-color: var(--danger);
}
.words {
  flex: 1 1 9rem;
  min-width: 0;
}
.fault {
  margin-top: 0.35rem;
  color: var(--danger);
}
</style>
