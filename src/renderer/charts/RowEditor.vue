<script setup lang="ts">
import { Plus, Sparkles } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { same } from '@shared/alike'
import { describeFault } from '@shared/charts/chartCoverage'
import { type ChartView, isD66 } from '@shared/charts/charts'
import { rangeLabel } from '@shared/charts/ranges'
import { percent } from '@shared/odds/odds'
import { counted } from '@shared/words'
import { attempt } from '../api/attempt'
import { useQuery } from '../api/useQuery'
import { editsSaved } from '../edits/outbox'
import { useEdit } from '../edits/useEdit'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import { useCommands } from '../ui/commands'
import RowGrid from './RowGrid.vue'
import RowPanel from './RowPanel.vue'
import { type Column, pastedOver, rowAfter } from './rows'
import SuggestionsDialog from './SuggestionsDialog.vue'

const SHOWN_FAULTS = 3
const props = defineProps<{
  view: ChartView

  autofocus?: boolean
}>()

const grid = useTemplateRef('grid')
const panel = useTemplateRef('panel')
const chart = useEdit('chart', () => ({ id: props.view.chart.key, fields: props.view.chart }))
const edited = computed(() => chart.value.at('rows'))
const rows = computed(() => edited.value.shown)
const chosen = ref(0)
const at = computed(() => Math.max(0, Math.min(chosen.value, rows.value.length - 1)))
const row = computed(() => rows.value[at.value])
/** Suggestions were made for the stored row, which an edit may have moved or given its effects. */
const suggestions = computed(() =>
  same({ ...props.view.chart.rows[at.value], text: '' }, { ...row.value, text: '' })
    ? (props.view.suggestions[at.value] ?? [])
    : []
)
watch(
  () => edited.value.keys(),
  (now, before) => {
    const moved = now.indexOf(before[chosen.value] ?? '')
    if (moved >= 0) chosen.value = moved
  }
)
const suggested = computed(() => Object.values(props.view.suggestions).flat().length)
/** The marks are places in the stored text. */
const unread = computed(
  () => (props.view.chart.rows[at.value]?.text === row.value?.text && props.view.unread[at.value]) || []
)
const unreadRows = computed(() => Object.keys(props.view.unread).length)
const reviewing = ref(false)

async function review(): Promise<void> {
  await editsSaved()
  reviewing.value = true
}

const odds = useQuery('odds.rowChances', () => ({ chart: props.view.chart.key }))
const chances = computed(() => (odds.error.value ? undefined : (odds.data.value?.rows.map(percent) ?? [])))
const footnote = computed(() => {
  const { builtIn, legend } = props.view.chart
  return [builtIn && legend, chances.value && odds.data.value?.note].filter(Boolean).join(' ')
})
const pasteWarnings = ref<string[]>([])

function insert(index: number): void {
  void edited.value.splice(index, 0, [rowAfter(rows.value[index - 1], isD66(props.view.chart.dice))])
  void grid.value?.focusCell(index, 'range')
}

function remove(): void {
  const index = at.value
  const last = rows.value.length - 2
  void edited.value.splice(index, 1, [])
  void grid.value?.focusCell(Math.min(index, last))
}

function move(step: 1 | -1): void {
  const first = step > 0 ? at.value : at.value - 1
  const target = at.value + step
  if (!rows.value[target]) return
  void edited.value.splice(first, 2, rows.value.slice(first, first + 2).reverse())
  void grid.value?.focusCell(target)
}

async function paste(index: number, column: Column, text: string): Promise<void> {
  const target = chart.value
  const pasted = await attempt('chart.readPaste', { text, column })
  if (!pasted) return
  const { rows: before, dice, readBy } = target.shown
  const put = pastedOver(before, index, pasted.rows)
  const cleared = put.filter(
    (one, down) => one.effects.length < (before[index + down]?.effects.length ?? 0)
  ).length
  // A paste that is the whole chart brings its dice.
  const whole = index === 0 && put.length >= before.length && readBy === 'dice'
  const newDice = whole && pasted.dice !== dice && pasted.dice
  pasteWarnings.value = [
    ...pasted.warnings,
    ...(newDice ? [`The chart is now rolled on ${newDice}.`] : []),
    ...(cleared ? [`The effects of ${counted(cleared, 'row')} went with the old text.`] : [])
  ]
  void (newDice
    ? target.change({ rows: put, dice: newDice })
    : target.at('rows').splice(index, put.length, put))
  void grid.value?.focusCell(index, column)
}

/** What is still being typed is kept first, since a row's key may be pressed in mid-cell. */
const afterTyping = (run: () => void) => () => {
  grid.value?.commit()
  queueMicrotask(run)
}
const rowCommands = [
  {
    id: 'row-below',
    label: 'Add a row below',
    key: 'Ctrl+Enter',
    run: afterTyping(() => insert(row.value ? at.value + 1 : 0))
  },
  {
    id: 'row-above',
    label: 'Add a row above',
    key: 'Ctrl+Shift+Enter',
    run: afterTyping(() => insert(at.value))
  },
  { id: 'row-up', label: 'Move the row up', key: 'Alt+ArrowUp', run: afterTyping(() => move(-1)) },
  { id: 'row-down', label: 'Move the row down', key: 'Alt+ArrowDown', run: afterTyping(() => move(1)) },
  {
    id: 'row-remove',
    label: 'Remove the row',
    key: 'Alt+Delete',
    run: afterTyping(() => row.value && remove())
  }
]

useCommands(() =>
  [
    ...rowCommands,
    {
      id: 'row-effects',
      label: 'Go to the row’s effects',
      key: 'Ctrl+E',
      run: afterTyping(() => panel.value?.focus())
    },
    { id: 'row-accept-all', label: 'Review the suggested effects…', run: afterTyping(review) }
  ].map((command) => ({ ...command, group: 'Chart rows', disabled: props.view.chart.builtIn }))
)
</script>

<template>
  <div class="editor">
    <div class="rows">
      <AppNotice v-if="pasteWarnings.length" tone="warning" class="said">
        <p v-for="warning in pasteWarnings" :key="warning">{{ warning }}</p>
        <template #action><AppButton small @click="pasteWarnings = []">Dismiss</AppButton></template>
      </AppNotice>
      <RowGrid
        ref="grid"
        v-model:chosen="chosen"
        :view
        :rows="edited"
        :chances
        :autofocus
        @append="insert(rows.length)"
        @paste="paste"
        @effects="panel?.focus()"
      />
      <p v-if="footnote" class="small muted foot">{{ footnote }}</p>
      <div v-if="!view.chart.builtIn" class="row foot">
        <AppButton small :icon="Plus" @click="insert(rows.length)">Add row</AppButton>
        <AppButton v-if="suggested || unreadRows" small :icon="Sparkles" @click="review">
          Review
          {{ suggested ? counted(suggested, 'suggestion') : `${counted(unreadRows, 'row')} not understood` }}…
        </AppButton>
        <p class="row small push" role="status">
          <button
            v-for="fault in view.faults.slice(0, SHOWN_FAULTS)"
            :key="describeFault(fault)"
            type="button"
            class="fault"
            @click="grid?.focusCell(fault.row, 'range')"
          >
            {{ describeFault(fault) }}
          </button>
          <span v-if="view.faults.length > SHOWN_FAULTS" class="muted"
            >and {{ view.faults.length - SHOWN_FAULTS }} more</span
          >
          <button
            v-if="view.beyond"
            type="button"
            class="fault"
            @click="chart.change({ dice: view.beyond.dice })"
          >
            {{ view.chart.dice }} cannot roll {{ rangeLabel(view.beyond.rows) }}: use {{ view.beyond.dice }}
          </button>
          <span v-else-if="!view.faults.length" class="muted">No gaps or overlaps</span>
        </p>
      </div>
    </div>
    <RowPanel
      v-if="row && !view.chart.builtIn"
      ref="panel"
      class="panel"
      :row="edited.at(at)"
      :view
      :suggestions
      :unread
      :commands="rowCommands"
      @keydown.esc="grid?.focusCell(at, 'text')"
    />
    <SuggestionsDialog v-if="reviewing" :view @close="reviewing = false" />
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  min-height: 0;
}
.rows {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.said {
  flex: none;
  max-height: 7rem;
  overflow: auto;
  border-radius: 0;
}
.foot {
  padding: 0.4rem 1rem;
  border-top: 1px solid var(--line);
  background: var(--surface);
  white-space: pre-line;
}
.fault {
  padding: 0.15rem 0.45rem;
  border-radius: var(--radius);
  background: var(--warning-wash);
  color: var(--warning);
}
.panel {
  height: 14rem;
  border-top: 1px solid var(--line-strong);
}
@container (min-width: 52rem) {
  .editor {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
  }
  .panel {
    width: 20rem;
    height: auto;
    border-top: 0;
    border-left: 1px solid var(--line);
  }
}
</style>
