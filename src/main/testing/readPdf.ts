import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'

export interface PdfItem {
  text: string
  size: number
  /** In points from the top left of the page. */
  left: number
  right: number
  top: number
  bottom: number
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim()

/** A PDF as a reader finds it. `text` is in reading order, with one space wherever there is any white space. */
export async function readPdf(bytes: Uint8Array) {
  const loading = getDocument({ data: new Uint8Array(bytes), verbosity: 0 })
  const pdf = await loading.promise
  const pages = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const { width, height } = page.getViewport({ scale: 1 })
    const found = (await page.getTextContent({ disableNormalization: true })).items.filter(
      (item) => 'str' in item
    )
    const items: PdfItem[] = found
      .filter((item) => item.str.trim())
      .map(({ str, width, transform: [size, , , , left, baseline] }) => ({
        text: str,
        size,
        left,
        right: left + width,
        top: height - baseline - size * 0.75,
        bottom: height - baseline + size * 0.25
      }))
    const text = oneLine(found.map((item) => item.str + (item.hasEOL ? ' ' : '')).join(''))
    pages.push({ width, height, items, text })
  }
  await loading.destroy()
  return { pages, text: pages.map((page) => page.text).join(' ') }
}

/** The text that comes closer than `margin` points to an edge of its page. */
export function outsideMargins({ pages }: Awaited<ReturnType<typeof readPdf>>, margin: number): PdfItem[] {
  return pages.flatMap(({ items, width, height }) =>
    items.filter(
      (item) => Math.min(item.left, item.top, width - item.right, height - item.bottom) < margin - 0.1
    )
  )
}
