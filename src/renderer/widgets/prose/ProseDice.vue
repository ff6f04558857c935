<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { OutputOf } from '@shared/commands'
import { numeral } from '@shared/words'
import { attempt } from '../../api/attempt'

const props = defineProps<{ dice: string }>()
const rolled = shallowRef<OutputOf<'dice.roll'>>()
const roll = async () => (rolled.value = await attempt('dice.roll', { dice: props.dice }))
</script>

<template>
  <span>
    <button type="button" class="dice" :aria-label="`Roll ${dice}`" @click="roll">
      <Dices aria-hidden="true" />{{ dice }}
    </button>
    <output v-if="rolled" class="rolled" :title="`Rolled ${rolled.faces.join(', ')}`">{{
      numeral(rolled.total)
    }}</output>
  </span>
</template>

<style scoped>
.dice {
  padding: 0 0.3em;
  border-radius: var(--radius);
  background: var(--surface-sunken);
  white-space: nowrap;
}
</style>
