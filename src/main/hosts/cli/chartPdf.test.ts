import { readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { readPdf } from '../../testing/readPdf'
import { scratchFolder } from '../../testing/testBackend'
import { critbook } from '../../testing/testCommandLine'

const chartOf = (name, effects = []) => ({ name, rows: [{ from: 1, to: 100, text: 'Ouch', effects }] })

async function pdfOf(charts, flags = '') {
  const cwd = scratchFolder()
  writeFileSync(join(cwd, 'mine.json'), JSON.stringify(charts))
  utimesSync(join(cwd, 'mine.json'), new Date(), new Date(2019, 2, 24, 23, 30))
  await critbook(`chart convert mine.json --to pdf --out mine.pdf ${flags}`.trim(), { cwd })
  return readPdf(readFileSync(join(cwd, 'mine.pdf')))
}

it('puts small charts on one page, dated as their file is, unless told to part them', async () => {
  const charts = ['Cuts', 'Burns', 'Falls'].map((name) => chartOf(name))
  const { pages, text } = await pdfOf(charts)
  expect([pages.length, text.match(/Last changed 24 March 2019/g).length]).toEqual([1, 3])
  expect((await pdfOf(charts, '--own-pages')).pages).toHaveLength(3)
})

it('brings a built-in chart that the file rolls on, with no date', async () => {
  const { text } = await pdfOf([chartOf('Cuts', [{ kind: 'rollOn', chart: 'brunborg-fumbles' }])])
  expect(text).toMatch(/^Cuts .*Brunborg’s fumbles Read by/)
  expect(text.match(/Last changed/g)).toHaveLength(1)
})
