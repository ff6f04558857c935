<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { reactive, ref, watch } from 'vue'
import { type PageKind, pathOf } from '@shared/world/pages'
import { useQuery } from '../api/useQuery'
import AppButton from '../ui/AppButton.vue'
import PageLink from './PageLink.vue'

const AT_A_TIME = 100

/** Without a kind or a tag it is one folder, in which the way to the `current` folder stands open. */
const {
  folder = '',
  current = '',
  ...props
} = defineProps<{ folder?: string; kind?: PageKind; tag?: string; current?: string }>()
const limit = ref(AT_A_TIME)
const { data: list } = useQuery('world.list', () => ({
  folder,
  kind: props.kind,
  tag: props.tag,
  limit: limit.value
}))
const opened = reactive(new Set<string>())
watch(
  () => current,
  () => {
    const within = folder && `${folder}/`
    if (current.startsWith(within)) opened.add(current.slice(within.length).split('/')[0] ?? '')
  },
  { immediate: true }
)
</script>

<template>
  <ul v-if="list" class="plain-list">
    <li v-for="title in list.folders" :key="title">
      <button
        type="button"
        class="list-item"
        :title
        :aria-expanded="opened.has(title)"
        @click="opened.delete(title) || opened.add(title)"
      >
        <component :is="opened.has(title) ? ChevronDown : ChevronRight" class="muted" aria-hidden="true" />
        <b class="truncate">{{ title }}</b>
      </button>
      <PageTree v-if="opened.has(title)" class="within" :folder="pathOf({ folder, title })" :current />
    </li>
    <li v-for="page in list.pages" :key="page.id"><PageLink :page /></li>
    <li v-if="list.more"><AppButton small variant="quiet" @click="limit *= 3">Show more</AppButton></li>
    <li v-if="!list.pages.length && !list.folders.length" class="small muted none">None yet.</li>
  </ul>
</template>

<style scoped>
button.list-item {
  gap: 0.4rem;
  padding: 0.25rem 0.4rem;
  outline-offset: -2px;
}
svg {
  flex: none;
}
.within {
  margin-left: 0.8rem;
  border-left: 1px solid var(--line);
}
.none {
  padding: 0.25rem 0.4rem;
}
</style>
