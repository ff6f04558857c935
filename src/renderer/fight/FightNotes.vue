<script setup lang="ts">
import AppButton from '../ui/AppButton.vue'
import LinkedText from '../widgets/prose/LinkedText.vue'

defineProps<{
  notes: string
  /** The text is in the middle of the screen just now. */
  shownBeside?: boolean
}>()
defineEmits<{ edit: [] }>()
</script>

<template>
  <section class="notes" aria-label="Notes">
    <div class="row">
      <h2 v-if="notes && !shownBeside" class="eyebrow">Notes</h2>
      <AppButton class="push" variant="quiet" small @click="$emit('edit')">{{
        notes ? 'Edit notes' : 'Add notes'
      }}</AppButton>
      <slot />
    </div>
    <LinkedText v-if="notes && !shownBeside" class="small text" :text="notes" tabindex="0" />
  </section>
</template>

<style scoped>
.notes {
  padding: 0.3rem 0.5rem 0.3rem 1rem;
  border-bottom: 1px solid var(--line);
}

.text {
  max-height: 22vh;
  padding: 0 0.5rem 0.3rem 0;
  overflow: auto;
}

@media (max-width: 900px) {
  .text {
    max-height: 10vh;
  }
}
</style>
