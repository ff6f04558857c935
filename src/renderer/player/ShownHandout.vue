<script setup lang="ts">
import { computed, h, onMounted, onUnmounted, useTemplateRef, type VNodeChild } from 'vue'
import type { Handout } from '@shared/player/playerView'
import type { ProseElement } from '@shared/prose/tree'
import MarkdownText from '../widgets/prose/MarkdownText.vue'

/** In the screen's own em, largest first. What is too long for the last scrolls. */
const SIZES = [2, 1.8, 1.6, 1.45, 1.3, 1.15, 1, 0.9, 0.8]

const { handout } = defineProps<{ handout: Handout }>()
const addresses = computed(() => new Map(handout.pictures))
const words = useTemplateRef('words')

function drawLive({ link }: ProseElement): VNodeChild {
  const src = link?.embed && addresses.value.get(link.target)
  return src ? h('img', { src, alt: 'A picture', onLoad: fit }) : undefined
}

function fit(): void {
  const box = words.value
  if (!box) return
  for (const size of SIZES) {
    box.style.fontSize = `${size}em`
    if (box.scrollHeight <= box.clientHeight) return
  }
}

const resizing = new ResizeObserver(fit)
onMounted(() => {
  if (words.value) resizing.observe(words.value)
  void document.fonts.ready.then(fit)
})
onUnmounted(() => resizing.disconnect())
</script>

<!-- A page, a picture or a recap, as large as will fit. -->
<template>
  <article class="handout" aria-label="Shown by the DM">
    <h1 v-if="handout.title">{{ handout.title }}</h1>
    <div class="body">
      <img
        v-if="handout.portrait"
        class="portrait"
        :src="handout.portrait"
        :alt="handout.title || 'A picture'"
      />
      <div
        v-if="handout.text"
        ref="words"
        class="words"
        role="region"
        :aria-label="handout.title"
        tabindex="0"
      >
        <MarkdownText :text="handout.text" :draw-live />
      </div>
    </div>
  </article>
</template>

<style scoped>
.handout {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.8em;
  min-height: 0;
  padding: 0 1em 0.8em;
}
h1 {
  padding-bottom: 0.2em;
  border-bottom: 0.06em double var(--line-strong);
  font-size: 2.4em;
  text-align: center;
  overflow-wrap: anywhere;
}
.body {
  display: flex;
  flex: 1;
  gap: 1.4em;
  min-height: 0;
}
.portrait {
  flex: 2;
  min-width: 0;
  object-fit: contain;
}
.portrait:not(:only-child) {
  object-position: top;
}
.words {
  flex: 3;
  min-width: 0;
  overflow: auto;
  line-height: 1.35;
}
.words :deep(.prose) {
  max-width: 42em;
  margin-inline: auto;
}
.words :deep(.prose > :not(:first-child)) {
  margin-top: 0.6em;
}
.words :deep(:is(ul, ol)) {
  padding-left: 1.4em;
}
.words :deep(.task > input) {
  width: 0.8em;
  height: 0.8em;
  margin: 0.3em 0.1em 0 0;
  font-size: inherit;
}
.words :deep(img) {
  display: block;
  max-height: 12em;
  margin-inline: auto;
}
</style>
