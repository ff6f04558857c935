<script setup lang="ts">
import { computed, onMounted, onScopeDispose, ref, useTemplateRef } from 'vue'
import PreviewPage from './PreviewPage.vue'
import type { Preview } from './usePreview'

const props = defineProps<{ preview: Preview; zoom: 'page' | 'width' }>()

const GAP = 16
const scroller = useTemplateRef('scroller')
const room = ref({ width: 0, height: 0 })
const scrolled = ref(0)

const observer = new ResizeObserver(([entry]) => entry && (room.value = entry.contentRect))
onMounted(() => scroller.value && observer.observe(scroller.value))
onScopeDispose(() => observer.disconnect())

const layout = computed(() => {
  const { aspect, pdf } = props.preview
  const usable = room.value.width - GAP
  const whole = props.zoom === 'page' ? (room.value.height - 2 * GAP) * aspect : usable
  // Pages give up a little of their size if that lets another stand beside them.
  const across = Math.max(1, Math.min(pdf.numPages, Math.floor(usable / (whole * 0.85 + GAP))))
  const width = Math.floor(Math.max(100, Math.min(whole, usable / across - GAP)))
  const height = Math.round(width / aspect)
  return { width, height, across, pitch: height + GAP }
})

/** Only the pages in view, and a row either side, are drawn. */
const near = computed(() => {
  const { width, height, across, pitch } = layout.value
  const first = Math.max(0, Math.floor(scrolled.value / pitch) - 1) * across
  const last = (Math.ceil((scrolled.value + room.value.height) / pitch) + 1) * across
  const inset = Math.round((room.value.width - across * (width + GAP) + GAP) / 2)
  return Array.from({ length: Math.min(last, props.preview.pdf.numPages) - first }, (_, offset) => {
    const index = first + offset
    const [left, top] = [inset + (index % across) * (width + GAP), GAP + Math.floor(index / across) * pitch]
    return {
      number: index + 1,
      style: { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }
    }
  })
})
const length = computed(
  () => GAP + Math.ceil(props.preview.pdf.numPages / layout.value.across) * layout.value.pitch
)
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    role="region"
    aria-label="Preview"
    tabindex="0"
    @scroll="scrolled = scroller?.scrollTop ?? 0"
  >
    <div v-if="room.width" class="pages" :style="{ height: `${length}px` }">
      <PreviewPage
        v-for="{ number, style } in near"
        :key="number"
        class="page"
        :pdf="preview.pdf"
        :number
        :width="layout.width"
        :style
      />
    </div>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  overflow: hidden scroll;
  outline-offset: -2px;
}
.pages {
  position: relative;
}
.page {
  position: absolute;
  /* Paper is white in either theme. */
  background: white;
  box-shadow: var(--shadow);
}
</style>
