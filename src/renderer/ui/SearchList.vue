<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { folded } from '@shared/words'
import { useCommands } from './commands'
import TextField from './TextField.vue'

export interface Listed {
  key: string
  name: string
  group: string
  aside: string
  /** Further text that a search looks in. */
  about: string
}

const MOST_SHOWN = 300
const props = defineProps<{ label: string; items: readonly Listed[]; current?: string }>()
const emit = defineEmits<{ choose: [key: string] }>()
const search = ref('')
const root = useTemplateRef('root')

const found = computed(() => {
  const words = folded(search.value).split(/\s+/)
  const within = (text: string) => words.every((word) => folded(text).includes(word))
  const byName = props.items.filter(({ name }) => within(name))
  const others = props.items
    .filter(({ name, about }) => !within(name) && within(`${name} ${about}`))
    .map((item) => ({ ...item, group: 'Mentioned in' }))
  return [...byName, ...others]
})
const groups = computed(() => Map.groupBy(found.value.slice(0, MOST_SHOWN), ({ group }) => group))

function step(by: number): void {
  const shown = [...groups.value.values()].flat()
  const next = shown[Math.max(0, shown.findIndex(({ key }) => key === props.current) + by)]
  if (next) emit('choose', next.key)
}

watch(
  () => props.current,
  async () => {
    await nextTick()
    const chosen = root.value?.querySelector<HTMLElement>('[aria-current=true]')
    chosen?.scrollIntoView({ block: 'nearest' })
    if (root.value?.querySelector('li:focus-within')) chosen?.focus()
  },
  { immediate: true }
)

useCommands(() => [
  { id: 'list.search', label: props.label, key: '/', run: () => root.value?.querySelector('input')?.select() }
])
</script>

<template>
  <div ref="root" class="stack list" @keydown.down.prevent="step(1)" @keydown.up.prevent="step(-1)">
    <TextField
      v-model="search"
      type="search"
      :label
      :placeholder="label"
      hide-label
      live
      @keydown.enter="found[0] && emit('choose', found[0].key)"
    />
    <div class="stack groups">
      <section v-for="[group, members] in groups" :key="group">
        <h2 class="eyebrow">{{ group }}</h2>
        <ul class="plain-list">
          <li v-for="{ key, name, aside } in members" :key>
            <button
              type="button"
              class="list-item"
              :title="name"
              :aria-current="key === current"
              :tabindex="key === current || key === found[0]?.key ? 0 : -1"
              @click="emit('choose', key)"
            >
              <span class="grow truncate">{{ name }}</span>
              <span class="small muted number">{{ aside }}</span>
            </button>
          </li>
        </ul>
      </section>
      <p v-if="found.length === 0" class="muted">Nothing matches. Try fewer words.</p>
      <p v-if="found.length > MOST_SHOWN" class="small muted">
        {{ found.length - MOST_SHOWN }} more. Search to find them.
      </p>
    </div>
  </div>
</template>

<style scoped>
.list {
  height: 100%;
}
.groups {
  overflow: auto;
  margin: 0 -0.25rem;
  padding: 0.25rem;
}
h2 {
  padding: 0 0.6rem 0.2rem;
}
</style>
