import type { PDFPageProxy } from 'pdfjs-dist'
import { drawPage, openPdf } from './pdfReader'

/** Dots to the inch. Every page is in memory while it prints, so a long document has fewer. */
const [FINE, COARSE] = [300, 150]
const MOST_FINE_PAGES = 30

export interface PrinterPages {
  landscape: boolean
  remove(): void
}

/** Each picture fills its sheet, and shrinks to fit if the DM picks other paper in the dialog. */
const styleFor = (width: number, height: number) => `
  @page { size: ${width}pt ${height}pt; margin: 0 }
  #printer-pages { display: none }
  @media print {
    :root, body { background: white; color-scheme: light }
    body > :not(#printer-pages) { display: none }
    #printer-pages { display: block; height: 100% }
    #printer-pages img { display: block; width: 100%; height: 100%; object-fit: contain; break-inside: avoid }
  }`

async function pictureOf(page: PDFPageProxy, dotsPerInch: number): Promise<HTMLImageElement> {
  const canvas = await drawPage(page, dotsPerInch / 72, 'print')
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  // Frees its pixels now, and not when memory runs short.
  canvas.width = 0
  const picture = new Image()
  await new Promise((resolve, reject) => {
    const fail = () => reject(new Error('A page could not be drawn. Save the PDF and print that.'))
    if (blob) Object.assign(picture, { onload: resolve, onerror: fail, src: URL.createObjectURL(blob) })
    else fail()
  })
  return picture
}

/**
 * Makes a PDF's pages all that this window prints, until they are removed. They are pictures, since a browser
 * may download a PDF in a frame, and Electron may print it blank. Null if `goOn` says to stop.
 */
export async function layOutForPrinter(
  base64: string,
  goOn: (progress: number) => boolean
): Promise<PrinterPages | null> {
  const holder = Object.assign(document.createElement('div'), { id: 'printer-pages' })
  function remove(): void {
    for (const { src } of holder.querySelectorAll('img')) URL.revokeObjectURL(src)
    holder.remove()
  }
  const loading = openPdf(base64)
  try {
    const pdf = await loading.promise
    const dotsPerInch = pdf.numPages > MOST_FINE_PAGES ? COARSE : FINE
    for (let number = 1; number <= pdf.numPages; number++) {
      holder.append(await pictureOf(await pdf.getPage(number), dotsPerInch))
      if (!goOn(number / pdf.numPages)) return null
    }
    const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 })
    holder.append(Object.assign(document.createElement('style'), { textContent: styleFor(width, height) }))
    document.body.append(holder)
    return { landscape: width > height, remove }
  } finally {
    if (!holder.isConnected) remove()
    void loading.destroy()
  }
}
