<script setup lang="ts">
import { Check, CornerUpLeft } from '@lucide/vue'
import { computed } from 'vue'
import type { PartysPlace, Way } from '@shared/rooms/commands'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import { useCommands } from '../ui/commands'

const KEYED = 9

const props = defineProps<{ here: PartysPlace }>()
const takesTurn = defineModel<boolean>('takesTurn', { required: true })
/** A page, or the link to one that is not yet written. */
const emit = defineEmits<{ go: [place: number | string] }>()
const take = ({ pageId, target }: Way) => emit('go', pageId ?? target)
const keyOf = (at: number) => (at < KEYED ? String(at + 1) : undefined)
/** The way that the party came by is shown once, as the way back. Its number still works. */
const onward = computed(() =>
  props.here.ways.flatMap((way, at) => (way.pageId === props.here.back?.pageId ? [] : { way, at }))
)
const goBack = () => props.here.back && emit('go', props.here.back.pageId)

function takeNumbered(key = '1'): void {
  const way = props.here.ways[Number(key) - 1]
  if (way) take(way)
  else if (key === '0') goBack()
}

useCommands(() =>
  [
    {
      id: 'rooms.numbered',
      label: 'Take a way on by its number, or 0 for back',
      key: '0–9',
      run: takeNumbered
    },
    ...onward.value.map(({ way, at }) => ({
      id: `rooms.way-${at}`,
      label: `${way.pageId ? 'Go on to' : 'Write and go on to'} ${way.title}`,
      run: () => take(way)
    })),
    {
      id: 'rooms.back',
      label: `Go back to ${props.here.back?.title}`,
      disabled: !props.here.back,
      run: goBack
    }
  ].map((command) => ({ ...command, group: 'Ways on' }))
)
</script>

<template>
  <nav class="stack ways" aria-label="Ways on">
    <div class="row">
      <h3 class="eyebrow grow">Ways on</h3>
      <CheckField v-model="takesTurn" class="small" label="Going on takes a turn" />
    </div>
    <div class="row list">
      <AppButton
        v-for="{ way, at } in onward"
        :key="way.target"
        small
        :class="{ unwritten: !way.pageId }"
        :icon="way.visited ? Check : undefined"
        :keys="keyOf(at)"
        @click="take(way)"
      >
        <span class="truncate">{{ way.label ? `${way.label}: ${way.title}` : way.title }}</span>
        <span v-if="way.secret" class="muted">secret</span>
        <span v-if="way.visited" class="muted">visited</span>
        <span v-else-if="way.note" class="muted">note</span>
        <span v-else-if="!way.pageId" class="muted">write it</span>
      </AppButton>
      <AppButton v-if="here.back" small :icon="CornerUpLeft" keys="0" @click="goBack"
        ><span class="truncate">Back to {{ here.back.title }}</span></AppButton
      >
      <p v-if="here.page && here.ways.length === 0" class="small muted">
        No link here leads to a place. Write one with [[, or press G to go to any page.
      </p>
    </div>
  </nav>
</template>

<style scoped>
.ways {
  --gap: 0.35rem;
}
.list {
  max-height: 7rem;
  margin: -3px;
  padding: 3px;
  overflow: auto;
}
.list > button {
  max-width: 100%;
}
.list > .unwritten {
  border-style: dashed;
}
.list .muted {
  font-weight: 400;
}
</style>
