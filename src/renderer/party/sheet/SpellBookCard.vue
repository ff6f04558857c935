<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { Repertoire, SpellsOfLevel } from '@shared/spells/repertoire'
import { sectionsWithinReach } from '@shared/spells/spells'
import { attempt } from '../../api/attempt'
import AppButton from '../../ui/AppButton.vue'
import { useCommands } from '../../ui/commands'
import CataloguePicker from '../../widgets/CataloguePicker.vue'
import SheetCard from '../parts/SheetCard.vue'
import SpellChoices from '../parts/SpellChoices.vue'
import SpellLevelField from '../parts/SpellLevelField.vue'
import { useSheet } from '../useSheet'
import LearnSpellDialog from './LearnSpellDialog.vue'

const props = defineProps<{ book: NonNullable<Repertoire['book']> }>()
const { character } = useSheet()
const sections = sectionsWithinReach([{ list: 'wizard', highestSpellLevel: 9 }])
const held = computed(() => props.book.levels.flatMap(({ spells }) => spells.map(({ name }) => name)))
const learning = ref<string | null>(null)
const erasing = ref(false)

function titleOf({ level, spells }: SpellsOfLevel): string {
  const { most } = props.book
  if (level === 0) return 'No level given'
  if (most === null) return `Level ${level}`
  return `Level ${level} · ${spells.length} of ${most}${spells.length > most ? ', over the limit' : ''}`
}

const pickers = useTemplateRef('pickers')
const focus = (at: number) => pickers.value?.querySelectorAll<HTMLElement>('[role=combobox]')[at]?.focus()
useCommands(() => [
  { id: 'spells.learn', label: 'Roll to learn a spell', key: 'R', group: 'Spells', run: () => focus(0) },
  { id: 'spells.write', label: 'Write a spell into the book', key: 'W', group: 'Spells', run: () => focus(1) }
])
</script>

<template>
  <SheetCard title="Spell book">
    <template #aside>
      <span class="muted">{{ book.chance }}% to learn{{ character.school ? ', ±15 by school' : '' }}</span>
      <AppButton v-if="held.length > 0" small variant="quiet" @click="erasing = !erasing">
        {{ erasing ? 'Finish' : 'Edit' }}
      </AppButton>
    </template>
    <div ref="pickers" class="fields pickers">
      <CataloguePicker
        kind="spell"
        label="Roll to learn"
        keys="R"
        placeholder="Any name…"
        free
        :sections
        :without="held"
        @pick="learning = $event"
      />
      <CataloguePicker
        kind="spell"
        label="Write in, with no roll"
        keys="W"
        placeholder="Any name…"
        free
        :sections
        :without="held"
        @pick="attempt('spells.write', { characterId: character.id, spell: $event })"
      />
    </div>
    <SpellChoices
      v-for="group in book.levels"
      :key="group.level"
      v-slot="{ line }"
      :title="titleOf(group)"
      :spells="group.spells"
      :erasing
    >
      <SpellLevelField v-if="line.unlisted && (erasing || !line.level)" :line :lists="['wizard']" />
    </SpellChoices>
    <p v-if="held.length === 0" class="muted">
      No book is kept, so {{ character.name }} may prepare any spell. Write in the first ones to start it.
    </p>
    <p v-else class="small muted">Click a spell to {{ erasing ? 'strike it out' : 'prepare it' }}.</p>
    <div v-if="book.failures.length > 0" class="row small">
      <span class="muted">Failed to learn</span>
      <AppButton
        v-for="{ name, label, mayRetry } in book.failures"
        :key="name"
        small
        variant="quiet"
        @click="learning = name"
      >
        {{ label }} · {{ mayRetry ? 'try again' : 'until next level' }}
      </AppButton>
    </div>
    <LearnSpellDialog v-if="learning" :spell="learning" @close="learning = null" />
  </SheetCard>
</template>

<style scoped>
.pickers {
  grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
}
</style>
