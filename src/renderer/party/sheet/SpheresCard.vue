<script setup lang="ts">
import { ref } from 'vue'
import type { Repertoire } from '@shared/spells/repertoire'
import { accessWords, type Sphere, SPHERES } from '@shared/spells/spheres'
import { capitalised } from '@shared/words'
import { attempt } from '../../api/attempt'
import AppButton from '../../ui/AppButton.vue'
import { useCommands } from '../../ui/commands'
import { optionsOf, orNone } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import SheetCard from '../parts/SheetCard.vue'
import SpellChoices from '../parts/SpellChoices.vue'
import { useSheet } from '../useSheet'

const props = defineProps<{ spheres: NonNullable<Repertoire['spheres']> }>()
const { character } = useSheet()
const KINDS = ['major', 'minor'] as const
const changing = ref(false)
const accessTo = (sphere: Sphere) => KINDS.find((kind) => props.spheres[kind].includes(sphere)) ?? null

useCommands(() => [
  {
    id: 'spells.spheres',
    label: 'Change this priest’s spheres',
    group: 'Spells',
    run: () => (changing.value = true)
  }
])
</script>

<template>
  <SheetCard title="Spheres">
    <template #aside>
      <AppButton
        v-if="spheres.own"
        small
        variant="quiet"
        @click="attempt('spells.classSpheres', { characterId: character.id })"
      >
        Use the class’s
      </AppButton>
      <AppButton small variant="quiet" @click="changing = !changing">{{
        changing ? 'Finish' : 'Edit'
      }}</AppButton>
    </template>
    <div v-if="changing" class="fields spheres">
      <SelectField
        v-for="sphere in SPHERES"
        :key="sphere"
        :model-value="accessTo(sphere)"
        :label="capitalised(sphere)"
        :options="orNone(optionsOf(KINDS))"
        @update:model-value="
          attempt('spells.setSphere', { characterId: character.id, sphere, access: $event })
        "
      />
    </div>
    <p v-else>{{ accessWords(spheres) }}</p>
    <SpellChoices
      v-for="{ level, spells } in spheres.levels"
      :key="level"
      :title="`Level ${level}`"
      :spells
    />
    <p class="small muted">Click a spell to prepare it. A minor sphere grants spells up to level 3.</p>
  </SheetCard>
</template>

<style scoped>
.spheres {
  grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
}
</style>
