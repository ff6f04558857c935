import { SMALLEST_READABLE_TYPE } from '@shared/print/print'
import { aside, type Block } from '../document'
import { measure, type Measured, setText } from './lines'
import { fill, moved, type Strip } from './marks'
import type { Fonts } from './fonts'
import { openImage, sizeWithin } from './pictures'

/** The type size, and the room in one column. */
export interface Space {
  size: number
  width: number
  height: number
}

/** A block that has been measured, and can be set in any space. */
export interface Settable {
  needsFullWidth(space: Space): boolean
  set(space: Space): Strip[]
}

/** Notes are a little smaller than the text, but never the reason that a page is hard to read. */
export function noteSize(size: number): number {
  return Math.max(size * 0.9, Math.min(size, SMALLEST_READABLE_TYPE))
}

/** No first or last line is left alone in a column, and a short paragraph stays whole. */
export function setParagraph(fonts: Fonts, text: Measured, size: number, width: number): Strip[] {
  return setText(fonts, text, size, width).map((line, index, { length }) => ({
    ...line,
    spaceAbove: index === 0 ? size * 0.5 : 0,
    keepWithNext: index < length - 1 && (length <= 4 || index === 0 || index === length - 2)
  }))
}

export function setHeading(fonts: Fonts, text: Measured, size: number, width: number): Strip[] {
  return setText(fonts, text, size, width).map((line, index) => ({
    ...line,
    spaceAbove: index === 0 ? size * 0.8 : 0,
    keepWithNext: true
  }))
}

function setBarred(fonts: Fonts, text: Measured, size: number, width: number): Strip[] {
  const indent = size * 0.8
  return setParagraph(fonts, text, size, width - indent).map((line) => ({
    ...line,
    marks: [fill('accent', size * 0.2, line.height), ...moved(line.marks, indent, 0)]
  }))
}

export const HEADING_STYLE = { face: 'display', tone: 'accent' } as const

export function measureProse(fonts: Fonts, block: Exclude<Block, { kind: 'table' }>): Settable {
  const needsFullWidth = () => block.wide ?? false
  if (block.kind === 'lines') {
    const line = ({ size, width }: Space) => ({
      height: size * 2,
      marks: [fill('rule', width, 0.5, size * 1.9)]
    })
    return { needsFullWidth, set: (space) => Array.from({ length: block.count }, () => line(space)) }
  }
  if (block.kind === 'picture') {
    const image = openImage(fonts.pdf, block.bytes)
    if (!image) return measureProse(fonts, { kind: 'paragraph', text: aside(block.instead) })
    return {
      needsFullWidth,
      set(space) {
        const { width, height } = sizeWithin(image, space.width, space.height / 2)
        const mark = { kind: 'picture' as const, image, x: (space.width - width) / 2, y: 0, width, height }
        return [{ height, spaceAbove: space.size * 0.5, marks: [mark] }]
      }
    }
  }
  if (block.kind === 'paragraph') {
    const text = measure(fonts, block.text)
    const setLines = block.barred ? setBarred : setParagraph
    return {
      needsFullWidth,
      set: ({ size, width }) => setLines(fonts, text, block.small ? noteSize(size) : size, width)
    }
  }
  const text = measure(fonts, block.text, HEADING_STYLE)
  return {
    needsFullWidth,
    set: ({ size, width }) =>
      setHeading(fonts, text, size * 1.3, width).map((line, index) =>
        index === 0 ? { ...line, listedAs: block.text } : line
      )
  }
}
