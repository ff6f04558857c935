import { buffer } from 'node:stream/consumers'
import { setImmediate } from 'node:timers/promises'
import { type PrintSettings, printSettingsSchema, SMALLEST_READABLE_TYPE } from '@shared/print/print'
import { counted, listed } from '@shared/words'
import type { PrintDocument } from './document'
import { draw, pageName } from './layout/draw'
import { contentsPages, footer } from './layout/footerAndContents'
import { moved } from './layout/marks'
import { sheetOf } from './layout/paper'
import type { SetPages } from './layout/section'
import { setSections } from './layout/sharing'
import { Fonts } from './layout/fonts'

export interface PdfOptions {
  resourcesDir: string
  /** The revision date in the footer. */
  revised: Date
  settings?: Partial<PrintSettings>
  job?: { signal: AbortSignal; progress(done: number, total: number): void }
}

export interface Pdf {
  bytes: Uint8Array
  pages: number
  warnings: string[]
}

const LONGEST_BUSY_MS = 30
const MISSING_SHOWN = 12
const SECTIONS_NAMED = 3

/** Awaited often during long work, so that other commands are answered and a cancellation is heard. */
function pauser(signal?: AbortSignal): () => Promise<void> {
  let since = performance.now()
  return async () => {
    if (performance.now() - since > LONGEST_BUSY_MS) {
      await setImmediate()
      since = performance.now()
    }
    signal?.throwIfAborted()
  }
}

function smallestType({ pages }: SetPages): number {
  let smallest = Infinity
  for (const { marks } of pages) {
    for (const mark of marks) if (mark.kind === 'text') smallest = Math.min(smallest, mark.size)
  }
  return smallest
}

/** One of each kind at most, however many charts it concerns. */
function warningsFor(body: readonly SetPages[], missing: string[], settings: PrintSettings): string[] {
  const named = (parts: SetPages[]) => {
    const some = parts.flatMap(({ sections }) => sections)
    const names = some.slice(0, SECTIONS_NAMED).map(({ title }) => `“${title}”`)
    return listed(some.length > SECTIONS_NAMED ? [...names, `${some.length - SECTIONS_NAMED} more`] : names)
  }
  const tiny = body.filter((part) => smallestType(part) < SMALLEST_READABLE_TYPE)
  const size = Math.floor(Math.min(...tiny.map(smallestType)) * 100) / 100
  const unfitted = settings.typeSize === 'fit' ? body.filter(({ pages }) => pages.length > 1) : []
  const shown = missing.slice(0, MISSING_SHOWN).join(' ') + (missing.length > MISSING_SHOWN ? ' …' : '')
  return [
    tiny.length > 0 &&
      `Type is as small as ${size} pt in ${named(tiny)}. Below ${SMALLEST_READABLE_TYPE} pt, print is hard to read.`,
    unfitted.length > 0 && `Too long for one page at any size: ${named(unfitted)}.`,
    missing.length > 0 && `The fonts lack ${counted(missing.length, 'character')}, printed as □: ${shown}`
  ].filter((warning) => warning !== false)
}

export async function renderPdf(document: PrintDocument, options: PdfOptions): Promise<Pdf> {
  const settings = printSettingsSchema.parse(options.settings ?? {})
  const sheet = sheetOf(settings, document.landscape)
  const fonts = await Fonts.open(options.resourcesDir, sheet.paper, document.title)
  const pause = pauser(options.job?.signal)

  const body = await setSections({ fonts, sheet, settings, pause }, document.sections)
  const contents =
    document.contents && contentsPages(fonts, sheet, { title: document.title, ...document.contents }, body)
  const parts: SetPages[] = contents
    ? [{ sections: [{ title: 'Contents' }], pages: contents }, ...body]
    : body

  const { pdf } = fonts
  const total = parts.reduce((count, { pages }) => count + pages.length, 0)
  const revised = options.revised.toLocaleDateString('en-GB', { dateStyle: 'long' })
  let index = 0
  for (const { sections, pages } of parts) {
    const titles = sections.map(({ title }) => title)
    const running = (document.contents ? [document.title, ...titles] : titles).join(' · ')
    const date = sections.some(({ undated }) => undated) ? '' : `Revised ${revised} · `
    let bookmark: PDFKit.PDFOutline | undefined
    for (const page of pages) {
      if (index > 0) pdf.addPage()
      pdf.addNamedDestination(pageName(index))
      if (!bookmark) for (const title of titles) bookmark = pdf.outline.addItem(title)
      for (const heading of page.listed) bookmark?.addItem(heading)
      const { x, y } = sheet.origin(index)
      const foot = footer(fonts, sheet, running, `${date}Page ${++index} of ${total}`)
      draw(pdf, moved([...page.marks, ...foot], x, y), settings.ink)
      options.job?.progress(index, total)
      await pause()
    }
  }
  pdf.end()
  const warnings = warningsFor(body, [...fonts.missing], settings)
  return { bytes: await buffer(pdf), pages: total, warnings }
}
