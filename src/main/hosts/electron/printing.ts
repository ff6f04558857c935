import type { BrowserWindow } from 'electron'
import { Refusal } from '@shared/errors'
import type { PrinterPaper } from '@shared/print/print'

const PAGE_SIZES = { a4: 'A4', letter: 'Letter', a5: 'A5' } as const

/** The page's own `print()` would do, but Electron's dialog then takes no paper or orientation from it. */
export function printWindow(
  window: BrowserWindow | undefined,
  { paper, landscape }: PrinterPaper
): Promise<void> {
  return new Promise((resolve, reject) => {
    if (!window) return reject(new Refusal('cancelled', 'The window has closed.'))
    // The pages have margins of their own.
    const options = { pageSize: PAGE_SIZES[paper], landscape, margins: { marginType: 'none' } } as const
    window.webContents.print(options, (printed, reason) => {
      if (printed || /cancel/i.test(reason)) resolve()
      else reject(new Refusal('refused', `That was not printed (${reason}). Save the PDF and print that.`))
    })
  })
}
