<script setup lang="ts">
import { Download, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { counted } from '@shared/words'
import { useQuery } from '../api/useQuery'
import { useEdit } from '../edits/useEdit'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import ChoiceStrip from '../ui/ChoiceStrip.vue'
import { useCommands } from '../ui/commands'
import EmptyState from '../ui/EmptyState.vue'
import JobProgress from '../ui/JobProgress.vue'
import type { Option } from '../ui/options'
import RunFields from '../widgets/RunFields.vue'
import ScreenLayout from '../widgets/ScreenLayout.vue'
import SelectField from '../ui/SelectField.vue'
import ChartPageSettings from './ChartPageSettings.vue'
import ChartTicks from './ChartTicks.vue'
import { DOCUMENT_KINDS, DOCUMENTS, printCommand } from './documents'
import EditionChoice from './EditionChoice.vue'
import LedgerChoice from './LedgerChoice.vue'
import PageChoice from './PageChoice.vue'
import PageSettings from './PageSettings.vue'
import PreviewPages from './PreviewPages.vue'
import TickList from './TickList.vue'
import { useDelivery } from './useDelivery'
import { usePreview } from './usePreview'
import { usePrintOrder } from './usePrintOrder'

const ZOOMS = [
  { value: 'page', label: 'Whole page' },
  { value: 'width', label: 'Full width' }
] as const

const router = useRouter()
const { choices, kind, fight, fights, page, edition, ledger, sessions, run, order, offered, ticked, tick } =
  usePrintOrder()
const chosen = computed(() => DOCUMENTS[kind.value])
const zoom = ref<'page' | 'width'>('page')

const remembered = useQuery('print.settings')
const edited = useEdit('print settings', () => ({ id: 0, fields: remembered.data.value }))
const settings = computed(() => edited.value.shown)

const wanted = computed(() =>
  order.value && settings.value ? { order: order.value, settings: settings.value } : null
)
const { preview, problem, stale, progress, cancel, refresh } = usePreview(() => wanted.value)

const { save, print, work, cancel: stopDelivery } = useDelivery(() => wanted.value)

const fightOptions = computed(() => {
  const listed = fights.value.map(({ key, name, group }): Option<number | null> => ({
    value: key,
    label: name,
    group
  }))
  const older = fight.value !== null && !listed.some(({ value }) => value === fight.value)
  return older ? [...listed, { value: fight.value, label: 'An earlier fight' }] : listed
})

const lacking = computed(() => {
  if (chosen.value.of === 'page')
    return { title: 'No page is chosen', text: 'Find one by its title or its words, at the left.' }
  if (chosen.value.of === 'recap')
    return {
      title: 'No game sessions yet',
      text: 'Play one, and its recap can be printed here.',
      screen: 'overview'
    }
  if (chosen.value.of === 'fight') {
    return {
      title: 'No fight to print',
      text: 'Prepare a fight, and it can be printed here.',
      screen: 'fight'
    }
  }
  return chosen.value.lists.includes('characters') && offered('characters').length === 0
    ? { title: 'No characters yet', text: 'Add the party, and it can be printed here.', screen: 'party' }
    : { title: 'Nothing is ticked', text: 'Tick what you want to print in the list at the left.' }
})

useCommands(() =>
  [
    {
      id: 'print-save',
      label: 'Save as PDF',
      key: 'Ctrl+S',
      disabled: !wanted.value,
      run: save
    },
    {
      id: 'print-print',
      label: 'Print',
      key: 'Ctrl+P',
      disabled: !wanted.value,
      run: print
    },
    ...DOCUMENT_KINDS.map((id) => ({
      ...printCommand(id),
      label: `Preview: ${DOCUMENTS[id].label}`,
      run: () => (kind.value = id)
    }))
  ].map((command) => ({ ...command, group: 'Print' }))
)
</script>

<template>
  <ScreenLayout title="Print" flush>
    <template #subtitle>{{ chosen.hint }}</template>
    <template #actions>
      <AppButton :icon="Printer" keys="Ctrl+P" :disabled="!wanted" @click="print">Print</AppButton>
      <AppButton :icon="Download" variant="primary" keys="Ctrl+S" :disabled="!wanted" @click="save">
        Save PDF
      </AppButton>
    </template>

    <template #side>
      <div role="group" aria-label="Document">
        <button
          v-for="id in DOCUMENT_KINDS"
          :key="id"
          type="button"
          class="list-item document"
          :aria-current="id === kind"
          @click="kind = id"
        >
          {{ DOCUMENTS[id].label }}
        </button>
      </div>
      <div class="stack contents">
        <SelectField
          v-if="chosen.of === 'fight' && fightOptions.length > 0"
          v-model="fight"
          label="Fight"
          :options="fightOptions"
        />
        <EditionChoice v-if="chosen.of === 'page' || chosen.of === 'ledger'" v-model="edition" />
        <PageChoice v-if="chosen.of === 'page'" v-model:page="page" />
        <LedgerChoice v-if="chosen.of === 'ledger'" v-model="ledger" />
        <RunFields v-if="chosen.of === 'recap' && sessions && run" v-model="run" :sessions />
        <template v-for="list in chosen.lists" :key="list">
          <ChartTicks
            v-if="list === 'charts'"
            :model-value="ticked(list).map(String)"
            @update:model-value="tick(list, $event)"
          />
          <TickList
            v-else
            :choices="offered(list)"
            :model-value="ticked(list)"
            @update:model-value="tick(list, $event)"
          />
        </template>
      </div>
    </template>

    <div class="shop grow">
      <div class="stack settings">
        <PageSettings v-if="settings" :settings="edited" />
        <ChartPageSettings
          v-if="settings && chosen.lists.includes('charts')"
          :settings="edited"
          :ticked="ticked('charts').map(String)"
        />
        <div
          v-if="preview?.warnings.length"
          class="stack warnings"
          role="region"
          aria-label="Warnings"
          tabindex="0"
        >
          <AppNotice v-for="(warning, index) in preview.warnings" :key="index" tone="warning">{{
            warning
          }}</AppNotice>
        </div>
      </div>
      <EmptyState v-if="problem" title="No preview" :text="problem">
        <AppButton @click="refresh">Try again</AppButton>
      </EmptyState>
      <PreviewPages v-else-if="preview" :key="kind" :preview :zoom :aria-busy="stale" />
      <EmptyState v-else-if="choices && !order" :title="lacking.title" :text="lacking.text" :icon="Printer">
        <AppButton v-if="lacking.screen" @click="router.push(`/${lacking.screen}`)">
          Go to the {{ lacking.screen }} screen
        </AppButton>
      </EmptyState>
      <div class="row nowrap status">
        <JobProgress v-if="work" class="grow" v-bind="work" @cancel="stopDelivery" />
        <JobProgress v-else-if="stale" class="grow" label="Setting the pages" :progress @cancel="cancel" />
        <p class="muted" role="status">
          {{ preview && !stale ? counted(preview.pdf.numPages, 'page') : '' }}
        </p>
        <ChoiceStrip v-model="zoom" class="push" label="Zoom" :options="ZOOMS" />
      </div>
    </div>
  </ScreenLayout>
</template>

<style scoped>
.document {
  padding-block: 0.25rem;
  text-align: left;
}
.contents {
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}
.warnings {
  --gap: 0.3rem;
  max-height: 7rem;
  overflow: auto;
  overflow-wrap: anywhere;
}
.shop {
  display: flex;
  flex-direction: column;
  background: var(--surface-sunken);
}
.settings,
.status {
  padding: 0.5rem 1rem;
  background: var(--surface);
}
.settings {
  border-bottom: 1px solid var(--line);
}
.status {
  gap: 1rem;
  margin-top: auto;
  border-top: 1px solid var(--line);
}
</style>
