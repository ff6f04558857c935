import { readFileSync } from 'node:fs'
import iconv from 'iconv-lite'
import { describe, expect, it } from 'vitest'
import { readCharts } from './index'
import expected from './samples/expected.json'

const bytesOf = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url))
const textOf = (name) =>
  iconv.decode(bytesOf(name), name.includes('norwegian') ? 'cp1252' : 'utf8').replaceAll('\r', '')

function expectCharts(content, charts, fold = (text) => text, choices = {}) {
  const read = readCharts({ content, ...choices })
  expect(read.charts.map(({ rows }) => rows.map(({ from, to, text }) => [from, to, fold(text)]))).toEqual(
    charts.map((rows) => rows.map(([from, to, words]) => [from, to, expect.stringContaining(fold(words))]))
  )
}

describe.each(Object.entries(expected))('%s', (name, charts) => {
  const text = textOf(name)

  it('gives its expected charts', () => expectCharts(bytesOf(name), charts))

  it.each(['utf8', 'utf16le', 'utf16be', 'utf32le', 'cp1252'])('gives them in %s', (encoding) => {
    for (const addBOM of encoding === 'utf32le' ? [true] : [true, false])
      expectCharts(iconv.encode(text, encoding, { addBOM }), charts)
  })

  it('gives them in an encoding that the DM names', () =>
    expectCharts(iconv.encode(text, 'macintosh'), charts, undefined, { encoding: 'macintosh' }))

  it.each([
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', text.replaceAll('\n', '\r')],
    ['no last line end', text.trimEnd()],
    ['spaces after each line', text.replaceAll('\n', '  \n')],
    ['an empty line after each line', text.replaceAll('\n', '\n\n')],
    ['empty lines round it', `\n\n${text}\n\n`]
  ])('gives them with %s', (_, saved) => expectCharts(Buffer.from(saved), charts))

  it.each(['toUpperCase', 'toLowerCase'])('gives them after %s', (change) =>
    expectCharts(text[change](), charts, (words) => words.toLowerCase())
  )
})

describe.each(['side-by-side.csv', 'stacked.csv'])('%s saved again', (name) => {
  const rows = textOf(name)
    .trim()
    .split('\n')
    .map((line) => line.split(','))
  const saved = (separator, cell = (text) => text) =>
    rows.map((row) => row.map(cell).join(separator)).join('\n')

  it.each([
    ['semicolons', saved(';')],
    ['tabs', saved('\t')],
    ['pipes', saved('|')],
    ['spaces after commas', saved(', ')],
    ['every cell quoted', saved(',', (text) => `"${text}"`)],
    ['a sep= line', `sep=;\n${saved(';')}`],
    ['cells kept as text', saved(',', (text) => `="${text}"`)],
    ['title rows', `My tables,,,\nMade in 2019,,,\n,,,\n${saved(',')}`],
    ['an empty first column', saved(',').replace(/^/gm, ',')],
    ['the roll last', rows.map(([roll, ...rest]) => [...rest, roll].join()).join('\n')]
  ])('with %s', (_, content) => expectCharts(content, expected[name]))
})
