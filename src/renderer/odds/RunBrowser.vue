<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { Entry } from '@shared/history/history'
import type { Example, RunLog, Trial } from '@shared/odds/odds'
import { counted, listed } from '@shared/words'
import { call } from '../api/client'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import EntryDetail from '../widgets/EntryDetail.vue'
import EntryLine from '../widgets/EntryLine.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import type { Column } from './simulations'
import { useReckoning } from '../api/useReckoning'

const EXAMPLES: Record<Example, string> = {
  clean: 'A clean victory',
  costly: 'A costly victory',
  loss: 'A total loss',
  longest: 'The longest'
}
const ENDINGS = { victory: 'victory', loss: 'a total loss', undecided: 'undecided' }

const props = defineProps<{ trial: Trial; columns: Column[] }>()
const [which, run] = [ref(0), ref(1)]
const column = computed(() => props.columns[which.value])
const { value: log, error, start } = useReckoning<RunLog & { run: number }>()
const opened = reactive(new Set<number>())

function open(number = run.value): void {
  run.value = number
  opened.clear()
  const input = { ...props.trial, variant: column.value?.variant, run: number }
  void start(async (job) => ({ ...(await call('odds.runLog', { ...input, job })), run: number }))
}

watch(
  () => props.columns,
  () => ([which.value, run.value, log.value] = [0, 1, undefined])
)
watch(which, () => log.value && open())

const headline = computed(() => {
  if (!log.value) return ''
  const { ending, rounds, dead } = log.value
  const toll =
    dead.length > 0 ? `${listed(dead)} ${dead.length > 1 ? 'die' : 'dies'}.` : 'Nobody in the party dies.'
  return `Run ${log.value.run}: ${ENDINGS[ending]} after ${counted(rounds, 'round')}. ${toll}`
})
const entries = computed(() =>
  (log.value?.entries ?? []).map((draft, id): Entry => ({
    ...draft,
    id,
    at: '',
    day: 0,
    gameSessionId: null,
    undone: false
  }))
)
</script>

<template>
  <section class="card stack" aria-label="One run">
    <h2>Read one run</h2>
    <form class="row bottom" @submit.prevent="open()">
      <SelectField
        v-if="columns.length > 1"
        v-model="which"
        label="Played with"
        :options="columns.map(({ label }, value) => ({ value, label }))"
      />
      <NumberField v-model="run" class="run" label="Run number" :min="1" :max="column?.result.runs" live />
      <AppButton submit>Open</AppButton>
      <template v-for="(label, sort) in EXAMPLES" :key="sort">
        <AppButton
          v-if="column?.result.examples[sort]"
          variant="quiet"
          @click="open(column.result.examples[sort])"
          >{{ label }}</AppButton
        >
      </template>
    </form>
    <AppNotice v-if="error" tone="danger">{{ error }}</AppNotice>
    <p v-if="log" role="status">
      <b>{{ headline }}</b> <span class="muted">Click a line to see its dice and sums.</span>
    </p>
    <ol v-if="log" class="plain-list" aria-label="Log of the run">
      <li v-for="entry in entries" :key="entry.id" :class="{ round: entry.kind === 'round' }">
        <button
          type="button"
          class="list-item"
          :aria-expanded="opened.has(entry.id)"
          @click="opened.delete(entry.id) || opened.add(entry.id)"
        >
          <EntryLine :entry />
          <span class="small muted push effects">{{ entry.detail?.effects?.join(' · ') }}</span>
        </button>
        <EntryDetail v-if="opened.has(entry.id)" :entry class="small detail" />
      </li>
    </ol>
  </section>
</template>

<style scoped>
.run {
  flex: 0 1 6rem;
}
.round {
  margin-top: 0.4rem;
  border-top: 1px solid var(--line);
  font-weight: 600;
}
.list-item {
  align-items: baseline;
  padding-block: 0.15rem;
  text-align: left;
}
.effects {
  flex: 0 0 40%;
}
.detail {
  max-width: 44rem;
  padding: 0.5rem 1.5rem 0.75rem;
}
</style>
