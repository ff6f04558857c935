import type { PrintSettings } from '@shared/print/print'
import type { Mark, Tone } from './marks'
import { featuresOf } from './fonts'
import { drawImage } from './pictures'

const INKS: Record<PrintSettings['ink'], Partial<Record<Tone, string>>> = {
  colour: {
    text: '#1f1b18',
    muted: '#5c534b',
    accent: '#7d1f1a',
    header: '#7d1f1a',
    headerText: '#ffffff',
    stripe: '#f6efe2',
    rule: '#cfc3b0'
  },
  saving: { text: '#000000', muted: '#444444', accent: '#000000', headerText: '#000000', rule: '#999999' }
}

export const pageName = (page: number) => `page-${page + 1}`

export function draw(pdf: PDFKit.PDFDocument, marks: readonly Mark[], ink: PrintSettings['ink']): void {
  const colours = INKS[ink]
  for (const mark of marks) {
    const { x, y } = mark
    if (mark.kind === 'text') {
      pdf.font(mark.face, mark.size).fillColor(colours[mark.tone] ?? 'black')
      pdf.text(mark.text, x, y, { lineBreak: false, baseline: 'alphabetic', features: featuresOf(mark.face) })
    } else if (mark.kind === 'fill') {
      const colour = colours[mark.tone]
      if (colour) pdf.rect(x, y, mark.width, mark.height).fill(colour)
    } else if (mark.kind === 'box') {
      const { side } = mark
      pdf.rect(x, y, side, side)
      if (mark.crossed) {
        pdf.moveTo(x, y).lineTo(x + side, y + side)
        pdf.moveTo(x + side, y).lineTo(x, y + side)
      }
      pdf.lineWidth(0.5).stroke(colours.muted)
    } else if (mark.kind === 'picture') {
      drawImage(pdf, mark)
    } else {
      pdf.goTo(x, y, mark.width, mark.height, pageName(mark.page))
    }
  }
}
