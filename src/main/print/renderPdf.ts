import { buffer } from 'node:stream/consumers'
import { setImmediate } from 'node:timers/promises'
import { type PrintSettings, printSettingsSchema, SMALLEST_READABLE_TYPE } from '@shared/print'
import { counted } from '@shared/words'
import type { PrintDocument } from './document'
import { draw, pageName } from './layout/draw'
import { contentsPages, footer } from './layout/furniture'
import { moved } from './layout/marks'
import { sheetOf } from './layout/paper'
import { type SetSection, setSection } from './layout/section'
import { TypeCase } from './layout/typeCase'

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

function warningsFor(sections: readonly SetSection[], missing: string[], settings: PrintSettings): string[] {
  const warnings = sections.flatMap(({ title, pages }) => {
    let smallest = Infinity
    for (const { marks } of pages) {
      for (const mark of marks) if (mark.kind === 'text') smallest = Math.min(smallest, mark.size)
    }
    if (smallest < SMALLEST_READABLE_TYPE) {
      const size = Math.floor(smallest * 100) / 100
      return `“${title}” has ${size} pt type. Below ${SMALLEST_READABLE_TYPE} pt, print is hard to read.`
    }
    const unfitted = settings.typeSize === 'fit' && pages.length > 1
    return unfitted ? `“${title}” is too long for one page, and takes ${pages.length}.` : []
  })
  if (missing.length === 0) return warnings
  const shown = missing.slice(0, MISSING_SHOWN).join(' ') + (missing.length > MISSING_SHOWN ? ' …' : '')
  return [...warnings, `The fonts lack ${counted(missing.length, 'character')}, printed as □: ${shown}`]
}

export async function renderPdf(document: PrintDocument, options: PdfOptions): Promise<Pdf> {
  const settings = printSettingsSchema.parse(options.settings ?? {})
  const sheet = sheetOf(settings, document.landscape)
  const type = await TypeCase.open(options.resourcesDir, sheet.paper, document.title)
  const pause = pauser(options.job?.signal)

  const sections: SetSection[] = []
  for (const section of document.sections) {
    sections.push(await setSection(type, section, sheet, settings, pause))
  }
  if (document.contents) {
    const pages = contentsPages(type, sheet, { title: document.title, ...document.contents }, sections)
    sections.unshift({ title: 'Contents', pages })
  }

  const { pdf } = type
  const total = sections.reduce((count, { pages }) => count + pages.length, 0)
  const revised = options.revised.toLocaleDateString('en-GB', { dateStyle: 'long' })
  let index = 0
  for (const { title, pages } of sections) {
    let bookmark: PDFKit.PDFOutline | undefined
    for (const page of pages) {
      if (index > 0) pdf.addPage()
      pdf.addNamedDestination(pageName(index))
      bookmark ??= pdf.outline.addItem(title)
      for (const heading of page.listed) bookmark.addItem(heading)
      const { x, y } = sheet.origin(index)
      const running = document.contents ? `${document.title} · ${title}` : title
      const foot = footer(type, sheet, running, `Revised ${revised} · Page ${++index} of ${total}`)
      draw(pdf, moved([...page.marks, ...foot], x, y), settings.ink)
      options.job?.progress(index, total)
      await pause()
    }
  }
  pdf.end()
  const warnings = warningsFor(sections, [...type.missing], settings)
  return { bytes: await buffer(pdf), pages: total, warnings }
}
