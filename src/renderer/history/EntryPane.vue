<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isCorrectable } from '@shared/history/corrections'
import { attempt } from '../api/attempt'
import { useQuery } from '../api/useQuery'
import { useEdit } from '../edits/useEdit'
import AppButton from '../ui/AppButton.vue'
import { useCommands } from '../ui/commands'
import EntryDetail from '../widgets/EntryDetail.vue'
import LinkedText from '../widgets/prose/LinkedText.vue'
import ProseField from '../widgets/prose/ProseField.vue'
import CorrectionDialog from './CorrectionDialog.vue'
import TimelineLine from './TimelineLine.vue'
import { whenAndWhere } from './when'

const id = defineModel<number | null>({ required: true })
defineProps<{ replaying?: boolean }>()
const { data: entry } = useQuery('history.entry', () => (id.value ? { id: id.value } : null))
const mending = ref<'correct' | 'void' | null>(null)
const isVoid = computed(() => entry.value?.correction?.facts === null)
const mendable = computed(() => !!entry.value && isCorrectable(entry.value))
const isProse = computed(() => entry.value?.kind === 'session' || entry.value?.kind === 'note')
/** A note's first line is its sentence, and may hold links and dice. */
const opensWithProse = computed(() => entry.value?.kind === 'note' && !entry.value.undone && !isVoid.value)

/** Words have no numbers to put right, but can be voided and reinstated. */
const correctable = computed(() => mendable.value && (isVoid.value || !isProse.value))

const edited = useEdit(
  'entry',
  () => ({ id: entry.value?.id ?? 0, fields: { note: entry.value?.note ?? '' } }),
  {
    about: () => 'an entry in the history'
  }
)
const star = () =>
  entry.value && attempt('history.annotate', { id: entry.value.id, starred: !entry.value.starred })

useCommands(() => [
  {
    id: 'history.star',
    label: 'Star this entry',
    key: 'S',
    group: 'History',
    disabled: !entry.value,
    run: star
  },
  {
    id: 'history.correct',
    label: 'Correct this entry',
    key: 'C',
    group: 'History',
    disabled: !correctable.value,
    run: () => (mending.value = 'correct')
  },
  {
    id: 'history.void',
    label: 'Void this entry',
    key: 'V',
    group: 'History',
    disabled: !mendable.value || isVoid.value,
    run: () => (mending.value = 'void')
  }
])
</script>

<template>
  <section class="stack scroll-pane pane" aria-label="Chosen entry" tabindex="0">
    <template v-if="entry">
      <p class="small muted">{{ whenAndWhere(entry) }}</p>
      <div class="sentence">
        <TimelineLine :entry brief>
          <LinkedText v-if="opensWithProse" :key="entry.id" :text="entry.summary" in-history />
        </TimelineLine>
      </div>
      <div class="row">
        <AppButton small :icon="Star" keys="S" :aria-pressed="!!entry.starred" @click="star">Star</AppButton>
        <template v-if="mendable">
          <AppButton v-if="correctable" small keys="C" @click="mending = 'correct'">{{
            isVoid ? 'Reinstate' : 'Correct'
          }}</AppButton>
          <AppButton v-if="!isVoid" small keys="V" @click="mending = 'void'">Void</AppButton>
        </template>
      </div>
      <LinkedText v-if="entry.detail?.text" :key="entry.id" :text="entry.detail.text" in-history />
      <EntryDetail v-if="!isProse" :entry />
      <ProseField
        v-bind="edited.field('note')"
        label="Your note"
        in-history
        :rows="2"
        placeholder="What made this moment worth keeping"
      />
      <div class="row links">
        <button v-if="entry.correction" type="button" class="link" @click="id = entry.correction.entryId">
          See the correction
        </button>
        <button v-if="entry.correctsId" type="button" class="link" @click="id = entry.correctsId">
          See the original
        </button>
        <RouterLink
          v-if="entry.fight && !replaying"
          :to="{ query: { fight: entry.fightId, round: entry.round } }"
          >Step through this fight</RouterLink
        >
        <RouterLink
          v-if="entry.kind === 'session' && !entry.undone"
          :to="{ query: { session: entry.gameSessionId } }"
          >Only this game session</RouterLink
        >
      </div>
      <CorrectionDialog v-if="mending" :entry :voiding="mending === 'void'" @close="mending = null" />
    </template>
    <p v-else class="muted hint">
      Choose an entry to see its dice and arithmetic, to star it or to put it right.
    </p>
  </section>
</template>

<style scoped>
.pane {
  flex: none;
  width: clamp(21rem, 40%, 32rem);
  padding: 1rem 1.25rem;
  border-left: 1px solid var(--line);
  background: var(--surface);
}
.pane > * {
  flex: none;
}
.sentence {
  font-size: var(--medium);
}
.links {
  column-gap: 1rem;
}
.hint {
  margin: auto;
  max-width: 16rem;
  text-align: center;
}
</style>
