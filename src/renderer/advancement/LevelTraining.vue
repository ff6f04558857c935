<script setup lang="ts">
import { describeLevelCost, type LevelTrainingProposal } from '@shared/advancement/advancement'
import type { Answers } from '@shared/dice/questions'
import { counted, listed } from '@shared/words'
import { attempt } from '../api/attempt'
import { call } from '../api/client'
import AppNotice from '../ui/AppNotice.vue'
import SelectField from '../ui/SelectField.vue'
import PartsTable from '../widgets/PartsTable.vue'
import RuleQuestions from '../widgets/RuleQuestions.vue'
import ShortNotice from '../widgets/treasure/ShortNotice.vue'
import { usePaying } from '../widgets/treasure/usePaying'
import GiveUpButtons from './GiveUpButtons.vue'
import RuleBars from './RuleBars.vue'
import { useFeePayer } from './useFeePayer'

const props = defineProps<{
  characterId: number
  to: { class: string; level: number }[]
  proposal: LevelTrainingProposal
}>()
const answers = defineModel<Answers>({ required: true })
const emit = defineEmits<{ trained: [days: number] }>()

const { paidBy, payers } = useFeePayer(() => ({
  keepsCoins: props.proposal.keepsCoins,
  days: props.proposal.cost?.days.total
}))
const { error, short, submit } = usePaying(
  async (ifShort) => {
    const { characterId, to, proposal } = props
    const terms = { overrule: proposal.bars.length > 0, paidBy: paidBy.value, ifShort }
    const days = await call('advancement.trainForLevels', {
      characterId,
      to,
      answers: answers.value,
      ...terms
    })
    emit('trained', days)
  },
  () => [props.to, paidBy.value]
)
const giveUp = (refund: boolean) =>
  attempt('advancement.giveUpLevelTraining', { characterId: props.characterId, refund })

defineExpose({ train: () => submit() })
</script>

<template>
  <AppNotice v-if="proposal.underWay">
    In training for a level: {{ counted(proposal.underWay.daysLeft, 'day') }} to go. Pass days on the
    Overview.
    <template #action>
      <GiveUpButtons :has-fee="proposal.underWay.hasFee" @give-up="giveUp" />
    </template>
  </AppNotice>
  <section v-if="proposal.cost" class="stack card" aria-label="Training">
    <p>
      Training for {{ listed(proposal.cost.titles) }} takes <b>{{ describeLevelCost(proposal.cost) }}</b>.
    </p>
    <div class="sums">
      <PartsTable v-if="proposal.cost.days.parts.length" :value="proposal.cost.days" total-label="Days" />
      <PartsTable
        v-if="proposal.cost.fee.parts.length"
        :value="proposal.cost.fee"
        total-label="Gold pieces"
      />
      <SelectField v-if="proposal.cost.fee.total > 0" v-model="paidBy" label="Fee" :options="payers" />
    </div>
    <RuleBars :bars="proposal.bars" />
    <ShortNotice v-if="short" :message="short" @choose="submit" />
    <AppNotice v-if="error" tone="danger">{{ error }}</AppNotice>
  </section>
  <RuleQuestions v-model="answers" :asked="proposal.asked" :notes="proposal.notes" />
</template>

<style scoped>
.sums {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.6rem 2rem;
  align-items: end;
}
</style>
