<script setup lang="ts">
import { computed, ref } from 'vue'
import { isExpected } from '@shared/loot/loot'
import { listed } from '@shared/words'
import { useQuery } from '../api/useQuery'
import AppButton from '../ui/AppButton.vue'
import { useCommands } from '../ui/commands'
import DivisionForm from './DivisionForm.vue'
import HoardDialog from './HoardDialog.vue'

const props = defineProps<{ id: number }>()
const { data: spoils } = useQuery('loot.spoils', () => ({ id: props.id }))
const { data: view } = useQuery('loot.site', () => ({ id: props.id }))
const stocking = ref<'any' | 'binding' | null>(null)
const waiting = computed(
  () => view.value?.letters.filter((one, _, all) => one.rolls > 0 && isExpected(one, all)) ?? []
)
const letters = computed(() => [...new Set(waiting.value.map(({ letter }) => letter))])
useCommands(() => [
  {
    id: 'loot-stock',
    label: 'Treasure of this fight…',
    key: 'T',
    group: 'Loot',
    run: () => (stocking.value = 'any')
  }
])
</script>

<!-- The loot and the experience of a fight that has ended. -->
<template>
  <DivisionForm v-if="spoils" :key="spoils.site.id" :spoils keys="X">
    <AppButton keys="T" @click="stocking = 'any'">Treasure…</AppButton>
    <slot :settled="spoils.xpDue === null" />
    <p v-if="waiting.some(({ chart }) => chart)" class="small muted whole">
      The foes’ treasure {{ listed(letters) }} has not been rolled. Press T to roll or type it.
    </p>
    <p v-else-if="letters.length" class="small muted whole">
      The foes’ treasure {{ listed(letters) }} has no chart yet.
      <button type="button" class="link" @click="stocking = 'binding'">Choose a chart to roll it on</button>,
      or press T to type it.
    </p>
  </DivisionForm>
  <HoardDialog v-if="stocking" :id :binding="stocking === 'binding'" @close="stocking = null" />
</template>

<style scoped>
.whole {
  flex-basis: 100%;
}
</style>
