import type { Section } from '../document'
import type { Settable, Space } from './blocks'
import { columnOf, flow, type Page } from './flow'
import type { Strip } from './marks'
import {
  columnCount,
  type Layout,
  masthead,
  type MeasuredSection,
  measureSection,
  type SetPages,
  setSection,
  usualType
} from './section'

/** In ems. */
const TITLE_SIZE = 1.5
const SPACE_BETWEEN = 1.8
/** A column narrower than this is too cramped for a chart. */
const NARROWEST_COLUMN = 22

/** A section as one strip, which nothing can split. Each is null where it does not fit. */
interface Whole {
  inColumn: Strip | null
  across: Strip | null
}

interface Sharer extends MeasuredSection {
  /** At the size that the page starts from. */
  whole: Whole
}

function pageSpace({ sheet, settings: { typeSize } }: Layout): Space {
  return { ...sheet, size: typeof typeSize === 'number' ? typeSize : usualType(sheet.narrow) }
}

function sharedColumns(layout: Layout, { shares }: Section): number {
  const { width, size } = pageSpace(layout)
  const roomFor = Math.max(1, Math.floor(width / size / NARROWEST_COLUMN))
  return columnCount(layout, Math.min(shares?.columns ?? 1, roomFor))
}

function onePage(blocks: readonly Settable[], space: Space, columns: number): Page | null {
  const [page, more] = flow(blocks, space, columns)
  return page && !more ? page : null
}

function wholeOf(layout: Layout, { section, blocks }: MeasuredSection, space: Space): Whole {
  const all = [masthead(layout.fonts, section.title, section.subtitle, TITLE_SIZE), ...blocks]
  const strip = (room: Space, columns: number): Strip | null => {
    const page = onePage(all, room, columns)
    return page && { height: page.height, marks: page.marks, spaceAbove: space.size * SPACE_BETWEEN }
  }
  const inColumn = strip(columnOf(space, sharedColumns(layout, section)), 1)
  return { inColumn, across: strip(space, inColumn ? 1 : columnCount(layout, section.columns)) }
}

/** Small ones stand side by side. A larger one spans the page, and so does one with no small neighbour. */
function together(wholes: readonly Whole[], space: Space, columns: number): Page | null {
  const blocks: Settable[] = []
  for (const [index, { inColumn, across }] of wholes.entries()) {
    const beside = inColumn && (wholes[index - 1]?.inColumn ?? wholes[index + 1]?.inColumn)
    const strip = beside ? inColumn : across
    if (!strip) return null
    blocks.push({ needsFullWidth: () => !beside, set: () => [strip] })
  }
  return onePage(blocks, space, columns)
}

/** The page again in the largest type that its sections allow and that leaves the small ones small. */
function enlarged(layout: Layout, sharers: readonly Sharer[], first: Section): Page | null {
  const usual = pageSpace(layout)
  if (typeof layout.settings.typeSize === 'number') return null
  for (let size = usualType(layout.sheet.narrow, first.shares?.largestType); size > usual.size; size -= 1) {
    const space = { ...usual, size }
    const wholes = sharers.map((sharer) => wholeOf(layout, sharer, space))
    if (sharers.some(({ whole }, index) => whole.inColumn && !wholes[index]?.inColumn)) continue
    const page = together(wholes, space, sharedColumns(layout, first))
    if (page) return page
  }
  return null
}

/** Sets the sections in order. One that shares joins the page before it, if all on that page stay whole. */
export async function setSections(layout: Layout, sections: readonly Section[]): Promise<SetPages[]> {
  const space = pageSpace(layout)
  const set: SetPages[] = []
  let sharers: Sharer[] = []
  let shared: Page | null = null

  async function endPage(): Promise<void> {
    const [first] = sharers
    if (first && shared) {
      const page = enlarged(layout, sharers, first.section) ?? shared
      set.push({ sections: sharers.map(({ section }) => section), pages: [page] })
    } else if (first) {
      // Columns that end level would split a small one for no reason.
      const alone = { columns: 1, typeSize: first.section.shares?.largestType } as const
      const section = first.whole.inColumn ? { ...first.section, ...alone } : first.section
      set.push(await setSection(layout, { ...first, section }))
    }
    ;[sharers, shared] = [[], null]
  }

  for (const section of sections) {
    const measured = await measureSection(layout, section)
    if (!section.shares || !measured.mayFit) {
      await endPage()
      set.push(await setSection(layout, measured))
      continue
    }
    const sharer = { ...measured, whole: wholeOf(layout, measured, space) }
    const wholes = [...sharers, sharer].map(({ whole }) => whole)
    const mayJoin = sharers.length > 0 && !layout.settings.ownPages
    const page = mayJoin ? together(wholes, space, sharedColumns(layout, section)) : null
    if (page) shared = page
    else await endPage()
    sharers.push(sharer)
  }
  await endPage()
  return set
}
