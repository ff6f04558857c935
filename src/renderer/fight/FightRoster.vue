<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import type { CombatantCard } from '@shared/fight/fightViews'
import AppButton from '../ui/AppButton.vue'
import CountFields from '../widgets/CountFields.vue'
import RosterCard from '../widgets/RosterCard.vue'
import { useTargeting } from '../widgets/play/targeting'
import { useFight } from './useFight'

const fight = useFight()
const { view, adding, draft, select } = fight
const targeting = useTargeting(fight.draft)
const list = useTemplateRef('list')

function headingOf({ out, turn, side }: CombatantCard): string {
  if (out) return 'Out'
  if (turn) return turn.heading || 'Initiative'
  return side === 'party' ? 'Party' : 'Foes'
}

const drawn = new Map<number, CombatantCard>()

/** The card as it was last drawn, if nothing on it has changed, so that a blow redraws two cards and not sixty. */
function unlessSame(card: CombatantCard): CombatantCard {
  const last = drawn.get(card.id)
  if (last && JSON.stringify(last) === JSON.stringify(card)) return last
  drawn.set(card.id, card)
  return card
}

/** One flat list, so that a card that passes to another heading is moved and not built again. */
const rows = computed(() =>
  targeting.cards.value.map((card, index, cards) => {
    const [heading, before] = [headingOf(card), cards[index - 1]]
    return { card: unlessSame(card), heading: before && headingOf(before) === heading ? '' : heading }
  })
)

/** While an action is being made ready, a click aims it, and with Shift or Ctrl adds a target or takes one away. */
function pick(id: number, also: boolean): void {
  if (!draft.offer.value) void select(id)
  else if (draft.offer.value.targets !== 'own') void (also ? targeting.toggle(id) : draft.aim([id]))
}

const fit = computed(() => {
  const { length } = targeting.cards.value
  return length > 12 ? 'tight' : length > 9 ? 'dense' : 'roomy'
})

function add(): void {
  draft.cancel()
  adding.value = true
}

watch(
  () => view.value?.selected?.id,
  () => list.value?.querySelector('.selected')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' }
)
</script>

<template>
  <section ref="list" class="stack list" :class="fit" aria-label="Combatants">
    <CountFields
      v-if="view && view.fight.status !== 'ended'"
      title="The party’s counters"
      :fight-id="view.fight.id"
      in-roster
    />
    <template v-for="{ card, heading } in rows" :key="card.id">
      <h2 v-if="heading" class="eyebrow">{{ heading }}</h2>
      <RosterCard
        :card
        :acting="card.id === view?.actingId"
        :selected="card.id === view?.selected?.id"
        :targeted="targeting.chosen.value.includes(card.id)"
        :fit
        @pick="pick"
      />
    </template>
    <AppButton v-if="view?.fight.status !== 'ended'" variant="quiet" :icon="Plus" keys="+" @click="add"
      >Add combatants</AppButton
    >
  </section>
</template>

<style scoped>
.list {
  --gap: 0.35rem;
  position: relative;
  container-type: size;
  contain: strict;
  padding: 0.4rem 0.75rem 1rem 1rem;
  overflow: auto;
  scroll-padding: 2rem;
}
.list.tight {
  --gap: 0.15rem;
}

.tight h2 {
  margin-top: 0.15rem;
}

.list > * {
  flex: none;
}
h2 {
  margin-top: 0.45rem;
}
</style>
