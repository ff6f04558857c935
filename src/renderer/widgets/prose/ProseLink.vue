<script setup lang="ts">
import { Dices, Swords } from '@lucide/vue'
import { HoverCardContent, HoverCardPortal, HoverCardRoot, HoverCardTrigger } from 'reka-ui'
import { ref, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { Answers } from '@shared/dice/questions'
import { type Link, PICTURE_NAME } from '@shared/prose/links'
import { headingKey } from '@shared/prose/parts'
import type { Destination } from '@shared/world/pages'
import { attempt } from '../../api/attempt'
import { addressOf, goTo, unwrittenAddress } from './destinations'
import ProseExcerpt from './ProseExcerpt.vue'
import ProsePicture from './ProsePicture.vue'

const LONGEST_PREVIEW = 1500

const props = defineProps<{ destination: Destination | null; link: Link; words: string; previews: boolean }>()
const router = useRouter()
const within = useTemplateRef('within')
const rolled = ref('')
const previewing = ref(false)
// A key may open a dialog, over which the preview would stay.
watch(
  previewing,
  (open) =>
    open &&
    window.addEventListener('keydown', ({ key }) => key !== 'Tab' && (previewing.value = false), {
      once: true
    })
)

async function rollOn(key: string): Promise<void> {
  let answers: Answers = {}
  for (;;) {
    const roll = await attempt('chart.roll', { key, answers })
    if (!roll?.pending)
      return void (rolled.value = roll
        ? roll.readings.map(({ roll, text }) => `${roll}: ${text}`).join(' → ') || 'No row covers the roll.'
        : '')
    answers = { ...roll.answers, [roll.pending.key]: 'roll' }
  }
}

function follow(event: MouseEvent, destination: Destination): unknown {
  // With a modifier the browser opens the address by itself.
  if (event.ctrlKey || event.metaKey || event.shiftKey) return
  event.preventDefault()
  if (destination.kind === 'picture') return
  return destination.kind === 'chart' ? rollOn(destination.key) : goTo(router, destination, props.link.part)
}

function toHeading(): void {
  const heading = `[data-heading="${headingKey(props.link.part)}"]`
  within.value?.closest('.prose')?.querySelector(heading)?.scrollIntoView()
}
</script>

<template>
  <span>
    <HoverCardRoot v-if="destination" v-model:open="previewing" :open-delay="450" :close-delay="150">
      <HoverCardTrigger
        class="link"
        :href="`#${addressOf(destination, link.part)}`"
        @click="follow($event, destination)"
        ><Dices v-if="destination.kind === 'chart'" aria-hidden="true" /><Swords
          v-else-if="destination.kind === 'fight'"
          aria-hidden="true"
        />{{ words }}</HoverCardTrigger
      >
      <HoverCardPortal v-if="previews">
        <HoverCardContent class="floating link-preview" align="start" :collision-padding="8">
          <ProsePicture v-if="destination.kind === 'picture'" :destination />
          <ProseExcerpt v-else :destination :part="link.part" :depth="2" :longest="LONGEST_PREVIEW" />
        </HoverCardContent>
      </HoverCardPortal>
    </HoverCardRoot>
    <button v-else-if="!link.target" ref="within" type="button" class="link" @click="toHeading">
      {{ words }}
    </button>
    <span v-else-if="PICTURE_NAME.test(link.target)" class="muted"
      >[{{ link.target }} is not in the campaign]</span
    >
    <RouterLink v-else class="unwritten" title="Not written yet" :to="unwrittenAddress(link.target)">{{
      words
    }}</RouterLink>
    <output v-if="rolled" class="rolled">{{ rolled }}</output>
  </span>
</template>

<style>
.floating.link-preview {
  width: 24rem;
  max-height: min(20rem, var(--reka-popper-available-height));
}
.link-preview img {
  max-width: 100%;
}
.prose .rolled {
  margin-left: 0.3em;
  padding: 0 0.35em;
  border-radius: var(--radius);
  background: var(--good-wash);
  color: var(--good);
  font-weight: 600;
}
.prose :is(a, button) > svg {
  display: inline;
  width: 0.95em;
  height: 0.95em;
  margin-right: 0.15em;
  vertical-align: -0.12em;
}
</style>

<style scoped>
.unwritten {
  color: var(--muted);
  text-decoration: underline dashed;
}
</style>
