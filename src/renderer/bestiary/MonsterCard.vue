<script setup lang="ts">
import { computed } from 'vue'
import { SAVE_NAMES, SAVES } from '@shared/game/basics'
import { describeEffect } from '@shared/effects/effectWords'
import type { Explained } from '@shared/game/explained'
import type { StatBlock } from '@shared/bestiary/monsters'
import { capitalised } from '@shared/words'
import { useQuery } from '../api/useQuery'
import AppNotice from '../ui/AppNotice.vue'
import ExplainedNumber from '../widgets/ExplainedNumber.vue'
import TraitList from '../ui/TraitList.vue'
import LinkedText from '../widgets/prose/LinkedText.vue'
import { bodyWords, countWords, traitsOf } from './monsterWords'

const props = defineProps<{
  statBlock: StatBlock
  /** No editor below shows its notes. */ withWords: boolean
}>()
const { data: numbers, error } = useQuery('bestiary.numbers', () => ({ statBlock: props.statBlock }))

const tiles = computed(() => {
  const { profile, numbers: theirs = [] } = numbers.value ?? {}
  const all: [string, Explained | null | undefined][] = [
    ['Hit points', profile?.maxHp],
    ['THAC0', profile?.thac0],
    ['AC', profile?.ac],
    ...theirs.map(({ label, value }): [string, Explained] => [label, value]),
    ['Move', profile?.movement]
  ]
  return all.flatMap(([label, value]) => (value ? [{ label, value }] : []))
})
const attacks = computed(() =>
  props.statBlock.attacks.flatMap((listed, at) => {
    const attack = numbers.value?.profile.attacks[at]
    return attack ? [{ listed, attack, damage: numbers.value?.damage[at] }] : []
  })
)
</script>

<template>
  <section class="card stack" :aria-label="statBlock.name">
    <div class="row">
      <div class="grow heading">
        <h2 class="truncate" :title="statBlock.name">{{ statBlock.name }}</h2>
        <p class="muted">{{ bodyWords(statBlock) }}</p>
      </div>
      <div class="row"><slot /></div>
    </div>
    <LinkedText v-if="withWords" :text="statBlock.notes" />
    <AppNotice v-if="error" tone="danger">{{ error }}</AppNotice>
    <template v-if="numbers">
      <dl class="stat-tiles">
        <div v-for="{ label, value } in tiles" :key="label">
          <dt class="small muted">{{ label }}</dt>
          <dd class="big-figure"><ExplainedNumber :label :value /></dd>
        </div>
        <div v-if="numbers.profile.armour?.absorb">
          <dt class="small muted">Absorbs</dt>
          <dd class="big-figure">{{ numbers.profile.armour.absorb }}</dd>
        </div>
      </dl>
      <table v-if="attacks.length > 0" class="table">
        <thead>
          <tr>
            <th>Attack</th>
            <th>A round</th>
            <th>To hit</th>
            <th>Damage</th>
            <th>Type</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ listed, attack, damage } in attacks" :key="attack.id">
            <th scope="row" class="attack">
              {{ listed.name }}
              <p v-for="(effect, at) in listed.onHit" :key="at" class="small muted effect">
                {{ describeEffect(effect) }}
              </p>
            </th>
            <td>{{ countWords(listed) }}</td>
            <td><ExplainedNumber :label="`${listed.name} to hit`" :value="attack.toHit" signed /></td>
            <td>
              <ExplainedNumber :label="`${listed.name} damage`" :value="attack.damageBonus" :text="damage" />
            </td>
            <td>
              {{ capitalised(listed.type ?? 'none')
              }}{{ listed.reach === 'melee' ? '' : `, ${listed.reach}` }}
            </td>
          </tr>
        </tbody>
      </table>
      <AppNotice v-for="warning in numbers.warnings" :key="warning" tone="warning">{{ warning }}</AppNotice>
      <TraitList :traits="traitsOf(statBlock, withWords)" />
      <h3 class="eyebrow">Saving throws</h3>
      <dl class="row saves">
        <div v-for="save in SAVES" :key="save" class="row nowrap">
          <dt class="muted">{{ SAVE_NAMES[save] }}</dt>
          <dd><ExplainedNumber :label="SAVE_NAMES[save]" :value="numbers.profile.saves[save]" /></dd>
        </div>
      </dl>
      <p class="small muted">
        Under this campaign’s rules, with average hit points where they are rolled. An underlined number opens
        to its parts.
      </p>
    </template>
  </section>
</template>

<style scoped>
.heading {
  flex-basis: 12rem;
}
.stat-tiles {
  --tile-width: 4.4rem;
  gap: 0.4rem;
}
.effect {
  font-weight: 400;
}
.saves {
  gap: 0.2rem 1.4rem;
  margin-top: -0.5rem;
}
.attack {
  overflow-wrap: anywhere;
}
</style>
