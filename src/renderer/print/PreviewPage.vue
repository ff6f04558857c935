<script setup lang="ts">
import type { PDFDocumentProxy } from 'pdfjs-dist'
import { ref, useTemplateRef, watch } from 'vue'
import { drawPage } from './pdfReader'

const props = defineProps<{ pdf: PDFDocumentProxy; number: number; width: number }>()
const canvas = useTemplateRef('canvas')
const drawn = ref(false)

const sized = (target: HTMLCanvasElement, width: number, height: number) =>
  Object.assign(target, { width: Math.round(width), height: Math.round(height) })

watch(
  [() => props.pdf, () => props.width, canvas],
  async ([pdf, width, shown], _, onCleanup) => {
    if (!shown) return
    let wanted = true
    onCleanup(() => (wanted = false))
    try {
      const page = await pdf.getPage(props.number)
      // Drawn out of sight, so that the old page stays until the new one is whole, and on an ordinary
      // screen at twice the size, since small type loses strokes when it is drawn one to one.
      const excess = devicePixelRatio < 2 ? 2 : 1
      const scale = (width * devicePixelRatio * excess) / page.getViewport({ scale: 1 }).width
      const spare = await drawPage(page, scale)
      const context = wanted && sized(shown, spare.width / excess, spare.height / excess).getContext('2d')
      if (!context) return
      context.imageSmoothingQuality = 'high'
      context.drawImage(spare, 0, 0, shown.width, shown.height)
      drawn.value = true
    } catch (error) {
      // A PDF that has been replaced is closed under whatever was still being drawn from it.
      if (wanted && !pdf.loadingTask.destroyed) throw error
    }
  },
  { immediate: true }
)
</script>

<template>
  <canvas
    ref="canvas"
    :class="{ waiting: !drawn }"
    role="img"
    :aria-label="`Page ${number} of ${pdf.numPages}`"
  />
</template>

<style scoped>
/* Faint lines of type, so that a page still being drawn is not taken for a blank one. */
canvas.waiting {
  background: repeating-linear-gradient(#0000 0 0.6rem, #0001 0.6rem 0.9rem) center / 82% 86% no-repeat;
}
</style>
