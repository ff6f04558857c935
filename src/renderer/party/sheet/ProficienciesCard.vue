<script setup lang="ts">
import { X } from '@lucide/vue'
import AppButton from '../../ui/AppButton.vue'
import CheckField from '../../ui/CheckField.vue'
import SelectField from '../../ui/SelectField.vue'
import { gradeOptions } from '../choices'
import AddField from '../parts/AddField.vue'
import SheetCard from '../parts/SheetCard.vue'
import SlotCount from '../parts/SlotCount.vue'
import { useSheet } from '../useSheet'

const { sheet, character, choices, field, add, remove } = useSheet()
const learn = (weapon: string) =>
  add(['proficiencies'], { weapon, knownAtFirstLevel: sheet.value.classes.every(({ level }) => level === 1) })
</script>

<template>
  <SheetCard title="Weapon proficiencies">
    <template #aside><SlotCount :slots="sheet.weaponSlots" /></template>
    <div
      v-for="(known, index) in character.proficiencies"
      :key="known.weapon"
      class="row nowrap"
      role="group"
      :aria-label="known.weapon"
    >
      <b class="grow">{{ known.weapon }}</b>
      <SelectField
        v-bind="field(known.slots, 'proficiencies', index, 'slots')"
        class="grade"
        label="Grade"
        hide-label
        :options="gradeOptions(sheet, known.weapon, known.slots)"
      />
      <CheckField
        v-bind="field(known.knownAtFirstLevel, 'proficiencies', index, 'knownAtFirstLevel')"
        class="small"
        label="At 1st level"
      />
      <AppButton
        variant="quiet"
        small
        :icon="X"
        :label="`Forget ${known.weapon}`"
        @click="remove('proficiencies', index)"
      />
    </div>
    <AddField label="New weapon proficiency" :suggestions="choices?.weapons" :add="learn" />
    <p class="small muted">What is set here skips the training rules. To earn a grade, use Training.</p>
  </SheetCard>
</template>

<style scoped>
.grade {
  flex: 0 1 11rem;
}
</style>
