import { computed, ref, shallowRef, watch } from 'vue'
import { same } from '@shared/alike'
import type {
  BodyPartGuess,
  ColumnRole,
  FileChart,
  ImportPreview,
  TablePreview
} from '@shared/charts/chartFiles'
import type { FileReading } from '@shared/imports/fileReading'
import { call } from '../api/client'
import { useCorrections } from '../edits/useCorrections'
import { useDraft } from '../edits/useDraft'
import { isEdited } from '../widgets/isEdited'
import { useImportReading } from '../widgets/useImportReading'

/** A row keeps its words about a chart that was left out, and no longer rolls on it. */
function withoutRollsOn(keys: Set<string | undefined>, chart: FileChart): FileChart {
  const rows = chart.rows.map((row) => ({
    ...row,
    effects: row.effects.filter(
      (effect) => effect.kind !== 'rollOn' || !effect.chart || !keys.has(effect.chart)
    )
  }))
  return { ...chart, rows }
}

/** What is being imported, how it reads, and all that the DM has corrected. */
export function useChartImport() {
  const text = useDraft('charts to import', () => '')
  const file = shallowRef<{ name: string; base64: string }>()
  const chosen = ref<FileReading>({})
  const bodyParts = useDraft('body parts to import', (): BodyPartGuess[] => [])
  const reading = useImportReading<ImportPreview>()
  const { preview } = reading

  const source = computed(() => ({
    ...chosen.value,
    ...(file.value ? { file: file.value } : { text: text.value })
  }))
  /** The source that the preview is of, and its tables as they read before any correction. */
  const unaided = shallowRef<{ source: typeof source.value; tables: TablePreview[] }>()
  /** Kept through a refusal, so that a wrong choice can be taken back. */
  const readAs = ref<FileReading>({})

  const tables = useCorrections(
    'tables to import',
    () => unaided.value?.tables ?? [],
    ({ name, header, firstRows, columns }) => [
      [name, header, columns.length],
      [firstRows[0], columns.length]
    ]
  )
  const columns = computed(() =>
    tables.corrected.value.map((table, at) =>
      same(table.columns, unaided.value?.tables[at]?.columns) ? null : table.columns
    )
  )
  const charts = useCorrections(
    'charts to import',
    () => preview.value?.charts ?? [],
    // Another role for a column can change a chart's name and its rows at once, and then only its place is left.
    ({ name, firstRows }, at) => [name, firstRows, [unaided.value?.tables, preview.value?.charts.length, at]]
  )
  const corrections = () => ({ columns: columns.value, bodyParts: bodyParts.value })

  async function read(job: string): Promise<ImportPreview> {
    const asked = source.value
    if (unaided.value?.source !== asked) {
      const found = await call('chart.previewImport', { ...asked, job })
      if (source.value !== asked) return found
      unaided.value = { source: asked, tables: found.tables }
      readAs.value = { encoding: found.encoding, separator: found.separator ?? asked.separator }
      if (!columns.value.some(Boolean) && !bodyParts.value.length) return found
    }
    return call('chart.previewImport', { ...asked, ...corrections(), job })
  }

  const readAgain = () => reading.readSoon(file.value || text.value.trim() ? read : null)
  watch(source, readAgain, { immediate: true })
  watch(text, (typed, before) => {
    if (isEdited(before, typed)) return
    if (typed) file.value = undefined
    ;[chosen.value, readAs.value] = [{}, {}]
  })

  function takeFile(taken: { name: string; base64: string }): void {
    ;[text.value, file.value, chosen.value, readAs.value] = ['', taken, {}, {}]
  }

  function correctColumns(table: number, roles: ColumnRole[]): void {
    tables.correct(table, { columns: roles })
    readAgain()
  }

  function correctBodyPart(answer: BodyPartGuess): void {
    bodyParts.value = [...bodyParts.value.filter(({ written }) => written !== answer.written), answer]
    readAgain()
  }

  function forget(): void {
    ;[text.value, bodyParts.value] = ['', []]
    tables.forget()
    charts.forget()
  }

  /** Adds the charts that are ticked, and answers with the first one's key. */
  async function add(job: string): Promise<string> {
    const choices = charts.corrected.value
    const all = await call('chart.readImport', { ...source.value, ...corrections(), job })
    const leftOut = new Set(all.filter((_, at) => !choices[at]?.wanted).map(({ key }) => key))
    const taken = all.flatMap((chart, at) => {
      const choice = choices[at]
      return choice?.wanted
        ? { ...withoutRollsOn(leftOut, chart), name: choice.name.trim() || chart.name }
        : []
    })
    return call('chart.create', { charts: taken })
  }

  return {
    ...reading,
    text,
    file,
    chosen,
    readAs,
    charts,
    takeFile,
    readAgain,
    correctColumns,
    correctBodyPart,
    forget,
    add
  }
}
