<script setup lang="ts">
import { ArrowLeft, ArrowRight, FolderInput, Map as MapIcon, Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { kindCalled, PAGE_KINDS, placeOf } from '@shared/world/pages'
import { useCampaign } from '../api/useCampaign'
import { queriesSettled, useQuery } from '../api/useQuery'
import AppButton from '../ui/AppButton.vue'
import AppMenu from '../ui/AppMenu.vue'
import AppNotice from '../ui/AppNotice.vue'
import { useCommands } from '../ui/commands'
import EmptyState from '../ui/EmptyState.vue'
import { useRemembered } from '../ui/useRemembered'
import { useTidyAddress } from '../ui/useTidyAddress'
import VaultExportDialog from '../vault/VaultExportDialog.vue'
import VaultImportDialog from '../vault/VaultImportDialog.vue'
import ScreenLayout from '../widgets/ScreenLayout.vue'
import NewPageDialog from './NewPageDialog.vue'
import OpenQuests from './OpenQuests.vue'
import PageFinder from './PageFinder.vue'
import PagePane from './PagePane.vue'
import { ANYWHERE } from '../widgets/anywhere'

const [route, router] = [useRoute(), useRouter()]
const tidyAddress = useTidyAddress()
const campaign = useCampaign().status?.path
const lastId = useRemembered<number>(`last page in ${campaign}`, 0)
const writtenId = useRemembered<number>(`page being written in ${campaign}`, 0)
const listed = ref('')
const dialog = ref<'new' | 'import' | 'export' | null>(null)

const isHere = () => route.path.startsWith('/world')
const id = computed<number>((before = 0) =>
  !isHere() ? before : /^[1-9]\d{0,11}$/.test(String(route.params.id)) ? Number(route.params.id) : 0
)
const unwritten = computed(() =>
  typeof route.query.unwritten === 'string' ? placeOf(route.query.unwritten.replace(/^(?:\.*\/)+/, '')) : null
)
const { data: page, error } = useQuery('world.page', () => (id.value ? { id: id.value } : null))
const { data: top } = useQuery('world.list', () => ({ limit: 1 }))
const isEmpty = computed(() => top.value && top.value.pages.length + top.value.folders.length === 0)

const { data: firstId } = useQuery('world.firstPage', () => (route.fullPath === '/world' ? {} : null))

// The screen opens where it was left, and never on nothing.
watch(
  [() => route.fullPath, firstId],
  ([path]) => {
    const opening = lastId.value || firstId.value
    if (id.value) lastId.value = id.value
    else if (path === '/world' && opening) tidyAddress(`/world/${opening}`)
  },
  { immediate: true }
)
watch(page, (now) => now === null && (lastId.value = 0))

/** A new page starts beside the present one, and as the kind that is being listed. */
const newPage = computed(() => {
  const { title = '', folder = page.value?.fields.folder ?? '' } = unwritten.value ?? {}
  const kind =
    PAGE_KINDS.find((one) => one === listed.value) ??
    folder.split('/').reverse().map(kindCalled).find(Boolean) ??
    'person'
  return { title, folder, kind }
})

async function made(newId: number): Promise<void> {
  ;[dialog.value, writtenId.value] = [null, newId]
  await (unwritten.value ? router.replace : router.push)(`/world/${newId}`)
  await queriesSettled()
}

function leaveUnwritten(): void {
  dialog.value = null
  if (unwritten.value) void (history.state?.back ? router.back() : router.replace('/world'))
}

/** The DM may still be typing into a page that another window has deleted. */
const lostInWriting = computed(() => page.value === null && writtenId.value === id.value)
const opens = (which: typeof dialog.value) => () => (dialog.value = which)
const vault = computed(() => [
  { ...ANYWHERE.importVault, run: opens('import') },
  { ...ANYWHERE.exportVault, disabled: isEmpty.value, run: opens('export') }
])
useCommands(() =>
  [
    { ...ANYWHERE.newPage, key: lostInWriting.value ? undefined : 'N', run: opens('new') },
    { id: 'world.back', label: 'Back', key: '[', run: () => router.back() },
    { id: 'world.forward', label: 'Forward', key: ']', run: () => router.forward() },
    ...vault.value
  ].map((command) => ({ ...command, group: 'World' }))
)
</script>

<template>
  <ScreenLayout title="World">
    <template #actions>
      <AppButton :icon="ArrowLeft" label="Back" repeats @click="router.back()" />
      <AppButton :icon="ArrowRight" label="Forward" repeats @click="router.forward()" />
      <AppMenu label="Vault" :items="vault" />
      <AppButton variant="primary" :icon="Plus" keys="N" @click="dialog = 'new'">New page</AppButton>
    </template>
    <template v-if="top && !isEmpty" #side
      ><PageFinder v-model="listed" :folder="page?.fields.folder"
    /></template>

    <AppNotice v-if="error" tone="danger">{{ error }}</AppNotice>
    <PagePane
      v-if="page"
      :key="page.fields.id"
      :page
      :writing="writtenId === page.fields.id"
      @update:writing="writtenId = $event ? page.fields.id : 0"
      @tag="listed = `#${$event.toLowerCase()}`"
    />
    <EmptyState
      v-else-if="isEmpty"
      :icon="MapIcon"
      title="No pages yet"
      text="Give each person, place, faction and quest a page. Link to it from any notes with [[ and it gathers its own past."
    >
      <AppButton variant="primary" :icon="Plus" @click="dialog = 'new'">Write the first page</AppButton>
      <AppButton :icon="FolderInput" @click="dialog = 'import'">Import an Obsidian vault</AppButton>
    </EmptyState>
    <template v-else-if="top && (id ? page === null : route.fullPath !== '/world')">
      <EmptyState
        :icon="MapIcon"
        :title="id ? 'That page is gone' : 'Choose a page'"
        :text="
          id
            ? 'It was deleted, or its making was undone. Undo or Redo brings it back.'
            : 'Pick one from the list, press / to search, or N to write a new one.'
        "
      />
      <OpenQuests />
    </template>

    <NewPageDialog
      v-if="dialog === 'new' || unwritten"
      :key="newPage.title"
      v-bind="newPage"
      @made="made"
      @close="leaveUnwritten"
    />
    <VaultImportDialog v-if="dialog === 'import'" :open="true" @update:open="dialog = null" />
    <VaultExportDialog v-if="dialog === 'export'" :open="true" @update:open="dialog = null" />
  </ScreenLayout>
</template>
