import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Font } from 'fontkit'
import type { Face } from '../document'
import type { Tone } from './marks'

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

export interface Word {
  /** With the space after it, if any. */
  text: string
  face: Face
  tone: Tone
  /** In ems, with and without that space. */
  advance: number
  width: number
}

/** The fonts of one PDF: what they can print, and how wide it is. */
export class Fonts {
  readonly missing = new Set<string>()
  private readonly words = new Map<string, Word>()

  private constructor(
    readonly pdf: PDFKit.PDFDocument,
    /** PDFKit does not say which characters a font has, so its own font reader is asked. */
    private readonly faces: ReadonlyMap<string, Font>
  ) {}

  /** Opens a PDF whose first page is blank. */
  static async open(
    resourcesDir: string,
    { width, height }: { width: number; height: number },
    title: string
  ): Promise<Fonts> {
    // Loaded on first use: they take longer than the rest of start-up.
    const [{ default: PDFDocument }, fontkit] = await Promise.all([import('pdfkit'), import('fontkit')])
    const info = { Title: title, Creator: 'Critbook', Producer: 'Critbook' }
    const pdf = new PDFDocument({ size: [width, height], margin: 0, info, lang: 'en-GB', pdfVersion: '1.7' })
    const faces = new Map<string, Font>()
    for (const [face, file] of Object.entries(FONT_FILES)) {
      const bytes = await readFile(join(resourcesDir, 'fonts', file))
      pdf.registerFont(face, bytes)
      const font = fontkit.create(bytes)
      if ('hasGlyphForCodePoint' in font) faces.set(face, font)
    }
    return new Fonts(pdf, faces)
  }

  /** Each word is measured once and shared, since a long chart repeats most of them. */
  word(text: string, face: Face, tone: Tone = 'text'): Word {
    const key = `${face} ${tone} ${text}`
    let word = this.words.get(key)
    if (!word) {
      const advance = this.pdf.font(face, 1).widthOfString(text, { features: featuresOf(face) })
      const space = text.length > 1 && text.endsWith(' ') ? this.word(' ', face).advance : 0
      this.words.set(key, (word = { text, face, tone, advance, width: advance - space }))
    }
    return word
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
    return this.faces.get(face)?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0) ?? false
  }
}
