<script setup lang="ts">
import { Shield } from '@lucide/vue'
import { type CountView, LARGEST_COUNT } from '@shared/ownRules/counts'
import { numeral } from '@shared/words'
import { attempt } from '../api/attempt'
import { useQuery } from '../api/useQuery'
import NumberField from '../ui/NumberField.vue'

/** With no `ownerId` they are the party's. With none to show there is nothing here at all. */
const props = defineProps<{
  title: string
  fightId?: number
  ownerId?: number
  disabled?: boolean
  /** In a roster each takes one line, with the party's shield in place of a heading. */
  inRoster?: boolean
}>()
const { data: counts } = useQuery('ownRules.counts', () => ({
  fightId: props.fightId,
  ownerId: props.ownerId
}))

const RESETS = {
  round: 'each round',
  fight: 'each fight',
  rest: 'after a night’s rest',
  day: 'each day',
  session: 'each game session'
}
const about = ({ rule, lasts, starts }: CountView) =>
  lasts === 'ever' ? rule : `${rule}. Back to ${numeral(starts)} ${RESETS[lasts]}.`

async function set({ id }: CountView, count: number): Promise<void> {
  await attempt('ownRules.setCount', { fightId: props.fightId, ownerId: props.ownerId, id, count })
}
</script>

<template>
  <section v-if="counts?.length" class="row counts" :class="{ 'in-roster': inRoster }" :aria-label="title">
    <h2 :class="inRoster ? 'visually-hidden' : 'eyebrow'">{{ title }}</h2>
    <div v-for="each in counts" :key="`${fightId} ${ownerId} ${each.id}`" class="count" :title="about(each)">
      <Shield v-if="inRoster" class="muted" />
      <span aria-hidden="true">{{ each.name }}</span>
      <NumberField
        :model-value="each.count"
        :label="each.name"
        hide-label
        :min="-LARGEST_COUNT"
        :max="LARGEST_COUNT"
        :disabled
        @update:model-value="set(each, $event)"
      />
    </div>
  </section>
</template>

<style scoped>
.counts {
  --control: 1.9rem;
  gap: 0.3rem 1rem;
}
.count {
  display: grid;
  grid-template-columns: auto 4.2rem;
  gap: 0.4rem;
  align-items: baseline;
  overflow-wrap: anywhere;
}
.in-roster {
  margin-top: 0.5rem;
}
.in-roster .count {
  grid-template-columns: 0.85rem minmax(0, 1fr) 4.2rem;
  align-items: center;
  width: 100%;
  padding-left: calc(0.75rem + 1px);
}
.in-roster svg {
  width: 100%;
}
</style>
