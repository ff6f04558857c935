<script setup lang="ts">
import { ClipboardPaste, FileUp, Users } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { ALIGNMENT_NAMES } from '@shared/game/alignment'
import type { PartyMember } from '@shared/party/commands'
import { grouped } from '@shared/words'
import AwardXpDialog from '../advancement/AwardXpDialog.vue'
import LevelUpDialog from '../advancement/LevelUpDialog.vue'
import { attempt, reporting } from '../api/attempt'
import { pickFile, toBase64 } from '../api/files'
import { useQuery } from '../api/useQuery'
import TableImportDialog from '../movingIn/TableImportDialog.vue'
import AppButton from '../ui/AppButton.vue'
import AppMenu from '../ui/AppMenu.vue'
import AppNotice from '../ui/AppNotice.vue'
import { useCommands } from '../ui/commands'
import EmptyState from '../ui/EmptyState.vue'
import ScreenLayout from '../widgets/ScreenLayout.vue'
import { useToasts } from '../ui/toasts'
import { useTidyAddress } from '../ui/useTidyAddress'
import CharacterPanes from './CharacterPanes.vue'
import NewCharacterDialog from './entry/NewCharacterDialog.vue'
import PartyRoster from './PartyRoster.vue'
import { useCharacterActions } from './useCharacterActions'
import { ANYWHERE } from '../widgets/anywhere'

const GROUPS = {
  player: 'Player characters',
  henchman: 'Henchmen',
  npc: 'NPCs',
  retired: 'Retired',
  dead: 'Dead'
}
const groupOf = ({ status, role }: PartyMember) => (status === 'active' ? role : status)

const route = useRoute()
const router = useRouter()
const tidyAddress = useTidyAddress()
const toasts = useToasts()
const creating = ref(false)
const pasting = ref(false)
const tab = ref('Sheet')

const { data: party, error: partyError } = useQuery('party.list')
const { data: pending } = useQuery('advancement.pending')
const groups = computed(() =>
  Object.entries(GROUPS)
    .map(([group, title]) => ({
      title,
      members: party.value?.filter((member) => groupOf(member) === group) ?? []
    }))
    .filter(({ members }) => members.length > 0)
)
const inOrder = computed(() => groups.value.flatMap(({ members }) => members))
const chosen = computed(
  () => inOrder.value.find(({ id }) => id === Number(route.params.id)) ?? inOrder.value[0]
)
const { data: sheet, error: sheetError } = useQuery('party.sheet', () =>
  chosen.value ? { id: chosen.value.id } : null
)
const character = computed(() => sheet.value?.character)
const alignment = computed(() => {
  const held = sheet.value?.character.alignment
  return held && ALIGNMENT_NAMES[held].toLowerCase()
})
const experience = computed(() => sheet.value?.classes.map(({ xp }) => grouped(xp)).join(' / '))
const levelDue = computed(
  () =>
    pending.value?.filter(({ levels, rolls }) => levels + rolls > 0).map(({ characterId }) => characterId) ??
    []
)
const { actions, dialogs, changeLevel } = useCharacterActions(() => character.value)

const show = (id: number) => router.push(`/party/${id}`)

// The address names whoever is on show, so that retiring or dying does not bring up someone else.
watch(chosen, (member) => {
  if (member && route.path === '/party') tidyAddress(`/party/${member.id}`)
})

function step(by: number): void {
  const next = inOrder.value[inOrder.value.findIndex(({ id }) => id === chosen.value?.id) + by]
  if (next) void show(next.id)
}

async function importFile(): Promise<void> {
  const file = await pickFile('.json,application/json')
  if (!file) return
  const base64 = await reporting(toBase64(file))
  const read = base64 === undefined ? undefined : await attempt('party.readImport', { base64 })
  const imported = read && (await attempt('party.import', read))
  if (!read || !imported) return
  toasts.say([`Imported ${file.name}.`, ...read.warnings, ...imported.warnings].join(' '))
  await show(imported.id)
}

useCommands(() =>
  [
    { ...ANYWHERE.newCharacter, key: 'N', run: () => (creating.value = true) },
    { ...ANYWHERE.importCharacter, run: importFile },
    { ...ANYWHERE.pasteParty, run: () => (pasting.value = true) },
    { id: 'party-next', label: 'Next character', key: 'J', run: () => step(1) },
    { id: 'party-previous', label: 'Previous character', key: 'K', run: () => step(-1) }
  ].map((command) => ({ ...command, group: 'Party' }))
)
</script>

<template>
  <ScreenLayout :title="character?.name ?? 'Party'">
    <template v-if="sheet" #subtitle>{{
      [sheet.caption, alignment, `${experience} XP`].filter(Boolean).join(' · ')
    }}</template>
    <template v-if="character" #actions>
      <AppButton keys="X" @click="dialogs.award = true">Award XP</AppButton>
      <AppButton
        keys="L"
        :variant="levelDue.includes(character.id) ? 'primary' : undefined"
        @click="changeLevel('level')"
        >Level up</AppButton
      >
      <AppMenu label="More" :items="actions" />
    </template>
    <template v-if="chosen" #side>
      <div class="row nowrap">
        <AppButton class="new" @click="creating = true">New character</AppButton>
        <AppButton :icon="FileUp" label="Import a character" @click="importFile" />
      </div>
      <PartyRoster :groups :chosen-id="chosen.id" :level-due />
      <AppButton variant="quiet" :icon="ClipboardPaste" @click="pasting = true">Paste a party</AppButton>
    </template>

    <AppNotice v-if="partyError ?? sheetError" tone="danger">{{ partyError ?? sheetError }}</AppNotice>
    <CharacterPanes v-if="sheet" :key="sheet.character.id" v-model:tab="tab" :sheet />
    <EmptyState
      v-else-if="party?.length === 0"
      :icon="Users"
      title="Nobody here yet"
      text="Roll up a new character, or type in one who has been adventuring for years: level, grades, hit points and old wounds go straight in."
    >
      <AppButton variant="primary" keys="N" @click="creating = true">New character</AppButton>
      <AppButton @click="pasting = true">Paste a party</AppButton>
      <AppButton @click="importFile">Import a character</AppButton>
    </EmptyState>

    <NewCharacterDialog v-model:open="creating" @created="show" />
    <TableImportDialog v-model:open="pasting" kind="party" @imported="show" />
    <template v-if="character">
      <AwardXpDialog v-model:open="dialogs.award" />
      <LevelUpDialog
        v-model:open="dialogs.level"
        :character-id="character.id"
        :mode="dialogs.mode"
        @next="show"
      />
    </template>
  </ScreenLayout>
</template>

<style scoped>
.row > .new {
  flex: 1;
  justify-content: center;
}
</style>
