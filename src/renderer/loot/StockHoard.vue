<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Stocking } from '@shared/loot/commands'
import type { SiteView } from '@shared/loot/loot'
import { TREASURE_CHARTS } from '@shared/loot/treasureCharts'
import { call } from '../api/client'
import { useDraft } from '../edits/useDraft'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import CheckField from '../ui/CheckField.vue'
import TextField from '../ui/TextField.vue'
import { useToasts } from '../ui/toasts'
import { useRemembered } from '../ui/useRemembered'
import CataloguePicker from '../widgets/CataloguePicker.vue'
import DiceEntry from '../widgets/DiceEntry.vue'
import HaulPreview from '../widgets/treasure/HaulPreview.vue'
import { useQuestioning } from '../widgets/useQuestioning'
import FoeLetters from './FoeLetters.vue'

/** Key it by its `id`, since what is typed is kept for one place. */
const props = defineProps<{
  id: number
  foes?: Pick<SiteView, 'letters' | 'unread'>
  autofocus?: boolean
  binding?: boolean
}>()
const haul = useDraft(`treasure for ${props.id}`, () => '')
const tableRolls = useRemembered<boolean>('tableRollsTreasure', false)
const rolling = ref<Pick<Stocking, 'from' | 'rollAll'>>()
let adding = false

/** It is added as soon as the last die is in. */
const { error, open, update, clear, answer } = useQuestioning(async (answers) => {
  const order = { id: props.id, from: { haul: '' }, ...rolling.value }
  const rolled = await call('loot.roll', { ...order, answers })
  if (rolled.pending || adding) return rolled
  adding = true
  try {
    useToasts().say(await call('loot.stock', { ...order, answers: rolled.answers }))
  } finally {
    adding = false
  }
  if ('haul' in order.from && haul.value === order.from.haul) haul.value = ''
  return rolled
})
const fault = computed(() => (open.value ? null : error.value))

function add(from: Stocking['from']): Promise<void> {
  clear()
  rolling.value = { from, rollAll: !tableRolls.value }
  return update()
}

function rollTheRest(): Promise<void> {
  if (rolling.value) rolling.value.rollAll = true
  return update()
}
</script>

<template>
  <div class="stack">
    <div class="row nowrap typed">
      <TextField
        v-model="haul"
        class="grow"
        label="Add coins and things"
        placeholder="2d6x100 gp, 2 gems 50 gp each, long sword +1"
        live
        :autofocus
        @keydown.enter.prevent="add({ haul })"
      />
      <AppButton :disabled="!haul.trim()" @click="add({ haul })">Add</AppButton>
    </div>
    <HaulPreview :text="haul" hiding="magic" />
    <div class="row typed">
      <CataloguePicker
        class="grow chart"
        kind="chart"
        label="Or roll on a chart"
        :options="TREASURE_CHARTS"
        placeholder="Try “lair” or “gems”"
        @pick="add({ chart: $event })"
      />
      <CheckField v-model="tableRolls" label="The table rolls" />
    </div>
    <FoeLetters
      v-if="foes"
      :letters="foes.letters"
      :unread="foes.unread"
      :binding
      @roll="add({ letters: $event })"
    />
    <template v-if="open">
      <DiceEntry :question="open" :error @answer="answer" />
      <div class="row">
        <AppButton small @click="rollTheRest">Roll the rest for me</AppButton>
        <AppButton small variant="quiet" @click="clear">Cancel the roll</AppButton>
      </div>
    </template>
    <AppNotice v-if="fault" tone="danger">{{ fault }}</AppNotice>
  </div>
</template>

<style scoped>
.typed {
  align-items: flex-end;
}
.chart {
  flex-basis: 12rem;
}
</style>
