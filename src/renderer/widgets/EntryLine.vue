<script setup lang="ts">
import { computed } from 'vue'
import type { Entry } from '@shared/history/history'
import AppBadge from '../ui/AppBadge.vue'
import { withLinksAsWords } from '@shared/prose/written'

const props = defineProps<{
  entry: Entry
  /** Strikes it through, with this word after it. An undone entry needs no telling. */
  struck?: string
}>()

const sentence = computed(() => withLinksAsWords(props.entry.summary))
const mark = computed(() =>
  props.entry.undone ? 'undone' : (props.struck ?? (props.entry.correction?.facts === null && 'void'))
)
/** What a correction has put in place of the damage, and whether it has overturned the badge. */
const amended = computed(() => {
  const { correction, damage, result = null } = props.entry
  const facts = correction?.facts
  return {
    damage: facts && facts.damage !== damage ? facts.damage : null,
    result: !!facts && facts.result !== result
  }
})
/** The sentence in pieces, every second one a name or the damage. */
const pieces = computed(() => {
  const { actor, target, damage } = props.entry
  const names = [actor?.name, target?.name]
    .filter((name) => name !== undefined)
    .sort((a, b) => b.length - a.length)
  const marks = names.map((name) =>
    name.replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`)
  )
  if (damage) marks.push(`(?<= for | takes )${damage}\\b`)
  return marks.length > 0 ? sentence.value.split(new RegExp(`(${marks.join('|')})`, 'u')) : [sentence.value]
})
</script>

<template>
  <span v-if="mark" class="line muted"
    ><s>{{ sentence }}</s> {{ mark }}</span
  >
  <span v-else class="line">
    <AppBadge
      v-if="entry.detail?.badge && !amended.result"
      class="mark"
      :tone="entry.result === 'fumble' ? 'warning' : entry.result === 'critical' ? 'danger' : 'info'"
    >
      {{ entry.detail.badge }}
    </AppBadge>
    <template v-for="(piece, index) in pieces" :key="index">
      <span v-if="index % 2 === 0">{{ piece }}</span>
      <span v-else-if="amended.damage !== null && piece === String(entry.damage)"
        ><s class="muted">{{ piece }}</s> <b>{{ amended.damage }}</b></span
      >
      <b v-else>{{ piece }}</b>
    </template>
    <span v-if="entry.detail?.footnote" class="line small muted">{{ entry.detail.footnote }}</span>
  </span>
</template>

<style scoped>
.line {
  display: block;
  min-width: 0;
}
/* A name in Hebrew or Arabic must not draw the words beside it into its own order. */
b {
  unicode-bidi: isolate;
}
.mark {
  margin-right: 0.3rem;
}
</style>
