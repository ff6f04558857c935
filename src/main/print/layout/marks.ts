import type { Face } from '../document'
import type { PdfImage } from './pictures'

/** A role on the page; the ink setting gives it a colour, or none. */
export type Tone = 'text' | 'muted' | 'accent' | 'header' | 'headerText' | 'stripe' | 'rule'

/** Something to draw, in points from the top left. The `y` of text is its baseline. */
export type Mark = { x: number; y: number } & (
  | { kind: 'text'; text: string; face: Face; size: number; tone: Tone }
  | { kind: 'fill'; width: number; height: number; tone: Tone }
  | { kind: 'box'; side: number; crossed: boolean }
  | { kind: 'picture'; image: PdfImage; width: number; height: number }
  | { kind: 'link'; width: number; height: number; page: number }
)

/** A slice of a column that is never split: a table row, a line of a paragraph. */
export interface Strip {
  height: number
  marks: Mark[]
  /** Dropped at the top of a column. */
  spaceAbove?: number
  keepWithNext?: boolean
  /** Set above it when it opens a column. */
  header?: Strip
  /** Its line in the contents and bookmarks. */
  listedAs?: string
}

export function moved(marks: readonly Mark[], x: number, y: number): Mark[] {
  return marks.map((mark) => ({ ...mark, x: mark.x + x, y: mark.y + y }))
}

export function fill(tone: Tone, width: number, height: number, y = 0): Mark {
  return { kind: 'fill', x: 0, y, width, height, tone }
}

export function stacked(strips: readonly Strip[]): Strip {
  let height = 0
  const marks = strips.flatMap((strip) => {
    const top = height + (height > 0 ? (strip.spaceAbove ?? 0) : 0)
    height = top + strip.height
    return moved(strip.marks, 0, top)
  })
  return { height, marks }
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
