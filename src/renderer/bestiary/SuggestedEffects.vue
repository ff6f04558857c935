<script setup lang="ts">
import { Check } from '@lucide/vue'
import type { StatBlock } from '@shared/bestiary/monsters'
import { type MonsterSuggestion, withSuggestion } from '@shared/bestiary/suggestions'
import { useQuery } from '../api/useQuery'
import type { Editable } from '../edits/editable'
import { editsSaved } from '../edits/outbox'
import AppButton from '../ui/AppButton.vue'
import SuggestionWords from './SuggestionWords.vue'

const props = defineProps<{ edited: Editable<StatBlock>; statBlock: StatBlock }>()
const { data: found, settled } = useQuery('bestiary.suggestions', () => ({ statBlock: props.statBlock }))

/** They name attacks by their places, so they are taken as they stand once all that was typed is in. */
async function accept(wanted: readonly MonsterSuggestion[]): Promise<void> {
  await editsSaved()
  await settled()
  const taken = found.value?.suggestions.filter(({ does }) => wanted.some((one) => one.does === does)) ?? []
  await props.edited.set(taken.reduce(withSuggestion, props.edited.shown))
}
</script>

<template>
  <section v-if="found?.suggestions.length" class="card stack" aria-label="Suggested effects">
    <div class="row nowrap">
      <h3 class="grow">Suggested by its words</h3>
      <AppButton v-if="found.suggestions.length > 1" small @click="accept(found.suggestions)"
        >Accept all</AppButton
      >
    </div>
    <div v-for="suggestion in found.suggestions" :key="suggestion.does" class="row nowrap suggestion">
      <SuggestionWords class="grow" :suggestion />
      <AppButton small :icon="Check" :label="`Accept: ${suggestion.does}`" @click="accept([suggestion])"
        >Accept</AppButton
      >
    </div>
    <p v-if="found.unread.length" class="small muted">Left to you: {{ found.unread.join('; ') }}</p>
  </section>
</template>

<style scoped>
section {
  --gap: 0.5rem;
}
.suggestion {
  padding: 0.3rem 0.4rem 0.3rem 0.6rem;
  border-radius: var(--radius);
  background: var(--info-wash);
}
</style>
