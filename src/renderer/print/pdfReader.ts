import { getDocument, type PDFDocumentLoadingTask, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.mjs'
import ReaderWorker from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?worker'

let worker: PDFWorker | undefined

/** Reads in a worker that is bundled with the app. The fonts are in the PDF, so nothing is fetched. */
export function openPdf(base64: string): PDFDocumentLoadingTask {
  worker ??= PDFWorker.create({ port: new ReaderWorker() })
  const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
  return getDocument({ data, worker, useWasm: false, useSystemFonts: false })
}
