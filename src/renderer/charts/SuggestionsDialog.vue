<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { ChartView } from '@shared/charts/charts'
import { rangeLabel } from '@shared/charts/ranges'
import { describeEffects } from '@shared/effects/effectWords'
import { counted } from '@shared/words'
import { attempt } from '../api/attempt'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import MarkedText from './MarkedText.vue'

const PAGE = 100
const props = defineProps<{ view: ChartView }>()
const emit = defineEmits<{ close: [] }>()

/** By their text, so that a tick stays with its row if another window moves the rows. */
const refused = reactive(new Set<string>())
const limit = ref(PAGE)
const rows = computed(() =>
  props.view.chart.rows.flatMap((row, at) => {
    const [effects = [], unread = []] = [props.view.suggestions[at], props.view.unread[at]]
    const words = describeEffects(effects, (key) => props.view.linked[key])
    return words.length || unread.length
      ? { at, row, words, unread, id: `${rangeLabel(row)} ${row.text}` }
      : []
  })
)
const offered = computed(() => rows.value.filter(({ words }) => words.length))
const taken = computed(() => offered.value.filter(({ id }) => !refused.has(id)))

async function accept(): Promise<void> {
  const input = { key: props.view.chart.key, rows: taken.value.map(({ at }) => at) }
  if (input.rows.length && (await attempt('chart.acceptSuggestions', input)) !== undefined) emit('close')
}
</script>

<template>
  <AppDialog
    :open="true"
    title="Suggested effects"
    width="56rem"
    @update:open="$emit('close')"
    @submit="accept"
  >
    <p class="muted">
      A row gets a suggestion only when all of its rules were understood. Where words are marked, reword them
      or add the effects yourself.
    </p>
    <table class="table" aria-label="Suggestions">
      <thead>
        <tr>
          <th class="tick">Take</th>
          <th class="roll">Roll</th>
          <th>The row says</th>
          <th>It would do</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ at, row, words, unread, id } in rows.slice(0, limit)" :key="at">
          <td>
            <CheckField
              v-if="words.length"
              :model-value="!refused.has(id)"
              @update:model-value="$event ? refused.delete(id) : refused.add(id)"
            >
              <span class="visually-hidden">Take the effects of {{ rangeLabel(row) }}</span>
            </CheckField>
          </td>
          <th scope="row">{{ rangeLabel(row) }}</th>
          <td><MarkedText :text="row.text" :marked="unread" /></td>
          <td>
            <p v-for="(each, index) in words" :key="index">{{ each }}</p>
            <span v-if="!words.length" class="muted">Nothing: the marked words were not understood</span>
          </td>
        </tr>
      </tbody>
    </table>
    <AppButton v-if="rows.length > limit" @click="limit += PAGE"
      >Show more of the other {{ rows.length - limit }}</AppButton
    >
    <template #footer>
      <AppButton v-if="offered.length" variant="primary" submit autofocus :disabled="!taken.length">
        {{ taken.length === offered.length ? 'Accept all' : `Accept for ${counted(taken.length, 'row')}` }}
      </AppButton>
      <AppButton @click="$emit('close')">{{ offered.length ? 'Not now' : 'Done' }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
table {
  table-layout: fixed;
}
td,
tbody th {
  vertical-align: top;
}
.tick {
  width: 3.25rem;
}
.roll {
  width: 5.5rem;
}
</style>
