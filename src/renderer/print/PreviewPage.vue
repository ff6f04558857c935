<script setup lang="ts">
import type { PDFDocumentProxy } from 'pdfjs-dist'
import { useTemplateRef, watch } from 'vue'

const props = defineProps<{ pdf: PDFDocumentProxy; number: number; width: number }>()
const canvas = useTemplateRef('canvas')

watch(
  [() => props.pdf, () => props.width, canvas],
  async ([pdf, width, shown], _, onCleanup) => {
    if (!shown) return
    let wanted = true
    onCleanup(() => (wanted = false))
    try {
      const page = await pdf.getPage(props.number)
      // Twice the pixels on an ordinary screen, since small type is drawn poorly at one to one.
      const scale = (width * Math.max(2, devicePixelRatio)) / page.getViewport({ scale: 1 }).width
      const viewport = page.getViewport({ scale })
      const size = { width: Math.round(viewport.width), height: Math.round(viewport.height) }
      // Drawn out of sight, so that the old page stays until the new one is whole.
      const spare = Object.assign(document.createElement('canvas'), size)
      await page.render({ canvas: spare, viewport }).promise
      if (wanted) Object.assign(shown, size).getContext('2d')?.drawImage(spare, 0, 0)
    } catch (error) {
      // A PDF that has been replaced is closed under whatever was still being drawn from it.
      if (wanted && !pdf.loadingTask.destroyed) throw error
    }
  },
  { immediate: true }
)
</script>

<template>
  <canvas ref="canvas" role="img" :aria-label="`Page ${number} of ${pdf.numPages}`" />
</template>
