import {
  getDocument,
  type PDFDocumentLoadingTask,
  type PDFPageProxy,
  PDFWorker
} from 'pdfjs-dist/legacy/build/pdf.mjs'
import ReaderWorker from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?worker'

let worker: PDFWorker | undefined

/** Reads in a worker that is bundled with the app. The fonts are in the PDF, so nothing is fetched. */
export function openPdf(base64: string): PDFDocumentLoadingTask {
  worker ??= PDFWorker.create({ port: new ReaderWorker() })
  const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
  return getDocument({ data, worker, useWasm: false, useSystemFonts: false })
}

/** A page on a canvas of its own, at so many pixels to the point. */
export async function drawPage(
  page: PDFPageProxy,
  scale: number,
  intent: 'display' | 'print' = 'display'
): Promise<HTMLCanvasElement> {
  const viewport = page.getViewport({ scale })
  const size = { width: Math.round(viewport.width), height: Math.round(viewport.height) }
  const canvas = Object.assign(document.createElement('canvas'), size)
  await page.render({ canvas, viewport, intent }).promise
  return canvas
}
