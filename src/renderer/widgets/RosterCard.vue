<script setup lang="ts">
import { Crosshair, Shield, Skull } from '@lucide/vue'
import { computed } from 'vue'
import { JOINING } from '@shared/fight/fights'
import type { CombatantCard } from '@shared/fight/fightViews'
import { numeral } from '@shared/words'
import AppBadge from '../ui/AppBadge.vue'
import HealthBar from './HealthBar.vue'

const props = defineProps<{
  card: CombatantCard
  acting: boolean
  selected: boolean
  targeted: boolean
  /** A tight card is one line, and leaves the rest to the panel. */
  fit: 'roomy' | 'dense' | 'tight'
}>()

defineEmits<{ pick: [id: number, also: boolean] }>()

const facts = computed(() => {
  const { facts: own, turn } = props.card
  const isUnrolled = turn?.heading === JOINING && turn.initiative === 0
  const initiative =
    turn && turn.kind === 'main' && !isUnrolled && turn.initiative > -99 && `init ${numeral(turn.initiative)}`
  // Lines break between facts, never within one.
  return [...own, turn?.done ? 'acted' : initiative]
    .flatMap((fact) => (fact ? fact.replaceAll(' ', '\u00a0') : []))
    .join('\u00a0· ')
})
/** A long name is cut before its number, which is what tells it from its fellows. */
const nameParts = computed(() => props.card.name.split(/(?= \d+$)/))
const gone = computed(
  () => props.card.out === 'slain' || props.card.out === 'fled' || props.card.out === 'surrendered'
)
const since = computed(() => (props.card.outIn ? `round ${props.card.outIn}` : ''))
const worst = computed(() => props.card.marks[0])
const caption = computed(() => {
  const { out, facts, caption, turn } = props.card
  if (gone.value) return since.value
  return props.fit === 'tight' ? (out ?? (turn?.done ? 'acted' : facts[0])) : caption
})
</script>

<template>
  <button
    type="button"
    class="combatant"
    :class="[fit, { acting, selected, targeted, muted: gone }]"
    :title="
      fit === 'tight' ? [card.name, facts, ...card.marks.map(({ text }) => text)].join('\n') : undefined
    "
    :aria-current="acting ? 'step' : undefined"
    :data-combatant="card.name"
    @click="$emit('pick', card.id, $event.shiftKey || $event.ctrlKey || $event.metaKey)"
  >
    <span class="row nowrap baseline line">
      <component
        :is="targeted ? Crosshair : card.side === 'party' ? Shield : Skull"
        class="side"
        role="img"
        :aria-hidden="false"
        :aria-label="targeted ? 'Target' : card.side === 'party' ? 'Party' : 'Foe'"
      />
      <component :is="gone ? 'span' : 'b'" class="name" :title="fit === 'tight' ? undefined : card.name">
        <span class="truncate">{{ nameParts[0] }}</span><span class="ordinal">{{ nameParts[1] }}</span>
      </component>
      <span
        v-if="fit === 'tight' && !gone && worst"
        class="small truncate worst"
        :class="`tone-${worst.tone}`"
        >{{ worst.text }}{{ card.marks.length > 1 ? `, and ${card.marks.length - 1} more` : '' }}</span
      >
      <span v-else class="small muted truncate caption">{{ caption }}</span>
      <span class="number">{{ gone ? card.out : `${numeral(card.hp)} / ${card.maxHp}` }}</span>
    </span>
    <HealthBar v-if="!gone" class="health" :hp="card.hp" :max-hp="card.maxHp" />
    <template v-if="!gone && fit !== 'tight'">
      <span v-if="card.out || facts" class="small muted">{{
        card.out ? [card.out, since].filter(Boolean).join(', ') : facts
      }}</span>
      <span v-if="card.marks.length" class="row marks">
        <AppBadge v-for="({ text, tone }, index) in card.marks" :key="index" :tone>{{ text }}</AppBadge>
      </span>
    </template>
  </button>
</template>

<style scoped>
.combatant {
  content-visibility: auto;
  contain-intrinsic-size: auto 3rem;
  display: flex;
  flex-direction: column;
  gap: 0.25rem;
  padding: 0.5rem 0.75rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: var(--surface);
}
.combatant > * {
  width: 100%;
}
.dense {
  gap: 0.1rem;
  padding-block: 0.25rem;
}
.tight {
  contain-intrinsic-size: auto 1.7rem;
  gap: 0;
  padding-block: 0 2px;
  border-radius: var(--radius);
}

.tight .health {
  height: 3px;
  overflow: hidden;
}

.worst {
  flex: 1 1 0;
  min-width: 2.5rem;
  color: var(--tone);
}

.combatant:hover {
  border-color: var(--line-strong);
}
.combatant.selected {
  border-color: var(--text);
}
.combatant.acting {
  border-color: var(--danger);
  box-shadow: inset 4px 0 var(--danger);
}
.combatant.targeted {
  border-color: var(--danger);
  border-style: dashed;
}
.line {
  gap: 0.4rem;
}
.name {
  display: flex;
  min-width: 0;
}
.ordinal {
  white-space: pre;
}
.side {
  align-self: center;
  width: 0.85rem;
  color: var(--muted);
}
.targeted .side {
  color: var(--danger);
}
.caption {
  flex: 1 1 0;
}
@container (max-width: 15rem) {
  .caption {
    visibility: hidden;
  }
}
.marks {
  gap: 0.2rem;
}
</style>
