<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Conflict } from '@shared/vault/commands'
import { grouped } from '@shared/words'
import { attempt } from '../api/attempt'
import AppButton from '../ui/AppButton.vue'
import ChoiceStrip from '../ui/ChoiceStrip.vue'

const AT_A_TIME = 50
const SIDES = [
  { value: false, label: 'Keep mine' },
  { value: true, label: 'Take the vault’s' }
]

const props = defineProps<{ stage: string; conflicts: Conflict[] }>()
/** The pages that the vault's notes are to replace. */
const takeTheirs = defineModel<number[]>({ required: true })
const taken = computed(() => new Set(takeTheirs.value))
const shown = ref(AT_A_TIME)
const compared = shallowRef<{ id: number; ours: string; theirs: string }>()

function choose(id: number, theirs: boolean): void {
  takeTheirs.value = [...takeTheirs.value.filter((other) => other !== id), ...(theirs ? [id] : [])]
}

async function compare({ id, path }: Conflict): Promise<void> {
  const sides =
    compared.value?.id === id ? undefined : await attempt('vault.compare', { stage: props.stage, id, path })
  compared.value = sides && { id, ...sides }
}
</script>

<template>
  <section class="stack conflicts" aria-label="Conflicts">
    <div class="row">
      <h3 class="eyebrow grow">Changed both here and in the vault · {{ grouped(conflicts.length) }}</h3>
      <template v-if="conflicts.length > 1">
        <AppButton small @click="takeTheirs = []">Keep all mine</AppButton>
        <AppButton small @click="takeTheirs = conflicts.map(({ id }) => id)">Take all the vault’s</AppButton>
      </template>
    </div>
    <template v-for="conflict in conflicts.slice(0, shown)" :key="conflict.id">
      <div class="row nowrap">
        <span class="grow truncate" :title="conflict.path">
          {{ conflict.title }} <span class="small muted">{{ conflict.path }}</span>
        </span>
        <AppButton
          small
          variant="quiet"
          :aria-expanded="compared?.id === conflict.id"
          @click="compare(conflict)"
        >
          Compare
        </AppButton>
        <ChoiceStrip
          :label="conflict.path"
          :options="SIDES"
          :model-value="taken.has(conflict.id)"
          @update:model-value="choose(conflict.id, $event)"
        />
      </div>
      <div v-if="compared?.id === conflict.id" class="sides small">
        <span class="muted">Mine, from the first difference</span>
        <span class="muted">The vault’s</span>
        <pre tabindex="0">{{ compared.ours }}</pre>
        <pre tabindex="0">{{ compared.theirs }}</pre>
      </div>
    </template>
    <AppButton v-if="conflicts.length > shown" small @click="shown *= 4">Show more</AppButton>
  </section>
</template>

<style scoped>
.conflicts {
  --gap: 0.35rem;
}
.sides {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.15rem 0.5rem;
}
pre {
  max-height: 10rem;
  margin: 0;
  padding: 0.5rem;
  overflow: auto;
  border-radius: var(--radius);
  background: var(--surface-sunken);
  white-space: pre-wrap;
}
</style>
