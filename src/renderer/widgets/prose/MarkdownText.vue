<script setup lang="ts">
import { computed, h, type VNodeChild } from 'vue'
import { type ProseElement, type ProseNode, readProse, wordsIn } from '@shared/prose/tree'
import { SECRET_CALLOUT } from '@shared/prose/secrets'
import { headingKey } from '@shared/prose/parts'

const props = defineProps<{
  text: string
  /** Draws a link or dice. Otherwise they are words. */
  drawLive?: (node: ProseElement) => VNodeChild
  /** With it, tasks can be ticked. */
  onTask?: (line: number, done: boolean) => void
}>()
const tree = computed(() => readProse(props.text))
const WARNINGS = /^(?:warning|caution|attention|danger|error|failure|bug)$/

function callout(
  { type, fold }: NonNullable<ProseElement['callout']>,
  [title, ...body]: ProseNode[]
): VNodeChild {
  const secret = SECRET_CALLOUT.test(type)
  const tone = secret ? 'tone-danger' : WARNINGS.test(type) ? 'tone-warning' : 'tone-info'
  const words = typeof title === 'object' ? title.children.map(drawn) : []
  const heading = h(fold ? 'summary' : 'p', [
    words,
    secret && h('span', { class: 'small' }, ' · not for the players')
  ])
  return h(fold ? 'details' : 'div', { class: ['callout', tone], open: fold === '+' || undefined }, [
    heading,
    body.map(drawn)
  ])
}

function task({ done, line }: NonNullable<ProseElement['task']>, children: ProseNode[]): VNodeChild {
  const { onTask } = props
  const label = wordsIn(children).slice(0, 100) || 'Task'
  const box = {
    type: 'checkbox',
    checked: done,
    disabled: !onTask,
    'aria-label': label,
    onChange: () => onTask?.(line, !done)
  }
  return h('li', { class: ['task', { done }] }, [h('input', box), h('div', children.map(drawn))])
}

function drawn(node: ProseNode): VNodeChild {
  if (typeof node === 'string') return node
  const { tag, start, children } = node
  if (tag === 'link' || tag === 'dice') return props.drawLive?.(node) ?? wordsIn(children)
  if (tag === 'comment')
    return h(
      'span',
      { class: 'comment', title: 'A comment, which the players never see' },
      children.map(drawn)
    )
  if (node.callout) return callout(node.callout, children)
  if (node.task) return task(node.task, children)
  // The DM's headings stay out of the screen's own outline.
  if (/^h\d$/.test(tag))
    return h(
      'p',
      { class: `heading ${tag}`, 'data-heading': headingKey(wordsIn(children)) },
      children.map(drawn)
    )
  return h(tag, { ol: { start }, table: { class: 'table' } }[tag], children.map(drawn))
}
const Prose = () => tree.value.map(drawn)
</script>

<!-- A DM's Markdown. Nothing in it is fetched or run. -->
<template>
  <div class="prose"><Prose /></div>
</template>

<style scoped>
.prose {
  min-width: 0;
  overflow-wrap: anywhere;
}
.prose :deep(:is(p, ul, ol, blockquote, pre, table, .callout):not(:first-child)) {
  margin-top: 0.5rem;
}
.prose :deep(.heading) {
  font: 700 1.05em/1.25 var(--font-heading);
}
.prose :deep(p.heading:not(:first-child)) {
  margin-top: 0.9rem;
}
.prose :deep(:is(.h1, .h2)) {
  font-size: 1.2em;
}
.prose :deep(.callout) {
  display: flow-root;
  padding: 0.5rem 0.75rem;
  border-left: 3px solid var(--tone);
  border-radius: var(--radius);
  background: var(--wash);
}
.prose :deep(.callout > :first-child) {
  color: var(--tone);
}
.prose :deep(.table thead th) {
  font-size: 0.85em;
}
.prose :deep(summary) {
  cursor: pointer;
}
.prose :deep(.comment) {
  background: var(--danger-wash);
  font-style: italic;
}
.prose :deep(mark) {
  background: var(--warning-wash);
  color: inherit;
}
.prose :deep(.task) {
  display: flex;
  align-items: flex-start;
  gap: 0.5rem;
  margin-left: -1.4rem;
}
.prose :deep(.task > input) {
  flex: none;
  margin-top: 0.25em;
}
.prose :deep(.done) {
  color: var(--muted);
}
.prose :deep(img) {
  max-width: 100%;
  border-radius: var(--radius);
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
