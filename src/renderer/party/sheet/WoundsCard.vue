<script setup lang="ts">
import { spanWords } from '@shared/campaign/clock'
import { computed } from 'vue'
import { COMMON_CONDITIONS } from '@shared/effects/commonModifiers'
import { BLEEDING_GRADES, type Condition, type Wound, woundSchema } from '@shared/effects/health'
import { describeBleeding, describeCondition, describeHindrance } from '@shared/effects/healthWords'
import { findEntry } from '@shared/lists/lists'
import { placeName } from '@shared/game/places'
import { useQuery } from '../../api/useQuery'
import BodyDiagram from '../../widgets/BodyDiagram.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf, orNone } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { WOUND_PLACES } from '../choices'
import AddField from '../parts/AddField.vue'
import AfflictionFields from '../parts/AfflictionFields.vue'
import FoldRow from '../parts/FoldRow.vue'
import SheetCard from '../parts/SheetCard.vue'
import { useSheet } from '../useSheet'
import type { Editable } from '../../edits/editable'

const { character, edited } = useSheet()
const { data: fights } = useQuery('fight.holding', () => ({ characterId: character.value.id }))
const health = computed(() => character.value.health)
const wounds = computed(() => edited.value.at('health').at('wounds'))
const conditions = computed(() => edited.value.at('health').at('conditions'))
const bleedingOptions = ({ bleeding }: Wound) =>
  orNone(
    optionsOf(BLEEDING_GRADES, {
      steady: `${bleeding?.grade === 'steady' ? (bleeding.dice ?? bleeding.hp) : 1} hp a round`
    })
  )

function aboutWound(wound: Wound): string {
  const { place, bleeding, toHeal } = wound
  const bleeds = bleeding && describeBleeding(bleeding)
  const closes = toHeal === null ? 'lasting' : `closes after ${toHeal} hp of healing`
  return [place && placeName(place), ...describeHindrance(wound), bleeds, closes].filter(Boolean).join(' · ')
}

const isTimed = ({ lasts }: Condition) => lasts === 'rounds' || lasts === 'turns'

function aboutCondition(condition: Condition): string {
  const { lasts, left } = condition
  const ends = isTimed(condition) ? spanWords(left) : lasts === 'fight' ? 'for the fight' : 'until removed'
  return [describeCondition(condition), ends].filter(Boolean).join(' · ')
}

function roundsLeft(condition: Editable<Condition>) {
  const { shown } = condition
  return condition.as(isTimed(shown) ? shown.left : null, (rounds) => ({
    ...shown,
    lasts: rounds ? 'rounds' : 'untilRemoved',
    left: rounds ?? 0
  }))
}

const bleed = (wound: Editable<Wound>, grade: string | null) =>
  wound.at('bleeding').set(woundSchema.shape.bleeding.parse(grade && { grade }))
</script>

<template>
  <SheetCard title="Wounds and conditions">
    <div class="row nowrap top body">
      <BodyDiagram :wounds="health.wounds.map(({ place }) => place)" />
      <div class="stack grow lists">
        <ul v-if="health.wounds.length + health.conditions.length > 0" class="plain-list">
          <FoldRow
            v-for="wound in wounds.items()"
            :key="wound.key"
            :name="wound.shown.name"
            :summary="aboutWound(wound.shown)"
            @remove="wound.remove()"
          >
            <div class="fields">
              <TextField v-bind="wound.field('name')" label="Wound" />
              <SelectField v-bind="wound.field('place')" label="Place" :options="WOUND_PLACES" />
              <NumberField
                v-bind="wound.field('toHeal')"
                label="Healing to close it"
                placeholder="Never"
                optional
                :min="1"
              />
              <SelectField
                :model-value="wound.shown.bleeding?.grade ?? null"
                label="Bleeding"
                :options="bleedingOptions(wound.shown)"
                @update:model-value="bleed(wound, $event)"
              />
            </div>
            <AfflictionFields :affliction="wound" />
          </FoldRow>
          <FoldRow
            v-for="condition in conditions.items()"
            :key="condition.key"
            :name="condition.shown.name"
            :summary="aboutCondition(condition.shown)"
            @remove="condition.remove()"
          >
            <div class="fields">
              <TextField v-bind="condition.field('name')" label="Condition" />
              <NumberField
                v-bind="roundsLeft(condition)"
                label="Rounds left"
                placeholder="Until removed"
                optional
                :min="1"
              />
            </div>
            <AfflictionFields :affliction="condition" />
          </FoldRow>
        </ul>
        <p v-else-if="!fights?.length" class="muted">None. Wounds from a fight stay here until they heal.</p>
        <p v-for="{ fightId, name, held } in fights" :key="fightId" class="small">
          In <b>{{ name }}</b>: {{ held.join(', ') }}
        </p>
        <AddField label="New wound" :add="(name) => wounds.add({ name, toHeal: null })" />
        <AddField
          label="New condition"
          :suggestions="COMMON_CONDITIONS.map(({ name }) => name)"
          :add="(name) => conditions.add(findEntry(COMMON_CONDITIONS, name) ?? { name })"
        />
      </div>
    </div>
  </SheetCard>
</template>

<style scoped>
.row.body {
  gap: 1rem;
}
.lists {
  gap: 0.5rem;
}
</style>
