<script setup lang="ts">
import { Copy, MonitorOff, MonitorUp, Printer, RefreshCw } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { plainText } from '@shared/prose/written'
import { type Run, runKey } from '@shared/recap/recap'
import { attempt, reporting } from '../api/attempt'
import { useQuery } from '../api/useQuery'
import { editsSaved } from '../edits/outbox'
import { useEdit } from '../edits/useEdit'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import { useCommands } from '../ui/commands'
import { useToasts } from '../ui/toasts'
import MarkdownText from '../widgets/prose/MarkdownText.vue'
import ProseField from '../widgets/prose/ProseField.vue'

const { run } = defineProps<{ run: Run }>()
const router = useRouter()
const toasts = useToasts()
const { data: recap, error } = useQuery('recap.view', () => run)
const { data: shown } = useQuery('player.shown')
const { data: played } = useQuery('recap.sessions')
const edited = useEdit('recap', () => ({ id: runKey(run), fields: { text: recap.value?.text ?? '' } }), {
  about: runName
})
const isShown = computed(() => shown.value?.kind === 'recap' && shown.value.id === recap.value?.id)
const isEmpty = computed(() => !recap.value?.forPlayers)

function runName(): string {
  const nameOf = (id: number) => played.value?.sessions.find((one) => one.id === id)?.name ?? 'a game session'
  return [...new Set([run.firstId, run.lastId])].map(nameOf).join(' to ')
}

async function toggleShown(): Promise<unknown> {
  if (isShown.value) return attempt('player.show', { shown: null })
  await editsSaved()
  const id = recap.value?.id ?? (await attempt('recap.keep', run))
  return id && attempt('player.show', { shown: { kind: 'recap', id } })
}

async function copy(): Promise<void> {
  await editsSaved()
  const copied = navigator.clipboard.writeText(plainText(recap.value?.forPlayers ?? '')).then(() => true)
  if (await reporting(copied)) toasts.say('The recap is copied, without its secrets.')
}

async function print(): Promise<void> {
  await editsSaved()
  await router.push(`/print?document=recap&first=${run.firstId}&last=${run.lastId}`)
}

async function draftAgain(): Promise<void> {
  await editsSaved()
  if ((await attempt('recap.draftAgain', run)) === null)
    toasts.say('Drafted again. Undo brings your words back.')
}

const actions = computed(() => [
  {
    id: 'recap.show',
    label: isShown.value ? 'Put it away' : 'Show the players',
    icon: isShown.value ? MonitorOff : MonitorUp,
    key: 'S',
    disabled: isEmpty.value && !isShown.value,
    run: toggleShown
  },
  { id: 'recap.copy', label: 'Copy', icon: Copy, key: 'C', disabled: isEmpty.value, run: copy },
  { id: 'recap.print', label: 'Print', icon: Printer, key: 'P', disabled: isEmpty.value, run: print }
])
useCommands(() =>
  [
    ...actions.value,
    { id: 'recap.draft', label: 'Draft again', disabled: !recap.value?.differs, run: draftAgain }
  ].map((command) => ({ ...command, group: 'Recap' }))
)
</script>

<template>
  <AppNotice v-if="error" tone="danger">{{ error }}</AppNotice>
  <div v-else-if="recap" class="halves">
    <section class="stack" aria-labelledby="recap-own">
      <div class="row bar">
        <h2 id="recap-own">{{ recap.id === null ? 'The draft' : 'Your recap' }}</h2>
        <AppButton class="push" :icon="RefreshCw" :disabled="!recap.differs" @click="draftAgain"
          >Draft again</AppButton
        >
      </div>
      <ProseField
        v-bind="edited.field('text')"
        label="Recap"
        hide-label
        in-history
        :rows="12"
        placeholder="Nothing was recorded. Fights, meetings, levels and starred notes go into the draft; or write your own."
        :hint="
          recap.id === null
            ? 'It follows the history until you change it or show it.'
            : 'It is kept as you leave it, until you draft it again.'
        "
      />
    </section>
    <section class="stack" aria-label="What the players get">
      <div class="row bar">
        <AppButton
          v-for="({ id, label, icon, key, disabled, run: act }, index) in actions"
          :key="id"
          :icon
          :keys="key"
          :disabled
          :variant="index === 0 ? 'primary' : undefined"
          @click="act"
        >
          {{ label }}
        </AppButton>
      </div>
      <div class="card stack">
        <h2 class="eyebrow" aria-live="polite">
          {{ isShown ? 'On the player screen, without any later edits' : 'What the players get' }}
        </h2>
        <p v-if="isEmpty" class="muted">Nothing yet.</p>
        <MarkdownText v-else class="aloud" :text="recap.forPlayers" />
      </div>
    </section>
  </div>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 44rem));
  gap: 1rem;
  align-items: start;
}
@media (max-width: 900px) {
  .halves {
    grid-template-columns: minmax(0, 1fr);
  }
}
.bar {
  min-height: 2.25rem;
}
.aloud {
  font-size: 1.1rem;
  line-height: 1.5;
}
</style>
