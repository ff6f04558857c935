import { type PrintSettings, SMALLEST_READABLE_TYPE } from '@shared/print/print'
import { aside, type Section } from '../document'
import { HEADING_STYLE, measureProse, setHeading, type Settable } from './blocks'
import { flow, type Page } from './flow'
import { measure, setText } from './lines'
import { fill } from './marks'
import type { Sheet } from './paper'
import { measureTable } from './table'
import type { Fonts } from './fonts'

const USUAL_TYPE = 10
const SMALLEST_TYPE = 4
const TYPE_STEP = 0.25
const A5_SCALE = 0.85
const MOST_GIVEN_FOR_A_PAGE = 1.5
/** More rows and paragraphs than any page holds, so that fitting is not even tried. */
const HOPELESS = 600

export const usualType = (narrow: boolean, size = USUAL_TYPE): number => size * (narrow ? A5_SCALE : 1)

export function masthead(fonts: Fonts, title: string, subtitle: string | undefined, scale = 2): Settable {
  const name = measure(fonts, title, HEADING_STYLE)
  const under = subtitle ? measure(fonts, aside(subtitle)) : []
  return {
    needsFullWidth: () => true,
    set: ({ size, width }) => [
      ...setHeading(fonts, name, Math.min(Math.max(size, 8), 12) * (title.length > 60 ? 1.5 : scale), width),
      ...setText(fonts, under, size, width),
      { height: 4, spaceAbove: 3, marks: [fill('accent', width, 1.2), fill('accent', width, 0.4, 2.4)] }
    ]
  }
}

export interface MeasuredSection {
  section: Section
  /** All that comes under its masthead. */
  blocks: Settable[]
  /** Whether it is worth trying to fit it on a page. */
  mayFit: boolean
}

/** Pages, and the sections on them: one, or several that share a page. */
export interface SetPages {
  sections: Pick<Section, 'title' | 'undated'>[]
  pages: Page[]
}

/** What every section of one PDF is set with. */
export interface Layout {
  fonts: Fonts
  sheet: Sheet
  settings: PrintSettings
  pause(): Promise<void>
}

export async function measureSection({ fonts, pause }: Layout, section: Section): Promise<MeasuredSection> {
  const blocks: Settable[] = []
  for (const block of section.blocks) {
    blocks.push(block.kind === 'table' ? await measureTable(fonts, block, pause) : measureProse(fonts, block))
    await pause()
  }
  for (const text of [section.legend, section.credit && aside(section.credit)]) {
    if (text) blocks.push(measureProse(fonts, { kind: 'paragraph', text, small: true, wide: true }))
  }
  const length = section.blocks.reduce((n, block) => n + (block.kind === 'table' ? block.rows.length : 1), 0)
  return { section, blocks, mayFit: length <= HOPELESS }
}

export function columnCount({ sheet, settings }: Layout, own = 1): number {
  return { one: 1, two: 2, auto: sheet.narrow ? Math.min(own, 2) : own }[settings.columns]
}

/** On pages of its own. */
export async function setSection(layout: Layout, measured: MeasuredSection): Promise<SetPages> {
  const { fonts, sheet, settings, pause } = layout
  const { section, mayFit } = measured
  const blocks = [masthead(fonts, section.title, section.subtitle), ...measured.blocks]
  const { typeSize } = settings
  const at = (size: number) => flow(blocks, { ...sheet, size }, columnCount(layout, section.columns))
  const done = (pages: Page[]) => ({ sections: [section], pages })
  if (typeof typeSize === 'number') return done(at(typeSize))

  const usual = usualType(sheet.narrow, section.typeSize)
  const unshrunk = at(usual)
  if (unshrunk.length === 1 || !mayFit) return done(unshrunk)

  /** In the largest type, down to `smallest`, that needs no more than so many pages. */
  async function within(pageCount: number, smallest: number): Promise<Page[] | null> {
    let [fits, tooLarge, best] = [smallest, usual, at(smallest)]
    if (best.length > pageCount) return null
    while (tooLarge - fits > TYPE_STEP * 1.5) {
      await pause()
      const size = Math.round((fits + tooLarge) / 2 / TYPE_STEP) * TYPE_STEP
      const pages = at(size)
      if (pages.length <= pageCount) [fits, best] = [size, pages]
      else tooLarge = size
    }
    return best
  }
  return done(
    (await within(1, typeSize === 'fit' ? SMALLEST_TYPE : SMALLEST_READABLE_TYPE)) ??
      // A last page with little on it is worth a little type size.
      (await within(unshrunk.length - 1, usual - MOST_GIVEN_FOR_A_PAGE)) ??
      unshrunk
  )
}
