<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, onMounted, useTemplateRef } from 'vue'
import type { ChartRow, ChartView } from '@shared/charts/charts'
import type { Editable } from '../edits/editable'
import GridRow from './GridRow.vue'
import type { Column } from './rows'

const HEADING_HEIGHT = 30
const PAGE_ROWS = 10
const props = defineProps<{
  view: ChartView
  rows: Editable<ChartRow[]>
  /** Each row's chance, as text. The column is shown when they are given. */
  chances?: readonly string[]
  autofocus?: boolean
}>()
const chosen = defineModel<number>('chosen', { required: true })
const emit = defineEmits<{
  paste: [index: number, column: Column, text: string]
  append: []
  effects: []
}>()

const scroller = useTemplateRef('scroller')
const chart = computed(() => props.view.chart)
const byPart = computed(() => chart.value.readBy === 'severity')
const faults = computed(() => new Map(props.view.faults.toReversed().map((fault) => [fault.row, fault])))
const columns = computed(() =>
  [byPart.value && '6.6rem', '6.6rem', 'minmax(0, 3fr)', 'minmax(0, 2fr)', props.chances && '4.5rem']
    .filter(Boolean)
    .join(' ')
)
const virtual = useVirtualizer(
  computed(() => ({
    count: props.rows.shown.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => 36,
    overscan: 8,
    scrollMargin: HEADING_HEIGHT,
    scrollPaddingStart: HEADING_HEIGHT,
    // The chosen row stays drawn when scrolled away, so that what is being typed in it is not lost.
    rangeExtractor: withChosen(chosen.value)
  }))
)
const drawn = computed(() =>
  virtual.value
    .getVirtualItems()
    .filter(({ index }) => index < props.rows.shown.length)
    .map(({ index, start }) => ({ index, row: props.rows.at(index), top: start - HEADING_HEIGHT }))
)

function withChosen(kept: number) {
  return ({
    startIndex,
    endIndex,
    overscan,
    count
  }: Record<'startIndex' | 'endIndex' | 'overscan' | 'count', number>) => {
    const near = Array.from(
      { length: endIndex - startIndex + 1 + 2 * overscan },
      (_, step) => startIndex - overscan + step
    )
    return [...new Set([...near, kept])].filter((index) => index >= 0 && index < count).sort((a, b) => a - b)
  }
}

const measure = (element: unknown) => element instanceof Element && virtual.value.measureElement(element)
const focused = () => (scroller.value?.contains(document.activeElement) ? document.activeElement : null)
const columnOf = (cell: Element | null): Column =>
  cell?.getAttribute('data-column') === 'range' ? 'range' : 'text'

/** Keeps what is being typed. */
function commit(): void {
  focused()?.dispatchEvent(new Event('change', { bubbles: true }))
}

async function focusCell(index: number, column = columnOf(focused())): Promise<void> {
  chosen.value = index
  await nextTick()
  // The choice follows its row when rows move, which here it should not.
  chosen.value = index
  await nextTick()
  const cell = scroller.value?.querySelector<HTMLInputElement>(
    `[data-index="${index}"] [data-column="${column}"]`
  )
  cell?.focus()
  cell?.select()
}

function onKey(event: KeyboardEvent, index: number): void {
  const cell = event.target
  if (!(cell instanceof HTMLInputElement || cell instanceof HTMLTextAreaElement)) return
  if (event.altKey || event.shiftKey || event.isComposing) return
  const column = columnOf(cell)
  const last = props.rows.shown.length - 1
  // In text, an arrow leaves the cell only from the end that it points to.
  const [atStart, atEnd] = [cell.selectionStart === 0, cell.selectionEnd === cell.value.length]
  const oneLine =
    column === 'range' || cell.scrollHeight < 1.9 * parseFloat(getComputedStyle(cell).lineHeight)
  const moves: Record<string, [number, Column] | false> =
    event.ctrlKey || event.metaKey
      ? { Home: [0, column], End: [last, column] }
      : {
          Enter: column === 'range' ? [index, 'text'] : [index + 1, index === last ? 'range' : 'text'],
          ArrowUp: (oneLine || atStart) && [Math.max(index - 1, 0), column],
          ArrowDown: (oneLine || atEnd) && [Math.min(index + 1, last), column],
          ArrowRight: column === 'range' && cell.selectionStart === cell.value.length && [index, 'text'],
          ArrowLeft: column === 'text' && cell.selectionEnd === 0 && [index, 'range'],
          PageUp: [Math.max(index - PAGE_ROWS, 0), column],
          PageDown: [Math.min(index + PAGE_ROWS, last), column]
        }
  const move = moves[event.key]
  if (!move) return
  event.preventDefault()
  commit()
  if (cell.validationMessage) return
  if (move[0] > last) queueMicrotask(() => emit('append'))
  else void focusCell(...move)
}

function onPaste(event: ClipboardEvent, index: number): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!/[\t\n]/.test(text.trim())) return
  event.preventDefault()
  commit()
  emit('paste', index, columnOf(focused()), text)
}

onMounted(() => props.autofocus && requestAnimationFrame(() => focusCell(0, 'range')))
defineExpose({ focusCell, commit })
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    role="region"
    aria-label="Rows"
    :tabindex="chart.builtIn ? 0 : undefined"
  >
    <div
      role="table"
      :aria-label="chart.name"
      :aria-rowcount="rows.shown.length + 1"
      :style="{ '--columns': columns }"
    >
      <div class="heading eyebrow" role="row" aria-rowindex="1" :style="{ height: `${HEADING_HEIGHT}px` }">
        <span v-if="byPart" role="columnheader">Body part</span>
        <span role="columnheader">{{
          { dice: 'Roll', margin: 'Margin', fumble: 'Total', severity: 'Severity' }[chart.readBy]
        }}</span>
        <span role="columnheader">Result</span>
        <span role="columnheader">Effects</span>
        <span v-if="chances" role="columnheader" class="number">Chance</span>
      </div>
      <div role="rowgroup" class="lines" :style="{ height: `${virtual.getTotalSize()}px` }">
        <div
          v-for="{ index, row, top } in drawn"
          :key="row.key"
          :ref="measure"
          class="line"
          :class="{ chosen: index === chosen && !chart.builtIn }"
          role="row"
          :data-index="index"
          :aria-rowindex="index + 2"
          :style="{ top: `${top}px` }"
          @focusin="chosen = index"
          @keydown="onKey($event, index)"
          @paste="onPaste($event, index)"
        >
          <GridRow
            :edited="row"
            :number="index + 1"
            :linked="view.linked"
            :by-part
            :fixed="chart.builtIn"
            :fault="faults.get(index)"
            :suggestions="view.suggestions[index] ?? []"
            :unread="index in view.unread"
            @effects="$emit('effects')"
          />
          <span v-if="chances" role="cell" class="number small muted chance">{{ chances[index] }}</span>
        </div>
      </div>
    </div>
    <p v-if="rows.shown.length < 3 && !chart.builtIn" class="muted help">
      Type a roll such as 1-4, 61+ or “0 or less”, then Enter, then what happens. Enter again adds the next
      row. You can also paste cells from a spreadsheet.
    </p>
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  flex: 1;
  overflow: auto;
  scroll-padding-top: 2rem;
  outline-offset: -2px;
}
.heading,
.line {
  display: grid;
  grid-template-columns: var(--columns);
  padding: 0 0.5rem;
}
.heading {
  position: sticky;
  top: 0;
  z-index: 1;
  align-items: center;
  background: var(--surface-sunken);
}
.heading > *,
.chance {
  padding: 0.4rem 0.5rem;
}
.lines {
  position: relative;
  box-shadow: 0 1px var(--line);
}
.line {
  position: absolute;
  inset-inline: 0;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.chosen {
  background: var(--page);
  box-shadow: inset 3px 0 var(--accent-fill);
}
.help {
  max-width: 36rem;
  padding: 1rem;
}
</style>
