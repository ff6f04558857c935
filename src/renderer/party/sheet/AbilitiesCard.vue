<script setup lang="ts">
import { ABILITY_NAMES } from '@shared/basics'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'
import NumberField from '../../ui/NumberField.vue'
import SheetCard from '../parts/SheetCard.vue'
import { useSheet } from '../useSheet'

const { sheet, character, field } = useSheet()
</script>

<template>
  <SheetCard title="Abilities">
    <div class="abilities">
      <div v-for="{ ability, score, text, notes } in sheet.abilities" :key="ability" class="stack ability">
        <div class="row bottom">
          <NumberField
            v-bind="field(character.abilities[ability], 'abilities', ability)"
            class="score"
            :label="ABILITY_NAMES[ability]"
            :min="1"
            :max="25"
          />
          <NumberField
            v-if="ability === 'str' && score.total === 18"
            v-bind="field(character.exceptionalStrength, 'exceptionalStrength')"
            class="score"
            label="18/xx"
            optional
            :min="1"
            :max="100"
          />
          <b v-if="score.parts.length > 1" class="in-play">
            <span aria-hidden="true">→</span>
            <ExplainedNumber :label="`${ABILITY_NAMES[ability]} in play`" :value="score" :text />
          </b>
        </div>
        <p class="small muted">
          <span v-for="note in notes" :key="note" class="note">{{ note }}</span>
        </p>
      </div>
    </div>
  </SheetCard>
</template>

<style scoped>
.abilities {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 0.75rem;
}
.ability {
  flex: 1 0 auto;
  min-width: 4.5rem;
}
.ability,
.ability .row {
  gap: 0.25rem;
}
.score {
  width: 3rem;
  white-space: nowrap;
}
.score :deep(input) {
  font-size: 1.1rem;
  font-weight: 600;
  text-align: center;
}
.score :deep([role='alert']) {
  white-space: normal;
}
.in-play {
  padding-bottom: 0.35rem;
  white-space: nowrap;
}
.note {
  display: block;
}
</style>
