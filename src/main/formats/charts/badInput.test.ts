import { readdirSync, readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { chartBodySchema } from '@shared/charts/charts'
import { Refusal } from '@shared/errors'
import { awkward } from '../../testing/awkwardText'
import { readBriefly } from '../../testing/readChartText'
import { workbookOf, zipOf } from '../../testing/workbook'

describe('bad input', () => {
  async function expectResultOrRefusal(content) {
    const read = await readBriefly(content).catch((error) => error)
    if (read instanceof Error) expect(read, read.stack).toBeInstanceOf(Refusal)
    else for (const chart of read.charts) chartBodySchema.parse(chart)
  }
  const folder = new URL('samples/', import.meta.url)
  const samples = [
    ...readdirSync(folder).map((name) => readFileSync(new URL(name, folder))),
    workbookOf({
      Hits: [
        [1, 'Nick'],
        [2, 'Gash']
      ]
    })
  ]

  it('gives a result or a refusal for any bytes', () =>
    fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 300 }), expectResultOrRefusal), { numRuns: 200 }))

  it('does so for any jumble of the things that charts are made of', () => {
    const piece = fc.constantFrom(
      ...awkward,
      '\n',
      '\n',
      '\t',
      '1',
      '2',
      '00',
      '4-Jan',
      'd6',
      'Roll',
      'From',
      'To',
      'Nick',
      '---',
      '<tr><td>',
      '<tablerows>',
      '{"results":[',
      '{"rows":[',
      ']}',
      'null',
      '1,4',
      '50%',
      '||',
      '^',
      'roll on ',
      'Body part'
    )
    const jumble = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''))
    return fc.assert(fc.asyncProperty(jumble, expectResultOrRefusal), { numRuns: 500 })
  })

  it('does so for any sample with a piece changed', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...samples),
        fc.nat(900),
        fc.nat(20),
        fc.uint8Array({ maxLength: 4 }),
        (sample, at, cut, put) =>
          expectResultOrRefusal(
            Buffer.concat([
              sample.subarray(0, at % sample.length),
              put,
              sample.subarray((at % sample.length) + cut)
            ])
          )
      ),
      { numRuns: 400 }
    ))

  const numbered = (count, between) =>
    Array.from({ length: count }, (_, at) => `${at + 1}${between}Nick`).join('\n')
  it.each([',', '. '])('takes 10,000 rows written with %j and refuses one more', async (between) => {
    expect((await readBriefly(numbered(10_000, between))).charts[0].rows).toHaveLength(10_000)
    await expect(readBriefly(numbered(10_001, between))).rejects.toThrow(/10,000 rows/)
  })

  it.each([
    ['a file over 10 MB', () => Buffer.alloc(10 * 1024 * 1024 + 1, 'a'), /limit is 10 MB/],
    ['nothing', () => Buffer.alloc(0), /empty/],
    ['a PDF', () => Buffer.from('%PDF-1.7'), /PDF.*paste/],
    ['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xlsx or CSV/],
    ['an OpenDocument sheet', () => zipOf({ 'content.xml': '' }), /OpenDocument/],
    [
      'a workbook that unpacks hugely',
      () => zipOf({ 'xl/a.xml': Buffer.alloc(51 * 1024 * 1024) }),
      /more than 50 MB/
    ],
    ['a workbook that lies about its size', () => zipOf({ 'xl/a.xml': Buffer.alloc(1e6) }, 10), /damaged/],
    [
      'more charts of columns than there may be rows',
      () =>
        [
          'd100',
          ...Array.from(
            { length: 255 },
            (_, at) => `Kind q${String.fromCharCode(97 + (at % 26), 97 + at / 26)}`
          )
        ].join() + Array.from({ length: 100 }, (_, at) => `\n${at + 1}${',Nick'.repeat(255)}`).join(''),
      /255 columns that would each be a chart of up to 100 rows/
    ],
    [
      'an endless list in our JSON',
      () => `[{"name":"T","rows":[{"effects":[${'{},'.repeat(20_000)}{}]}]}]`,
      /“effects” has 20,001 items/
    ],
    ['JSON cut short', () => '{"name": "T", "results": [', /cut short/],
    [
      'a bad row in our JSON',
      () => '[{"name":"T","rows":[{"from":"x","to":1,"text":""}]}]',
      /“T”, row 1: From/
    ],
    ['endless columns', () => '|'.repeat(5000), /256 columns/],
    ['endless rows of HTML', () => `<table>${'<tr><td>1'.repeat(60_000)}`, /10,000 rows/],
    ['endless nesting', () => `<table>${'<div>'.repeat(5000)}`, /too deeply/]
  ])('refuses %s and says why', (_, content, why) => expect(readBriefly(content())).rejects.toThrow(why))
})
