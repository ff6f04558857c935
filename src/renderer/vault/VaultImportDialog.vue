<script setup lang="ts">
import { FileArchive, FolderOpen } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { MOST_NOTES } from '@shared/vault/files'
import { counted, grouped } from '@shared/words'
import { pickFile } from '../api/files'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import AppNotice from '../ui/AppNotice.vue'
import JobProgress from '../ui/JobProgress.vue'
import { useToasts } from '../ui/toasts'
import FileRemarks from './FileRemarks.vue'
import { pickFolder } from './pickFolder'
import { folderParcel, useVaultImport, zipParcel } from './useVaultImport'
import VaultConflicts from './VaultConflicts.vue'

const open = defineModel<boolean>('open', { required: true })
const { stage, step, sent, reading, preview, error, read, finish, reset } = useVaultImport()
const takeTheirs = ref<number[]>([])
watch(stage, () => (takeTheirs.value = []))
watch(open, () => step.value === 'importing' || reset())

const figures = computed(() => {
  const { added = 0, updated = 0, unchanged = 0, conflicts = [], newPictures = 0 } = preview.value ?? {}
  return {
    'New pages': added,
    Updated: updated,
    Unchanged: unchanged,
    Conflicts: conflicts.length,
    'New pictures': newPictures
  }
})
const changes = computed(() => {
  const { added = 0, updated = 0, newPictures = 0 } = preview.value ?? {}
  return added + updated + newPictures + takeTheirs.value.length
})

async function chooseFolder(): Promise<void> {
  const files = await pickFolder()
  if (files) await read(() => folderParcel(files))
}

async function chooseZip(): Promise<void> {
  const zip = await pickFile('.zip')
  if (zip) await read(() => zipParcel(zip))
}

async function submit(): Promise<void> {
  const done = await finish(takeTheirs.value)
  if (!done) return
  const pictures = done.newPictures > 0 ? ` and ${counted(done.newPictures, 'picture')}` : ''
  const what = counted(done.added + done.updated, 'page') + pictures
  useToasts().say(`Imported ${what}. One Undo takes it all back.`)
  open.value = false
}
</script>

<template>
  <AppDialog v-model:open="open" title="Import a vault" width="44rem" :error @submit="submit">
    <p v-if="!preview" class="muted">
      Choose an Obsidian vault, or any folder of up to {{ grouped(MOST_NOTES) }} Markdown notes with their
      pictures. You will see what it brings before anything changes, and your files are left as they are.
    </p>
    <div v-if="step === 'choosing' || step === 'previewing'" class="row">
      <AppButton :icon="FolderOpen" autofocus @click="chooseFolder">Choose a folder…</AppButton>
      <AppButton :icon="FileArchive" @click="chooseZip">Choose a zip…</AppButton>
    </div>
    <div v-else-if="step === 'importing'" class="row nowrap">
      <span class="muted">Writing the pages</span>
      <progress class="grow" aria-label="Writing the pages" />
    </div>
    <JobProgress v-else-if="step === 'sending'" label="Copying the vault" :progress="sent" @cancel="reset" />
    <JobProgress v-else label="Reading the notes" :progress="reading" @cancel="reset" />

    <template v-if="preview && stage">
      <p role="status">
        The vault has {{ counted(preview.pages, 'note') }}, {{ counted(preview.links, 'link') }} and
        {{ counted(preview.pictures, 'picture') }}.
      </p>
      <dl class="stat-tiles figures">
        <div v-for="(figure, name) in figures" :key="name">
          <dt class="small muted">{{ name }}</dt>
          <dd class="big-figure">{{ grouped(figure) }}</dd>
        </div>
      </dl>
      <VaultConflicts
        v-if="preview.conflicts.length"
        v-model="takeTheirs"
        :stage
        :conflicts="preview.conflicts"
      />
      <AppNotice v-else-if="changes === 0" tone="good">This vault brings nothing new.</AppNotice>
      <FileRemarks title="Left out" :remarks="preview.leftOut" />
      <FileRemarks title="Worth a look" :remarks="preview.warnings" />
    </template>

    <template #footer>
      <AppButton variant="primary" submit :disabled="step !== 'previewing' || changes === 0"
        >Import</AppButton
      >
      <AppButton v-if="step === 'choosing' || step === 'previewing'" @click="open = false">Cancel</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.figures {
  --tile-width: 6rem;
  gap: 0.5rem;
}
</style>
