<script setup lang="ts">
import { X } from '@lucide/vue'
import { declared, keysOf } from '@shared/authors'
import { DAMAGE_TYPES } from '@shared/game/basics'
import { type MonsterAttack, monsterAttackSchema } from '@shared/bestiary/monsters'
import { counted } from '@shared/words'
import type { Editable } from '../edits/editable'
import AppButton from '../ui/AppButton.vue'
import DiceField from '../widgets/DiceField.vue'
import EffectList from '../widgets/effects/EffectList.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf, orNone } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { FORM_OPTIONS } from './monsterWords'

defineProps<{ attack: Editable<MonsterAttack> }>()

const reaches = optionsOf(monsterAttackSchema.shape.reach.unwrap().options)
</script>

<template>
  <fieldset class="stack attack" :aria-label="attack.shown.name">
    <div class="row nowrap top">
      <div class="fields grow">
        <TextField v-bind="attack.field('name')" label="Attack" />
        <DiceField
          v-bind="attack.field('damage')"
          :label="attack.shown.written ? `Damage (was ${attack.shown.written})` : 'Damage'"
        />
        <NumberField
          v-bind="attack.field('count')"
          label="A round"
          :hint="attack.shown.count === 0 ? 'An alternative' : undefined"
          :min="0"
          :max="20"
        />
        <NumberField
          v-if="attack.shown.count === 0"
          v-bind="attack.at('blowsInstead').as(attack.shown.blowsInstead ?? 1, (blows) => blows)"
          label="Blows instead"
          :min="1"
          :max="20"
        />
        <SelectField
          v-bind="attack.field('type')"
          label="Damage type"
          :options="orNone(optionsOf(DAMAGE_TYPES))"
        />
        <SelectField v-bind="attack.field('form')" label="Made with" :options="FORM_OPTIONS" />
        <SelectField v-bind="attack.field('reach')" label="Reach" :options="reaches" />
      </div>
      <AppButton
        variant="quiet"
        small
        :icon="X"
        :label="`Remove ${attack.shown.name}`"
        @click="attack.remove()"
      />
    </div>
    <details>
      <summary class="small muted">
        Bonuses, speed and
        {{ attack.shown.onHit.length > 0 ? counted(attack.shown.onHit.length, 'effect') : 'effects' }} on a
        hit
      </summary>
      <div class="stack more">
        <div class="fields">
          <NumberField v-bind="attack.field('toHit')" label="Bonus to hit" :min="-99" :max="99" />
          <NumberField v-bind="attack.field('magicPlus')" label="Magic plus" :min="-9" :max="9" />
          <NumberField
            v-bind="attack.field('speed')"
            label="Speed"
            placeholder="By size"
            optional
            :min="0"
            :max="20"
          />
          <DiceField
            v-for="name in keysOf(declared.attackDice)"
            v-bind="{ ...attack.field(name), ...declared.attackDice[name] }"
            :key="`${attack.key} ${name}`"
            optional
          />
        </div>
        <EffectList :effects="attack.at('onHit')" />
      </div>
    </details>
  </fieldset>
</template>

<style scoped>
.attack {
  --gap: 0.4rem;
  --field-width: 7.25rem;
  padding-bottom: 0.75rem;
  border-bottom: 1px solid var(--line);
}
.more {
  margin-top: 0.5rem;
}
</style>
