<script setup lang="ts">
import { computed, h, type VNodeChild } from 'vue'
import { type ProseNode, readProse } from '@shared/prose'

const props = defineProps<{ text: string }>()
const tree = computed(() => readProse(props.text))

function drawn(node: ProseNode): VNodeChild {
  if (typeof node === 'string') return node
  const { tag, start, children } = node
  // The DM's headings stay out of the screen's own outline.
  if (/^h\d$/.test(tag)) return h('p', { class: `heading ${tag}` }, children.map(drawn))
  return h(tag, { ol: { start }, table: { class: 'table' } }[tag], children.map(drawn))
}
const Prose = () => tree.value.map(drawn)
</script>

<!-- A DM's Markdown. Nothing in it is loaded, run or followed. -->
<template>
  <div class="prose"><Prose /></div>
</template>

<style scoped>
.prose {
  min-width: 0;
  overflow-wrap: anywhere;
}
.prose :deep(:is(p, ul, ol, blockquote, pre, table):not(:first-child)) {
  margin-top: 0.5rem;
}
.prose :deep(.heading) {
  font: 700 1rem/1.25 var(--font-heading);
}
.prose :deep(:is(.h1, .h2)) {
  font-size: 1.15rem;
}
.prose :deep(:is(ul, ol)) {
  padding-left: 1.4rem;
}
.prose :deep(blockquote) {
  margin: 0;
  padding-left: 0.75rem;
  border-left: 3px solid var(--line);
  font-style: italic;
}
.prose :deep(pre) {
  margin: 0;
  padding: 0.5rem;
  border-radius: var(--radius);
  background: var(--surface-sunken);
  white-space: pre-wrap;
}
.prose :deep(hr) {
  border: 0;
  border-top: 1px solid var(--line);
}
</style>
