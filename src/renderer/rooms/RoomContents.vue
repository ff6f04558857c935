<script setup lang="ts">
import { PawPrint, Swords, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { NamedCreature } from '@shared/rooms/commands'
import { isArmed } from '@shared/rooms/traps'
import { attempt } from '../api/attempt'
import { useQuery } from '../api/useQuery'
import { editsSaved } from '../edits/outbox'
import AppBadge from '../ui/AppBadge.vue'
import AppButton from '../ui/AppButton.vue'
import { type Command, useCommands } from '../ui/commands'
import { useGoToFight } from '../widgets/toTheFight'
import TrapLine from './TrapLine.vue'

const props = defineProps<{
  pageId: number
  /** Any other page shows what it has, and offers more only in the palette. */
  isPlace: boolean
  /** The party in marching order, while it is here. Only then are there keys. */
  marching?: number[]
}>()
const goToFight = useGoToFight()
const { data } = useQuery('rooms.contents', () => ({ pageId: props.pageId }))
const editedTrap = ref<number | null>(null)
const fights = computed(() => (props.isPlace && data.value?.fights) || [])
const traps = computed(() => data.value?.traps ?? [])
const creatures = computed(() => (props.marching && data.value?.creatures) || [])
const nextFight = computed(() => fights.value.find(({ status }) => status !== 'ended'))
const keyed = (key: string, has = true) => (props.marching && has ? key : undefined)

async function start(fightId: number): Promise<void> {
  if ((await attempt('rooms.startFight', { fightId })) !== undefined) await goToFight(fightId)
}

async function prepare(): Promise<void> {
  await editsSaved()
  const isEmpty = data.value?.creatures.length === 0
  const fightId = await attempt('rooms.prepareFight', { pageId: props.pageId })
  if (fightId && isEmpty) await goToFight(fightId)
}

async function setTrap(): Promise<void> {
  const id = await attempt('traps.add', { pageId: props.pageId, effects: [] })
  if (id) editedTrap.value = id
}

const creatureWords = ({ number, name }: NamedCreature) => `${number} × ${name}`
/** The line of creatures says so already. */
const isNamedBelow = (foes: string) => foes !== '' && foes === creatures.value.map(creatureWords).join(', ')
const meeting = computed(() => {
  const left = creatures.value.filter(({ beaten }) => !beaten).length
  if (left === 0) return { label: 'Meet again', variant: 'quiet' as const }
  return { label: left < creatures.value.length ? 'Meet the rest' : left > 1 ? 'Meet all' : 'Meet' }
})
const meet = (only: number | null = null) => attempt('rooms.meet', { only })

useCommands(() =>
  [
    ...fights.value.map(({ id, name, status }): Command => ({
      id: `rooms.fight-${id}`,
      label: `${status === 'prepared' ? 'Start' : 'Go on with'} ${name}`,
      key: keyed('Shift+F', id === nextFight.value?.id),
      disabled: status === 'ended',
      run: () => start(id)
    })),
    {
      id: 'rooms.meet',
      label: 'Meet the creatures of this place',
      key: keyed('Shift+M'),
      disabled: creatures.value.length === 0,
      run: () => meet()
    },
    { id: 'rooms.prepare', label: 'Prepare a fight at this page', disabled: !props.isPlace, run: prepare },
    { id: 'rooms.trap', label: 'Set a trap at this page', run: setTrap }
  ].map((command) => ({ ...command, group: 'This place' }))
)
</script>

<!-- A place's fights, creatures and traps, ready to use. -->
<template>
  <ul
    v-if="fights.length + creatures.length + traps.length > 0"
    class="plain-list stack contents"
    aria-label="Fights and traps"
  >
    <li v-for="{ id, name, status, foes } in fights" :key="id" class="row nowrap" :aria-label="name">
      <Swords class="muted" aria-hidden="true" />
      <div class="grow">
        <b>{{ name }}</b>
        <AppBadge v-if="status !== 'prepared'" :tone="status === 'ended' ? 'neutral' : 'warning'">{{
          status === 'ended' ? 'Fought' : 'Under way'
        }}</AppBadge>
        <p v-if="!isNamedBelow(foes)" class="small muted">{{ foes || 'No foes yet' }}</p>
      </div>
      <RouterLink v-if="status === 'ended'" class="link small" :to="`/history?fight=${id}`"
        >How it went</RouterLink
      >
      <AppButton v-else small :keys="keyed('Shift+F', id === nextFight?.id)" @click="start(id)">{{
        status === 'prepared' ? 'Start' : 'Go on'
      }}</AppButton>
    </li>
    <li v-if="creatures.length" class="row nowrap" aria-label="Creatures named here">
      <PawPrint class="muted" aria-hidden="true" />
      <div class="row grow">
        <span v-for="(creature, at) in creatures" :key="at" class="row nowrap creature">
          <button
            type="button"
            class="link"
            :class="{ beaten: creature.beaten }"
            title="Meet only these"
            @click="meet(at)"
          >
            {{ creatureWords(creature) }}
          </button>
          <AppBadge v-if="creature.beaten">Beaten</AppBadge>
        </span>
      </div>
      <AppButton small :variant="meeting.variant" keys="Shift+M" @click="meet()">{{
        meeting.label
      }}</AppButton>
    </li>
    <TrapLine
      v-for="trap in traps"
      :key="trap.id"
      :trap
      :marching
      :keyed="trap === traps.find(isArmed)"
      :editing="trap.id === editedTrap"
      @update:editing="editedTrap = $event ? trap.id : null"
    />
  </ul>
  <div v-if="isPlace" class="row adding">
    <template v-if="data">
      <AppButton small variant="quiet" :icon="Swords" @click="prepare">Prepare a fight</AppButton>
      <AppButton small variant="quiet" :icon="TriangleAlert" @click="setTrap">Set a trap</AppButton>
    </template>
    <slot />
  </div>
</template>

<style scoped>
.contents {
  --gap: 0.5rem;
  padding-top: 0.6rem;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
.contents :deep(svg.muted) {
  flex: none;
}
.contents :deep(b) {
  margin-right: 0.35rem;
}
.adding > :deep(section) {
  flex-basis: 100%;
}
.creature {
  gap: 0.35rem;
}
.creature .beaten {
  color: var(--muted);
}
</style>
