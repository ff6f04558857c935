<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { computed } from 'vue'
import { BODY_PARTS } from '@shared/game/basics'
import { counted } from '@shared/words'
import { messageOf } from '../api/client'
import { pickFile, toBase64 } from '../api/files'
import { useReckoning } from '../api/useReckoning'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import AppNotice from '../ui/AppNotice.vue'
import JobProgress from '../ui/JobProgress.vue'
import { optionsOf, orNone } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import FileReadingFields from '../widgets/FileReadingFields.vue'
import ImportColumns from './ImportColumns.vue'
import ImportedChart from './ImportedChart.vue'
import { useChartImport } from './useChartImport'

const PARTS = orNone(optionsOf(BODY_PARTS), 'A chart of its own')
const emit = defineEmits<{ close: []; imported: [key: string] }>()

const source = useChartImport()
const { text, file, chosen, readAs, preview, error, reading, slow, stopped, progress, charts } = source
const choices = charts.corrected
const wanted = computed(() => choices.value.filter((choice) => choice.wanted).length)
const adding = useReckoning<string>()
const busy = computed(() => reading.value || adding.running.value !== null)
/** A file that was refused has not said how it was read, and another choice may mend it. */
const read = computed(() =>
  error.value
    ? {
        encoding: file.value && ('utf-8' as const),
        separator: 'comma' as const,
        ...chosen.value,
        ...readAs.value
      }
    : readAs.value
)

async function take(picked: File | null | undefined): Promise<void> {
  if (!picked) return
  try {
    source.takeFile({ name: picked.name, base64: await toBase64(picked) })
  } catch (failure) {
    error.value = messageOf(failure)
  }
}

function onDrop(event: DragEvent): void {
  if (!event.dataTransfer?.files.length) return
  event.preventDefault()
  void take(event.dataTransfer.files[0])
}

/** Closing the dialog keeps the paste and its corrections for next time. This does not. */
function discard(): void {
  source.forget()
  emit('close')
}

async function finish(): Promise<void> {
  if (busy.value || !preview.value || !wanted.value) return
  await adding.start(source.add)
  if (!adding.value.value) return
  emit('imported', adding.value.value)
  discard()
}
</script>

<template>
  <AppDialog
    :open="true"
    title="Import charts"
    width="68rem"
    :error="error ?? adding.error.value"
    @update:open="$emit('close')"
    @submit="finish"
  >
    <div class="import" @dragover.prevent @drop="onDrop">
      <div class="stack">
        <TextField
          v-model="text"
          live
          autofocus
          :rows="preview ? 6 : 12"
          label="Paste a table"
          :placeholder="'01–15  Your boot sticks fast\n16–60  Mud in the eyes\n61+  Face down in the ditch'"
        />
        <div class="row nowrap">
          <AppButton :icon="FileUp" @click="pickFile().then(take)">Choose a file…</AppButton>
          <span class="small muted truncate">{{ file?.name ?? 'or drop one here' }}</span>
        </div>
        <FileReadingFields v-model="chosen" :read />
        <fieldset v-if="preview?.bodyParts.length">
          <legend class="eyebrow">Which body part is meant?</legend>
          <div class="fields parts">
            <SelectField
              v-for="{ written, part } in preview.bodyParts"
              :key="written"
              :model-value="part"
              :label="written"
              :options="PARTS"
              @update:model-value="source.correctBodyPart({ written, part: $event })"
            />
          </div>
        </fieldset>
        <ImportColumns
          v-for="(table, at) in preview?.tables"
          :key="at"
          :table
          @correct="source.correctColumns(at, $event)"
        />
      </div>

      <section class="stack" aria-label="Preview" :aria-busy="reading">
        <AppNotice v-if="stopped">
          Reading was cancelled.
          <template #action><AppButton small @click="source.readAgain">Read again</AppButton></template>
        </AppNotice>
        <div v-else-if="!preview" class="stack muted waiting">
          <h3>The preview appears here</h3>
          <p>Paste cells from a spreadsheet, a Markdown table, or a list from a forum or a PDF.</p>
          <p>
            Or choose a file: CSV, TSV, xlsx, Markdown, text, HTML, Critbook or Foundry JSON, Fantasy Grounds
            XML or Roll20 lines.
          </p>
        </div>
        <template v-else>
          <AppNotice v-if="!preview.charts.length" tone="warning">
            No chart was found. Each row needs a roll and its result.
            <template v-if="preview.tables.length"
              >Say which column holds the rolls, or have the results numbered from 1.</template
            >
          </AppNotice>
          <AppNotice v-if="preview.warnings.length" tone="warning">
            <ul class="plain-list small warnings" tabindex="0" aria-label="Things to check">
              <li v-for="warning in preview.warnings" :key="warning">{{ warning }}</li>
            </ul>
          </AppNotice>
          <ImportedChart
            v-for="(chart, at) in choices"
            :key="at"
            :chart
            :number="at + 1"
            :alone="choices.length === 1"
            @correct="charts.correct(at, $event)"
          />
        </template>
      </section>
    </div>
    <template #footer>
      <AppButton variant="primary" submit :disabled="busy || !preview || !wanted">
        Import{{ preview && wanted ? ` ${counted(wanted, 'chart')}` : '' }}
      </AppButton>
      <JobProgress v-if="slow" class="grow" label="Reading" :progress @cancel="source.stop" />
      <template v-else>
        <AppButton @click="discard">Cancel</AppButton>
        <p class="muted push" role="status">
          {{ busy ? 'Reading…' : preview ? `Read as: ${preview.format}` : '' }}
        </p>
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
.import {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 1.25rem;
  align-items: start;
}
section {
  padding-top: 1.3rem;
}
.waiting {
  padding: 1.25rem;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-card);
}
.warnings {
  max-height: 8rem;
  overflow: auto;
}
.warnings li + li {
  margin-top: 0.25rem;
}
.parts {
  --field-width: 10rem;
}
</style>
