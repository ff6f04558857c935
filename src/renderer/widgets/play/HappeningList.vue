<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { reactive } from 'vue'
import type { HappeningView } from '@shared/history/happenings'
import AppBadge from '../../ui/AppBadge.vue'
import HappeningCard from '../HappeningCard.vue'
import OutcomeList from '../OutcomeList.vue'
import { headingOf } from './heading'
import type { ActionDraft } from './useActionDraft'

/** One or two are shown whole. Many are a line each, with what they will do, and open on a click. */
const props = defineProps<{ draft: ActionDraft; happenings: HappeningView[]; firstUntitled: boolean }>()
const { proposal, adjusting, retyping, choose, amend } = props.draft
const opened = reactive(new Set<string>())
</script>

<template>
  <div v-if="happenings.length">
    <div
      v-for="(happening, index) in happenings"
      :key="happening.key"
      :class="firstUntitled ? 'whole' : 'brief'"
    >
      <button
        v-if="!firstUntitled"
        type="button"
        class="row nowrap line"
        :aria-expanded="opened.has(happening.key)"
        @click="opened.delete(happening.key) || opened.add(happening.key)"
      >
        <component :is="opened.has(happening.key) ? ChevronDown : ChevronRight" aria-hidden="true" />
        <span class="grow">
          <AppBadge
            v-if="happening.badge"
            :tone="happening.badge === 'Secret' ? 'info' : happening.verdict?.tone"
            >{{ happening.badge }}</AppBadge
          >
          {{ headingOf(happening) }}
        </span>
        <span class="small muted note">{{ happening.footnote }}</span>
      </button>
      <HappeningCard
        v-if="firstUntitled || opened.has(happening.key)"
        :happening
        :asked="proposal?.asked ?? []"
        :adjusting
        :untitled="index === 0 || !firstUntitled"
        @retype="retyping = $event"
        @choose="choose"
        @review="amend"
      />
      <OutcomeList v-else class="outcomes" :outcomes="happening.outcomes" :adjusting @review="amend" />
    </div>
  </div>
</template>

<style scoped>
.whole + .whole {
  margin-top: 0.75rem;
  padding-top: 0.75rem;
}
.whole + .whole,
.brief {
  border-top: 1px solid var(--line);
}
.brief {
  padding: 0.25rem 0;
}
.line {
  gap: 0.25rem;
  width: 100%;
  min-height: 1.6rem;
}
.note {
  max-width: 45%;
  text-align: right;
}
.outcomes {
  margin-left: 1.25rem;
}
</style>
