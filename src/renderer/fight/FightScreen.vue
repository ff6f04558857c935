<script setup lang="ts">
import { Plus, Swords } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { useCalendar } from '../api/useCalendar'
import { useCampaign } from '../api/useCampaign'
import HoardDialog from '../loot/HoardDialog.vue'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import EmptyState from '../ui/EmptyState.vue'
import { useTidyAddress } from '../ui/useTidyAddress'
import ScreenLayout from '../widgets/ScreenLayout.vue'
import { useReturnOnUndo } from '../widgets/toTheFight'
import HitChance from '../odds/HitChance.vue'
import ActionPanel from '../widgets/play/ActionPanel.vue'
import AddPanel from './adding/AddPanel.vue'
import CombatantPanel from './combatant/CombatantPanel.vue'
import AwardSoFar from './AwardSoFar.vue'
import DeclarationsPanel from './DeclarationsPanel.vue'
import FightDialog from './FightDialog.vue'
import FightLog from './FightLog.vue'
import FightMenu from './FightMenu.vue'
import FightNotes from './FightNotes.vue'
import FightRoster from './FightRoster.vue'
import SummaryPanel from './SummaryPanel.vue'
import { provideFight } from './useFight'
import { useFightCommands } from './useFightCommands'

const fight = provideFight()
const { view, error, adding, draft, fightId, change } = fight
const { dayWords } = useCalendar()
const campaign = useCampaign()
const route = useRoute()
const tidyAddress = useTidyAddress()
const dialog = ref<'new' | 'edit' | 'xp' | 'treasure' | null>(null)
const { advance, openRound } = useFightCommands(fight, dialog)

const status = computed(() => view.value?.fight.status)
useReturnOnUndo(() => view.value && (status.value === 'prepared' ? null : fightId.value))
const underWay = computed(() => (view.value?.fight.turns.length ?? 0) > 0)
const idle = computed(() => status.value !== 'ended' && !draft.action.value && !adding.value)
const stage = computed(() => {
  const round = view.value?.fight.round ?? 0
  if (status.value === 'prepared') return 'Prepared'
  if (status.value === 'ended') return 'Ended'
  return `${status.value === 'paused' ? 'Paused · ' : ''}${underWay.value ? `Round ${round}` : `Before round ${round + 1}`}`
})

// A fight with no foes yet opens where they are added.
watch(
  fightId,
  () => (adding.value = status.value === 'prepared' && !view.value?.cards.some(({ side }) => side === 'foes'))
)
watch(
  () => Number(route.query.fight),
  async (asked) => {
    if (!asked) return
    await change('fight.show', { fightId: asked })
    tidyAddress('/fight')
  },
  { immediate: true }
)
</script>

<template>
  <ScreenLayout :title="view?.fight.name ?? 'Fight'" flush>
    <template v-if="view" #subtitle>
      <template v-if="campaign.status?.gameSession && status !== 'ended'"
        >Game session {{ campaign.status.gameSession }} ·
      </template>
      {{ dayWords(view.endedOn ?? campaign.status?.day ?? 0) }} · <b>{{ stage }}</b>
    </template>
    <template #actions>
      <FightMenu />
      <AppButton v-if="underWay" keys="N" repeats :disabled="!!draft.action.value" @click="advance"
        >Next turn</AppButton
      >
    </template>

    <AppNotice v-if="error" tone="danger" class="fault">{{ error }}</AppNotice>
    <EmptyState
      v-else-if="view === null"
      title="No fight is on the table"
      text="Prepare one now or for later. The party joins it, and foes come from the bestiary or from a few numbers."
      :icon="Swords"
    >
      <AppButton variant="primary" :icon="Plus" @click="dialog = 'new'">New fight</AppButton>
    </EmptyState>
    <div v-else-if="view" class="fight">
      <FightRoster class="roster" />
      <div class="stack scroll-pane stage" role="region" aria-label="Action" tabindex="0">
        <AppNotice v-if="status === 'paused'">
          This fight is paused, and the player screen does not show it.
          <template #action>
            <AppButton small @click="change('fight.pause', { fightId, paused: false })">Resume</AppButton>
          </template>
        </AppNotice>
        <SummaryPanel v-if="status === 'ended'" @another="dialog = 'new'" />
        <ActionPanel v-else-if="draft.action.value" :draft>
          <template #chance="{ action }"><HitChance :fight-id="view.fight.id" :action /></template>
        </ActionPanel>
        <AddPanel v-else-if="adding && dialog !== 'new'" />
        <AppNotice v-else-if="view.victor" :tone="view.victor === 'party' ? 'good' : 'warning'">
          {{ view.victor === 'party' ? 'No foe is left standing.' : 'None of the party is left standing.' }}
          <template #action>
            <AppButton small @click="fight.moveOn('endFight')">End the fight</AppButton>
          </template>
        </AppNotice>
        <!-- It comes back after every action, and building it anew took longer than the action. -->
        <KeepAlive>
          <CombatantPanel v-if="idle && view.selected" :combatant="view.selected" />
        </KeepAlive>
        <DeclarationsPanel
          v-if="idle && !underWay"
          v-model:surprise="openRound.surprise"
          v-model:typed="openRound.typed"
          @roll="advance"
        />
      </div>
      <div class="aside">
        <FightNotes
          :notes="view.fight.notes"
          :shown-beside="idle && !underWay && view.fight.round === 0"
          @edit="dialog = 'edit'"
        >
          <AppButton v-if="status !== 'ended'" variant="quiet" small @click="dialog = 'treasure'"
            >Treasure</AppButton
          >
        </FightNotes>
        <FightLog class="grow" />
      </div>
    </div>
    <AwardSoFar v-if="dialog === 'xp'" @close="dialog = null" />
    <HoardDialog v-else-if="dialog === 'treasure'" :id="fightId" @close="dialog = null" />
    <FightDialog v-else-if="dialog" :editing="dialog === 'edit'" @close="dialog = null" />
  </ScreenLayout>
</template>

<style scoped>
.fight {
  display: grid;
  flex: 1;
  grid-template: 'roster stage log' minmax(0, 1fr) / clamp(14rem, 22.5vw, 24rem) minmax(0, 1fr) clamp(
      13.5rem,
      22vw,
      28rem
    );
  min-width: 0;
}
.roster {
  grid-area: roster;
}
.aside {
  display: flex;
  flex-direction: column;
  grid-area: log;
  min-height: 0;
  border-left: 1px solid var(--line);
  background: var(--surface);
}
.stage {
  grid-area: stage;
  contain: strict;
  padding: 0.9rem 1rem 0.9rem 0.25rem;
}
.stage > * {
  flex-shrink: 0;
}
.fault {
  align-self: flex-start;
  margin: 1rem;
}
@media (max-width: 900px) {
  .fight {
    grid-template: 'roster stage' minmax(0, 1fr) 'log stage' 32% / 13.5rem minmax(0, 1fr);
  }

  .aside {
    margin-right: 0.75rem;
    border: solid var(--line);
    border-width: 1px 1px 0 0;
  }
}
</style>
