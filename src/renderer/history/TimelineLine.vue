<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed } from 'vue'
import { correctionLine } from '@shared/history/entryWords'
import type { Entry } from '@shared/history/history'
import EntryLine from '../widgets/EntryLine.vue'
import { withLinksAsWords } from '@shared/prose/written'

const props = defineProps<{ entry: Entry; brief?: boolean }>()
const isVoid = computed(() => props.entry.correction?.facts === null)
const opening = computed(() =>
  withLinksAsWords(props.entry.detail?.text?.slice(0, 1000) ?? '')
    .slice(0, 300)
    .replace(/[#*_>`|]+/g, '')
    .trim()
)
</script>

<!-- An entry with the DM's marks on it. -->
<template>
  <span class="marked">
    <span class="grow">
      <slot
        ><EntryLine
          :entry
          :struck="isVoid ? 'void' : undefined"
          :class="{ session: entry.kind === 'session' }"
      /></slot>
      <span v-if="!isVoid && correctionLine(entry)" class="small corrected">{{ correctionLine(entry) }}</span>
      <template v-if="!brief">
        <span v-if="opening && !entry.undone && !isVoid" class="small muted two-lines">{{ opening }}</span>
        <i v-if="entry.note" class="small two-lines">{{ withLinksAsWords(entry.note) }}</i>
      </template>
    </span>
    <Star v-if="entry.starred" class="star" role="img" aria-label="Starred" />
  </span>
</template>

<style scoped>
.marked {
  display: flex;
  flex: 1;
  gap: 0.5rem;
  min-width: 0;
}
.session {
  font: 700 var(--medium)/1.3 var(--font-heading);
  font-variant-numeric: lining-nums;
}
.corrected {
  display: block;
  color: var(--warning);
}
.star {
  margin-top: 0.15rem;
  color: var(--warning);
  fill: currentColor;
}
</style>
