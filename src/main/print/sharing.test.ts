import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { chartBodySchema } from '@shared/charts/charts'
import { MM, printed } from '../testing/printed'
import { outsideMargins } from '../testing/readPdf'
import { chartsDocument } from './charts'
import { booklet, screenPanels } from './rulebook'

/** Every line of chart 2 has a word that starts with "c2x". */
const chartsOf = (...lengths) =>
  chartsDocument(
    lengths.map((length, chart) =>
      chartBodySchema.parse({
        name: `c${chart}xName`,
        legend: `c${chart}xLegend`,
        credit: `c${chart}xCredit`,
        rows: Array.from({ length }, (_, row) => ({ from: row, to: row, text: `c${chart}x${row} hurts` }))
      })
    )
  )
const chartsOn = ({ text }) => [...new Set(text.match(/(?<=c)\d+(?=x)/g))].map(Number)
const rowsOf = (page, chart) => page.items.filter(({ text }) => new RegExp(`^c${chart}x\\d`).test(text))

const DOCUMENTS = {
  charts: (charts) => charts,
  screen: ({ sections }) => screenPanels([], [], sections),
  booklet: ({ sections }) => booklet('Salt Marches', [], sections)
}

describe('small charts', { timeout: 60_000 }, () => {
  it.each(['charts', 'screen'].flatMap((kind) => ['a4', 'letter', 'a5'].map((paper) => [kind, paper])))(
    'share one page of the %s on %s, unless each is to have its own',
    async (kind, paper) => {
      const document = DOCUMENTS[kind](chartsOf(3, 3, 3))
      expect((await printed(document, { paper })).pages.map(chartsOn)).toEqual([[0, 1, 2]])
      expect((await printed(document, { paper, ownPages: true })).pages.map(chartsOn)).toEqual([
        [0],
        [1],
        [2]
      ])
    }
  )

  it('each have their line in the booklet’s contents', async () => {
    const { pages } = await printed(DOCUMENTS.booklet(chartsOf(3, 3, 70, 3)))
    expect(pages.slice(1).map(chartsOn)).toEqual([[0, 1], [2], [3]])
    expect(pages[0].text).toContain('c0xName 2 c1xName 2 c2xName 3 c3xName 4')
  })

  it('leave a long chart as it is on pages of its own', async () => {
    const document = chartsOf(3, 300, 3)
    const [shared, apart] = [await printed(document), await printed(document, { ownPages: true })]
    expect(shared.pages.length).toBeGreaterThan(3)
    expect(shared.pages.slice(1, -1)).toEqual(apart.pages.slice(1, -1))
  })

  it('fill the room under a chart of two columns', async () => {
    const { pages } = await printed(chartsOf(60, 3))
    expect(pages.map(chartsOn)).toEqual([[0, 1]])
    expect(new Set(rowsOf(pages[0], 0).map(({ left }) => Math.round(left))).size).toBe(2)
  })

  it('grow to 14 pt on a panel with room, unless the size is fixed', async () => {
    const sizeIn = async (settings) =>
      rowsOf((await printed(DOCUMENTS.screen(chartsOf(3, 3)), settings)).pages[0], 1)[0].size
    expect([await sizeIn({}), await sizeIn({ typeSize: 9 })]).toEqual([14, 9])
  })

  // 14 rows, with title and credit, fit the shortest column: that of A5 in landscape.
  it('stay whole in one column, in order, and clear of each other and the margins', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 14 }),
        fc.constantFrom('charts', 'screen'),
        fc.constantFrom('a4', 'letter', 'a5'),
        async (lengths, kind, paper) => {
          const pdf = await printed(DOCUMENTS[kind](chartsOf(...lengths)), { paper })
          expect(pdf.pages.flatMap(chartsOn)).toEqual([...lengths.keys()])
          for (const page of pdf.pages) {
            for (const chart of chartsOn(page)) {
              const lefts = rowsOf(page, chart).map(({ left }) => Math.round(left))
              expect(lefts).toEqual(Array(lengths[chart]).fill(lefts[0]))
              expect(page.text).toContain(`c${chart}xLegend c${chart}xCredit`)
            }
            const overlap = (a, b) =>
              a !== b && a.left + 1 < b.right && b.left + 1 < a.right && a.top < b.bottom && b.top < a.bottom
            expect(page.items.filter((a) => page.items.some((b) => overlap(a, b)))).toEqual([])
          }
          expect(outsideMargins(pdf, (paper === 'a5' ? 10 : 14) * MM)).toEqual([])
        }
      ),
      { numRuns: 15 }
    )
  })
})
