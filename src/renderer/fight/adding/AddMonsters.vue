<script setup lang="ts">
import { computed, ref } from 'vue'
import { folded, numeral } from '@shared/words'
import { useQuery } from '../../api/useQuery'
import AppButton from '../../ui/AppButton.vue'
import TextField from '../../ui/TextField.vue'
import { useFight } from '../useFight'
import type { Joining } from './joining'

const props = defineProps<{ joining: Joining }>()
const { change } = useFight()
const { data: bestiary } = useQuery('bestiary.list')
const typed = ref('')

const asked = computed(() => {
  const [, count = '1', name = ''] = /^\s*(?:(\d+)\s*x?\s*)?(.*?)\s*$/.exec(folded(typed.value)) ?? []
  // The stem of a plural finds its singular: "wolves" looks for "wol".
  return { count: Number(count), name, stem: name.replace(/(?<=.{2})(ves|ies|es|s|en)$/, '') }
})
const found = computed(() => {
  const named = (bestiary.value ?? []).map((entry) => ({ ...entry, name: folded(entry.statBlock.name) }))
  const { stem } = asked.value
  const matches = named.filter(({ name }) => name.includes(stem))
  // The nearest name comes first, or with nothing typed the DM's own creatures.
  const rank = ({ name, id }: (typeof named)[number]) =>
    stem ? Number(!name.startsWith(stem)) * 1000 + name.length : Number(id === null)
  return matches.sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name))
})

async function add(key: string | undefined): Promise<void> {
  if (key && (await change('fight.addMonsters', { ...props.joining, key, count: asked.value.count })))
    typed.value = ''
}
</script>

<template>
  <form class="stack" @submit.prevent="add(asked.name ? found[0]?.key : undefined)">
    <TextField
      v-model="typed"
      label="How many of what"
      placeholder="6 goblins"
      hint="Enter adds the first in the list."
      live
    />
    <ul class="plain-list found">
      <li v-for="{ key, statBlock } in found" :key class="row nowrap">
        <b class="truncate">{{ statBlock.name }}</b>
        <span class="small muted grow truncate"
          >HD {{ statBlock.hitDice }} · AC {{ numeral(statBlock.ac) }} · {{ statBlock.xp }} XP</span
        >
        <AppButton small :label="`Add ${asked.count} ${statBlock.name}`" @click="add(key)"
          >Add {{ asked.count }}</AppButton
        >
      </li>
    </ul>
    <p v-if="bestiary && found.length === 0" class="muted">
      The <RouterLink to="/bestiary">bestiary</RouterLink> has no such creature. Add it there, or from a few
      numbers.
    </p>
  </form>
</template>

<style scoped>
.found {
  max-height: 22rem;
  overflow: auto;
}
li {
  padding: 0.2rem 0.3rem 0.2rem 0;
  border-bottom: 1px solid var(--line);
}
</style>
