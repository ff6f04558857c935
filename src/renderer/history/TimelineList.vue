<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { TimelineEntry } from '@shared/history/history'
import { useCalendar } from '../api/useCalendar'
import { useCommands } from '../ui/commands'
import VirtualList from '../ui/VirtualList.vue'
import TimelineLine from './TimelineLine.vue'
import { momentOf, settingOf } from './when'

const props = defineProps<{ entries: readonly TimelineEntry[]; more?: boolean }>()
const chosenId = defineModel<number | null>({ required: true })
defineEmits<{ view: [range: { first: number; last: number }] }>()
const { calendar } = useCalendar()
const list = useTemplateRef('list')

const keyAt = computed(() => {
  const { entries } = props
  return (index: number) => entries[index]?.id ?? 0
})

function drawnAt(index: number) {
  const [entry, above] = [props.entries[index], props.entries[index - 1]]
  if (!entry) return []
  const heading = above && settingOf(above) === settingOf(entry) ? null : settingOf(entry)
  const repeats = !heading && above && momentOf(above) === momentOf(entry)
  return [{ entry, heading, moment: repeats ? '' : momentOf(entry) }]
}

function step(by: number): void {
  const index = Math.max(0, props.entries.findIndex(({ id }) => id === chosenId.value) + by)
  const entry = props.entries[index]
  if (!entry) return
  chosenId.value = entry.id
  list.value?.reveal(index)
  // The row that had the focus may be about to leave the page.
  const scroller = list.value?.scroller
  if (scroller?.contains(document.activeElement)) scroller.focus()
}

useCommands(() => [
  { id: 'history.down', label: 'Next entry', key: 'ArrowDown', group: 'History', run: () => step(1) },
  { id: 'history.up', label: 'Previous entry', key: 'ArrowUp', group: 'History', run: () => step(-1) }
])
</script>

<template>
  <VirtualList
    ref="list"
    v-slot="{ index }"
    class="timeline"
    :class="{ dated: calendar }"
    role="region"
    aria-label="Timeline"
    tabindex="0"
    :count="entries.length"
    :row-height="48"
    :key-at
    :more
    @view="$emit('view', $event)"
  >
    <template v-for="{ entry, heading, moment } in drawnAt(index)" :key="entry.id">
      <p v-if="heading" class="eyebrow">{{ heading }}</p>
      <button
        type="button"
        class="list-item"
        tabindex="-1"
        :aria-current="entry.id === chosenId"
        @click="chosenId = entry.id"
      >
        <span class="small muted moment">{{ moment }}</span>
        <TimelineLine :entry />
      </button>
    </template>
  </VirtualList>
</template>

<style scoped>
.timeline {
  flex: 1;
  padding: 0 0.75rem 0.75rem;
}
.eyebrow {
  margin-bottom: 0.25rem;
  padding: 0.9rem 0.6rem 0.25rem;
  border-bottom: 1px solid var(--line);
}
.list-item {
  align-items: baseline;
}
.moment {
  flex: none;
  width: 3.9rem;
}
.dated .moment {
  width: 7.4rem;
}
</style>
