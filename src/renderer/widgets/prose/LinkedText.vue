<script setup lang="ts">
import { computed, getCurrentInstance, h, provide, shallowRef, type VNodeChild, watch } from 'vue'
import { LONGEST_TARGET } from '@shared/prose/links'
import { type ProseElement, type ProseNode, readProse, withTask, wordsIn } from '@shared/prose/tree'
import { MOST_LINKS_DRAWN } from '@shared/world/commands'
import type { Destination } from '@shared/world/pages'
import { useQuery } from '../../api/useQuery'
import MarkdownText from './MarkdownText.vue'
import { NESTED_TEXT, type NestedText } from './nestedText'
import ProseDice from './ProseDice.vue'
import ProseExcerpt from './ProseExcerpt.vue'
import ProseLink from './ProseLink.vue'
import ProsePicture from './ProsePicture.vue'

/** Embeds go this deep and are this many, which also ends one that holds itself. */
const [DEEPEST, MOST_EMBEDS] = [2, 20]

const {
  folder = '',
  depth = 0,
  ...props
} = defineProps<
  NestedText & {
    inHistory?: boolean
    /** With it, tasks can be ticked. */
    onChange?: (text: string) => unknown
  }
>()
provide(NESTED_TEXT, getCurrentInstance()?.type)

const linksIn = (nodes: ProseNode[]): NonNullable<ProseElement['link']>[] =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : (node.link ?? linksIn(node.children))))
const links = computed(() => linksIn(readProse(props.text)))
const targets = computed(() =>
  [...new Set(links.value.map(({ target }) => target.slice(0, LONGEST_TARGET)))].slice(0, MOST_LINKS_DRAWN)
)
const { data } = useQuery('world.resolve', () =>
  targets.value.length ? { targets: targets.value, folder, inHistory: props.inHistory } : null
)
const destinations = shallowRef(new Map<string, Destination | null>())
watch(
  data,
  (found = []) => (destinations.value = new Map(found.map(({ target, leadsTo }) => [target, leadsTo])))
)
const embedded = computed(() => {
  const pages = links.value.filter(
    ({ embed, target }) => embed && destinations.value.get(target)?.kind !== 'picture'
  )
  return new Set(
    pages.slice(0, depth < DEEPEST ? MOST_EMBEDS : 0).map(({ target, part }) => `${target}#${part}`)
  )
})

function drawLive({ link, children }: ProseElement): VNodeChild {
  const words = wordsIn(children)
  if (!link) return h(ProseDice, { key: words, dice: words })
  const destination = destinations.value.get(link.target)
  if (destination === undefined) return words
  const key = `${link.target}#${link.part}`
  if (destination?.kind === 'picture' && link.embed)
    return h(ProsePicture, { key, destination, label: link.label })
  if (destination && link.embed && embedded.value.has(key))
    return h(ProseExcerpt, { key, class: 'embed', destination, part: link.part, depth: depth + 1 })
  return h(ProseLink, { key, destination, link, words, previews: depth === 0 })
}
const onTask = computed(
  () =>
    props.onChange && ((line: number, done: boolean) => props.onChange?.(withTask(props.text, line, done)))
)
</script>

<!-- A DM's Markdown, with links that lead somewhere and dice that roll. -->
<template>
  <MarkdownText :text :draw-live :on-task />
</template>

<style scoped>
:deep(.embed) {
  margin: 0.5rem 0;
  padding: 0.5rem 0.75rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
</style>
