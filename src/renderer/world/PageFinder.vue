<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { MAX_SEARCH } from '@shared/catalogue/catalogue'
import { PAGE_KIND_NAMES, PAGE_KINDS } from '@shared/world/pages'
import { useQuery } from '../api/useQuery'
import { useCommands } from '../ui/commands'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { addressOf } from '../widgets/prose/destinations'
import PageTree from './PageTree.vue'

defineProps<{ folder?: string }>()
/** Empty for the folders, or a kind, or "#" and a tag. */
const listed = defineModel<string>({ required: true })
const router = useRouter()
const root = useTemplateRef('root')
const typed = ref('')

const { data: tags } = useQuery('world.tags')
const { data: found, settled } = useQuery('world.search', () =>
  typed.value.trim() ? { text: typed.value.slice(0, MAX_SEARCH), pagesOnly: true } : null
)
const kind = computed(() => PAGE_KINDS.find((one) => one === listed.value))
const tag = computed(() => (listed.value.startsWith('#') ? listed.value.slice(1) : undefined))
const options = computed(() => [
  { value: '', label: 'All, in folders' },
  ...PAGE_KINDS.map((value) => ({ value, label: PAGE_KIND_NAMES[value][1] })),
  ...[...new Set([...(tags.value ?? []), ...(tag.value ? [tag.value] : [])])].map((one) => ({
    value: `#${one}`,
    label: `#${one}`
  }))
])

async function openFirst(): Promise<void> {
  await settled()
  const [first] = found.value ?? []
  if (!first) return
  await router.push(addressOf(first))
  // The page's keys are wanted next.
  root.value?.querySelector<HTMLElement>('.list-item')?.focus()
}

function step(by: number, event: KeyboardEvent): void {
  if (event.target instanceof HTMLSelectElement) return
  event.preventDefault()
  const stops = [...(root.value?.querySelectorAll<HTMLElement>('input, .list-item') ?? [])]
  stops[stops.findIndex((stop) => stop === event.target) + by]?.focus()
}

useCommands(() => [
  {
    id: 'world.search',
    label: 'Search the pages',
    key: '/',
    group: 'World',
    run: () => root.value?.querySelector('input')?.select()
  }
])
</script>

<template>
  <nav
    ref="root"
    class="stack finder"
    aria-label="Pages"
    @keydown.down="step(1, $event)"
    @keydown.up="step(-1, $event)"
  >
    <TextField
      v-model="typed"
      type="search"
      label="Search the pages"
      placeholder="Search the pages"
      hide-label
      live
      @keydown.enter="openFirst"
    />
    <ul v-if="found" class="plain-list rows">
      <li v-for="page in found" :key="page.key">
        <RouterLink class="list-item found" :to="addressOf(page)" :title="page.name">
          <span class="truncate">{{ page.name }}</span>
          <span class="small muted two-lines">{{ page.words }}</span>
        </RouterLink>
      </li>
      <li v-if="found.length === 0" class="muted">Nothing matches. Try fewer words.</li>
    </ul>
    <template v-else>
      <SelectField v-model="listed" label="List" hide-label :options />
      <div class="rows"><PageTree :key="listed" :kind :tag :current="folder" /></div>
    </template>
  </nav>
</template>

<style scoped>
.finder {
  --gap: 0.5rem;
  flex: 1 1 0;
  min-height: 10rem;
}
.rows {
  flex: 1 1 0;
  overflow-y: auto;
}
.found {
  flex-direction: column;
  align-items: stretch;
  gap: 0;
  outline-offset: -2px;
}
</style>
