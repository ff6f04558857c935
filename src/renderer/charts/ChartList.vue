<script setup lang="ts">
import { Import, Plus, Swords } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { counted } from '@shared/words'
import AppButton from '../ui/AppButton.vue'
import SearchList from '../widgets/SearchList.vue'
import { howRead } from './chartWords'

defineProps<{ current: string | null; hasNone: boolean }>()
defineEmits<{ create: []; import: [] }>()
const router = useRouter()
const pathOf = (key: string) => `/charts/${key}`
</script>

<template>
  <nav class="stack charts" aria-label="Charts">
    <div class="row">
      <AppButton class="start" :icon="Plus" keys="N" @click="$emit('create')">New chart</AppButton>
      <AppButton class="start" :icon="Import" keys="I" @click="$emit('import')">Import</AppButton>
    </div>
    <p v-if="hasNone" class="small muted hint">
      None of your own yet. Start a new chart, import one, or copy a built-in chart.
    </p>
    <SearchList
      v-slot="{ row: { name, summary } }"
      kind="chart"
      label="Search charts"
      :current
      :group-of="({ builtIn }) => (builtIn ? 'Built in' : 'Your charts')"
      :path-of
      :row-height="50"
      @choose="router.push(pathOf($event.key))"
    >
      <span class="grow">
        <span class="two-lines name">{{ name }}</span>
        <span class="small muted">{{ howRead(summary) }} · {{ counted(summary.rowCount, 'row') }}</span>
      </span>
      <span v-if="summary.bound" role="img" aria-label="Has a trigger" title="Has a trigger"
        ><Swords aria-hidden="true"
      /></span>
    </SearchList>
  </nav>
</template>

<style scoped>
.charts {
  flex: 1 1 0;
}
.start {
  flex: 1 1 auto;
}
.hint {
  padding: 0 0.6rem;
}
.name {
  line-height: 1.25;
}
</style>
