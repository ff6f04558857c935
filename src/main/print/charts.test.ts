import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { chartBodySchema } from '@shared/charts/charts'
import { Refusal } from '@shared/errors'
import { builtInCharts } from '../builtins/charts'
import { MM, pdfOptions } from '../testing/printed'
import { outsideMargins, readPdf } from '../testing/readPdf'
import { chartsPdf } from './charts'

const brunborg = builtInCharts.filter((chart) => chart.key.startsWith('brunborg'))

const chartOf = (texts, more = {}) =>
  chartBodySchema.parse({
    name: 'Mishaps',
    rows: texts.map((text, index) => ({ from: index + 1, to: index + 1, text })),
    ...more
  })
const numbered = (count) =>
  Array.from({ length: count }, (_, n) => `Start${n}x ${'a nasty cut '.repeat(n % 9)}End${n}x`)
const times = (text, part) => text.split(part).length - 1
const unspaced = (text) => text.replace(/\s/g, '')

async function print(charts, settings = {}, job = undefined) {
  const pdf = await chartsPdf(charts, { ...pdfOptions, settings, job })
  return { ...pdf, ...(await readPdf(pdf.bytes)) }
}

describe('a printed chart', { timeout: 60_000 }, () => {
  it.each([
    ['a4', 595, 842],
    ['letter', 612, 792]
  ])('has each of Brunborg’s whole on one %s page, with legend and credit', async (paper, width, height) => {
    const { pages, warnings } = await print(brunborg, { paper })
    expect(warnings).toEqual([])
    expect(pages.map((page) => [Math.round(page.width), Math.round(page.height)])).toEqual([
      [width, height],
      [width, height]
    ])
    for (const [index, chart] of brunborg.entries()) {
      for (const part of [chart.name, chart.legend, chart.credit, ...chart.rows.map((row) => row.text)]) {
        expect(unspaced(pages[index].text)).toContain(unspaced(part))
      }
      expect(pages[index].text).toContain(`Page ${index + 1} of 2`)
    }
  })

  it.each([
    ['a4', 'two', 14],
    ['letter', 'one', 14],
    ['a5', 'two', 10]
  ])(
    'has 500 rows once each, none split, under repeated headers (%s, %s)',
    async (paper, columns, margin) => {
      const texts = numbered(500)
      const pdf = await print([chartOf(texts)], { paper, columns })
      // A row split by a column or page would have a header in the middle of it.
      expect(texts.filter((text, index) => times(pdf.text, `${index + 1} ${text}`) !== 1)).toEqual([])
      for (const page of pdf.pages.slice(0, -1)) {
        expect(times(page.text, 'Roll Result')).toBe(columns === 'two' ? 2 : 1)
      }
      expect(outsideMargins(pdf, margin * MM)).toEqual([])
    }
  )

  it('keeps a 2,000-character row whole', async () => {
    const long = 'The blade bites deep, and then deeper. '.repeat(52).trim()
    const pdf = await print([chartOf([...numbered(30), long])], { columns: 'two', typeSize: 11 })
    expect(pdf.text).toContain(long)
    expect(outsideMargins(pdf, 14 * MM)).toEqual([])
  })

  it('loses no word of a row that is taller than a page', async () => {
    const words = Array.from({ length: 1200 }, (_, n) => `w${n}`)
    const pdf = await print([chartOf(['First', words.join(' '), 'Last'])], { paper: 'a5', typeSize: 14 })
    expect(pdf.pages.length).toBeGreaterThan(2)
    expect(pdf.text.match(/\bw\d+|First|Last/g)).toEqual(['First', ...words, 'Last'])
    expect(outsideMargins(pdf, 10 * MM)).toEqual([])
  })

  it('breaks a 200-character word inside the margins, in a row and in a name', async () => {
    const chart = chartOf(['Q'.repeat(200)], { name: 'W'.repeat(200) })
    const pdf = await print([chart], { paper: 'a5', columns: 'two', typeSize: 18 })
    expect(times(pdf.text, 'Q')).toBe(200)
    expect(unspaced(pdf.text)).toContain(chart.name)
    expect(outsideMargins(pdf, 10 * MM)).toEqual([])
  })

  it('loses no letter and crosses no margin, whatever the text and settings', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'жжжЩЩf  \n(\\'), maxLength: 600, size: 'max' })
    const settings = fc.record({
      paper: fc.constantFrom('a4', 'letter', 'a5'),
      columns: fc.constantFrom('one', 'two'),
      typeSize: fc.constantFrom('auto', 'fit', 5, 18),
      binder: fc.constantFrom('none', 'mirrored')
    })
    await fc.assert(
      fc.asyncProperty(fc.array(text, { maxLength: 8 }), settings, async (texts, settings) => {
        const pdf = await print([chartOf(texts)], settings)
        expect(pdf.text.replace(/[^жЩ(\\]/g, '')).toBe(texts.join('').replace(/[^жЩ(\\]/g, ''))
        expect(outsideMargins(pdf, (settings.paper === 'a5' ? 10 : 14) * MM)).toEqual([])
      }),
      { numRuns: 12 }
    )
  })

  it('prints Latin, Greek and Cyrillic, and markup as plain text', async () => {
    const texts = ['Ådne’s żółć ő ế', 'Κρίσιμο χτύπημα', 'Критический удар', '<b>(x)</b> \\n {toc}']
    const pdf = await print([chartOf(texts, { name: 'Ωμέγα Жук' })])
    for (const text of [...texts, 'Ωμέγα Жук']) expect(pdf.text).toContain(text)
    expect(pdf.warnings).toEqual([])
  })

  it('marks and names the characters that the fonts lack', async () => {
    const pdf = await print([chartOf(['A 龍 and a 🐉, and a 龍'])])
    expect(pdf.text).toContain('A □ and a □, and a □')
    expect(pdf.warnings).toEqual(['The fonts lack 2 characters, printed as □: 龍 🐉'])
  })

  it('goes below 7 pt to fit one page only when told to, and then warns', async () => {
    const chart = chartOf(numbered(170))
    const [auto, fit] = [await print([chart]), await print([chart], { typeSize: 'fit' })]
    expect([auto.pages.length > 1, auto.warnings]).toEqual([true, []])
    expect(fit.pages).toHaveLength(1)
    expect(fit.warnings).toEqual([
      expect.stringMatching(/^Type is as small as [4-6][.\d]* pt in “Mishaps”\./)
    ])
  })

  it('says so when no type size would fit one page', async () => {
    const pdf = await print([chartOf(numbered(400))], { typeSize: 'fit', paper: 'a5' })
    expect(pdf.warnings).toEqual(['Too long for one page at any size: “Mishaps”.'])
  })

  it('warns of small type once, however many charts have it', async () => {
    const charts = ['A', 'B', 'C', 'D', 'E'].map((name) => chartOf(['Ouch'], { name }))
    expect((await print(charts, { typeSize: 6 })).warnings).toEqual([
      'Type is as small as 6 pt in “A”, “B”, “C” and 2 more. Below 7 pt, print is hard to read.'
    ])
  })

  it('uses the type size that is asked for', async () => {
    const { pages } = await print([chartOf(['Ouch'])], { typeSize: 13 })
    expect(pages[0].items.find((item) => item.text.includes('Ouch')).size).toBe(13)
  })

  it.each([
    ['none', [14, 14]],
    ['left', [26, 26]],
    ['mirrored', [26, 14]]
  ])('with binder margin “%s” starts its pages at %j mm', async (binder, lefts) => {
    const { pages } = await print([chartOf(['One']), chartOf(['Two'])], { binder, ownPages: true })
    expect(pages.map(({ items }) => Math.round(Math.min(...items.map((item) => item.left)) / MM))).toEqual(
      lefts
    )
  })

  it('gives each location its table, and each row its own chance and effects', async () => {
    const rows = [
      { from: 4, to: 5, text: 'Dazed', bodyPart: 'head', effects: [{ kind: 'note', text: 'Sees stars' }] },
      { from: 13, to: null, text: 'Lamed', bodyPart: 'leg' }
    ]
    const chart = { ...chartOf([], { readBy: 'severity', rows }), chances: { rows: [0.25, 0.0025] } }
    const { text } = await print([chart], { effects: true })
    expect(text).toContain('Leg Margin Result Chance 13+ Lamed 0.25%')
    expect(text).toMatch(/Head Margin Result Chance 4–5 Dazed .*Sees stars.* 25%/)
  })

  it('bears the day of its last change if that is known, and never the day of printing', async () => {
    const dated = await print([{ ...chartOf(['Ouch']), changedOn: '2029-03-04' }])
    expect(dated.text).toContain('Last changed 4 March 2029.')
    expect(dated.text).not.toContain('2031')
    expect((await print([chartOf(['Ouch'])])).text).not.toMatch(/changed|\d{4}/)
  })

  it('says which chart a row rolls on, unless its text does', async () => {
    const effects = [
      { kind: 'rollOn', chart: 'scars' },
      { kind: 'note', text: 'Sees stars' }
    ]
    const rows = ['A gash.', 'See SCARS.'].map((text, at) => ({ from: at + 1, to: at + 1, text, effects }))
    const { text } = await print([
      chartOf([], { rows }),
      { ...chartOf(['A limp'], { name: 'Scars' }), key: 'scars' }
    ])
    expect(text).toMatch(/1 A gash\. [Rr]oll on Scars 2 See SCARS\. Scars Roll 1d100/)
  })

  it('stops when it is cancelled', async () => {
    const controller = new AbortController()
    const progress = () => controller.abort(new Refusal('cancelled', 'Cancelled.'))
    await expect(
      print([chartOf(numbered(200))], {}, { signal: controller.signal, progress })
    ).rejects.toThrow('Cancelled.')
  })
})
