<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import RuleBars from '../../advancement/RuleBars.vue'
import { attempt } from '../../api/attempt'
import { call, revision } from '../../api/client'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import DiceEntry from '../../widgets/DiceEntry.vue'
import PartsTable from '../../widgets/PartsTable.vue'
import OfferLine from '../../widgets/play/OfferLine.vue'
import RollChips from '../../widgets/RollChips.vue'
import { useQuestioning } from '../../widgets/useQuestioning'
import { useSheet } from '../useSheet'

const props = defineProps<{ spell: string }>()
const emit = defineEmits<{ close: [] }>()
const { character } = useSheet()
const about = { characterId: character.value.id, spell: props.spell }
const { proposal, error, open, retyping, update, answer, choose } = useQuestioning((answers) =>
  call('spells.proposeLearning', { ...about, answers })
)
watch(revision, () => update(), { immediate: true })
const offers = computed(() => proposal.value?.asked.some(({ question }) => question.kind === 'choice'))

async function keep(): Promise<void> {
  const { answers, bars = [] } = proposal.value ?? {}
  if (await attempt('spells.learn', { ...about, answers, overrule: bars.length > 0 })) emit('close')
}

const keepButton = useTemplateRef('keepButton')
watch(keepButton, (button) => button?.$el.focus())
</script>

<template>
  <AppDialog
    :open="true"
    :title="`${character.name} studies ${spell}`"
    width="36rem"
    :error="open ? null : error"
    @update:open="$emit('close')"
  >
    <template v-if="proposal">
      <RuleBars :bars="proposal.bars" />
      <PartsTable :value="proposal.chance" total-label="Per cent to learn" />
      <DiceEntry v-if="open" :question="open" :error @answer="answer" />
      <div v-else class="row" role="status">
        <RollChips :asked="proposal.asked" @retype="retyping = $event" />
        <b>{{ proposal.learnt ? 'Learnt.' : 'Failed, until the next level.' }}</b>
      </div>
      <div v-if="offers" data-keys="Offers"><OfferLine :asked="proposal.asked" @choose="choose" /></div>
      <p v-for="(note, at) in proposal.notes" :key="at" class="small">{{ note }}.</p>
    </template>
    <template v-if="proposal && !open" #footer>
      <AppButton @click="$emit('close')">Cancel</AppButton>
      <AppButton ref="keepButton" variant="primary" @click="keep">
        {{ proposal.bars.length > 0 ? 'Overrule and keep' : 'Keep' }}
      </AppButton>
    </template>
  </AppDialog>
</template>
