<script setup lang="ts">
import { computed } from 'vue'
import { useQuery } from '../../api/useQuery'
import AppButton from '../../ui/AppButton.vue'
import { usePlaying } from '../../widgets/play/usePlaying'
import { useSheet } from '../useSheet'

const { character } = useSheet()
const playing = usePlaying()
const { data: all } = useQuery('party.buttons')
const buttons = computed(
  () => all.value?.filter(({ users }) => users.some(({ id }) => id === character.value.id)) ?? []
)
</script>

<template>
  <section v-if="buttons.length > 0" class="card row" aria-label="Your own rules">
    <h2 class="eyebrow">Your own rules</h2>
    <AppButton
      v-for="{ kind, label, hint } in buttons"
      :key="kind"
      small
      :title="hint"
      @click="playing.start({ kind, characterId: character.id })"
    >
      {{ label }}
    </AppButton>
  </section>
</template>

<style scoped>
h2 {
  margin-right: 0.5rem;
}
</style>
