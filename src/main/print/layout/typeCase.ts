import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Face } from '../document'

const FONT_FILES: Record<Face, string> = {
  regular: 'SourceSans3-Regular.ttf',
  bold: 'SourceSans3-SemiBold.ttf',
  italic: 'SourceSans3-Italic.ttf',
  display: 'Alegreya-Bold.ttf'
}
const MISSING_MARK = '□'

/** Alegreya's own figures are old-style, and "1.1" would read as "I.I". */
export const featuresOf = (face: Face): PDFKit.Mixins.OpenTypeFeatures[] | undefined =>
  face === 'display' ? ['lnum'] : undefined

/** The part of a PDFKit document's current font that its published types leave out. */
interface CurrentFont {
  _font: { font: { hasGlyphForCodePoint(codePoint: number): boolean } }
}

/** The fonts of one PDF: what they can print, and how wide it is. */
export class TypeCase {
  readonly missing = new Set<string>()
  private readonly widths = new Map<string, number>()

  private constructor(readonly pdf: PDFKit.PDFDocument) {}

  /** Opens a PDF whose first page is blank. It may read no file and fetch no address. */
  static async open(
    resourcesDir: string,
    page: { width: number; height: number },
    title: string
  ): Promise<TypeCase> {
    // Loaded on first use: it takes longer than the rest of start-up.
    const { default: pdfmake } = await import('pdfmake')
    pdfmake.setUrlAccessPolicy(() => false)
    pdfmake.setLocalAccessPolicy(() => false)
    const info = { title, creator: 'Critbook', producer: 'Critbook' }
    const pdf = await pdfmake
      .createPdf({ content: [], pageSize: page, info, language: 'en-GB', version: '1.7' })
      .getStream()
    for (const [face, file] of Object.entries(FONT_FILES)) {
      pdf.registerFont(face, await readFile(join(resourcesDir, 'fonts', file)))
    }
    return new TypeCase(pdf)
  }

  /** In ems. */
  width(text: string, face: Face): number {
    const key = `${face} ${text}`
    let width = this.widths.get(key)
    if (width === undefined) {
      width = this.pdf.font(face, 1).widthOfString(text, { features: featuresOf(face) })
      this.widths.set(key, width)
    }
    return width
  }

  /** The text as it can be printed. Characters that no font has are marked and noted. */
  printable(raw: string, wanted: Face): { text: string; face: Face } {
    const text = raw
      .normalize('NFC')
      .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[^\S\n\u00a0]|[^\P{Cc}\n]/gu, ' ')
    const unusual = /[^\n -~]/gu
    const fitsDisplay = () => (text.match(unusual) ?? []).every((character) => this.has(character, 'display'))
    const face = wanted === 'display' && !fitsDisplay() ? 'bold' : wanted
    const marked = text.replace(unusual, (character) => {
      if (this.has(character, face)) return character
      this.missing.add(character)
      return MISSING_MARK
    })
    return { text: marked, face }
  }

  private has(character: string, face: Face): boolean {
    const { _font } = this.pdf.font(face) as unknown as CurrentFont
    return _font.font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)
  }
}
