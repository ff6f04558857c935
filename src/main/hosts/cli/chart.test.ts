import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { readPdf } from '../../testing/readPdf'
import { scratchFolder } from '../../testing/testBackend'
import { critbook } from '../../testing/testCommandLine'

function convert(content, flags) {
  const cwd = scratchFolder()
  writeFileSync(join(cwd, 'mine.dat'), content)
  return critbook(`chart convert mine.dat ${flags}`, { cwd })
}

it('lists the built-in charts, and converts one', async () => {
  expect((await critbook('chart list')).stdout).toMatch(/^brunborg-criticals .*\nbrunborg-fumbles /)
  const [{ rows }] = (await critbook('chart convert brunborg-criticals --to json')).json()
  expect(rows.at(-1)).toMatchObject({ from: 61, to: null })
})

it('gives the result on stdout and warnings on stderr, whatever the file is called', async () => {
  const { code, json, stderr } = await convert('4-Jan;Nick\n5+;Gash', '--to json')
  expect(code).toBe(0)
  expect(json()).toMatchObject([
    {
      name: 'mine',
      rows: [
        { from: 1, to: 4, text: 'Nick' },
        { from: 5, to: null, text: 'Gash' }
      ]
    }
  ])
  expect(stderr).toMatch(/^Warning: Row 1.*date/)
})

it('prints on Letter paper', async () => {
  const { cwd } = await convert('1-4 Nick\n5-6 Gash', '--to pdf --paper letter --out mine.pdf')
  const { text, pages } = await readPdf(readFileSync(join(cwd, 'mine.pdf')))
  expect(text).toMatch(/Nick[^]*Gash/)
  expect(pages).toMatchObject([{ width: 612, height: 792 }])
})

it.each([
  ['chart', 2, /list or convert/],
  ['chart convert brunborg-fumbles', 2, /--to is needed/],
  ['chart convert brunborg-fumbles --to doc', 2, /json, csv/],
  ['chart convert nonesuch --to json', 1, /chart list/]
])('answers “%s” with exit code %i', async (args, code, message) => {
  expect(await critbook(args)).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) })
})

it('refuses a file without a table', async () => {
  expect(await convert('Nothing here.', '--to json')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/No table/)
  })
})
