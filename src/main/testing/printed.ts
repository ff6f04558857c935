import { resolve } from 'node:path'
import { renderPdf } from '../print/renderPdf'
import { readPdf } from './readPdf'

export const MM = 72 / 25.4

export const pdfOptions = {
  resourcesDir: resolve(import.meta.dirname, '../../../resources'),
  revised: new Date(2031, 4, 28)
}

/** A document made into a real PDF and read back. */
export async function printed(document, settings = {}) {
  const pdf = await renderPdf(document, { ...pdfOptions, settings })
  return { ...pdf, ...(await readPdf(pdf.bytes)) }
}
