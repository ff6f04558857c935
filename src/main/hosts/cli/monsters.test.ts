import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { expect, it } from 'vitest'
import { scratchFolder } from '../../testing/testBackend'
import { critbook } from '../../testing/testCommandLine'

function convert(text, rest = '--to json') {
  const cwd = scratchFolder()
  writeFileSync(join(cwd, 'foes.txt'), text)
  return critbook(`monsters convert foes.txt ${rest}`, { cwd })
}

it('writes monsters to stdout and what it could not read to stderr', async () => {
  const run = await convert('Hound: AC -1; HD 3; Dmg 2-7\nGuard: AC 5; HD 1; Dmg by weapon')
  expect(run.code).toBe(0)
  expect(run.json()).toMatchObject([
    { name: 'Hound', ac: -1, hitDice: '3', thac0: 17, attacks: [{ damage: '1d6+1', written: '2-7' }] },
    { name: 'Guard', attacks: [], notes: 'Dmg: by weapon' }
  ])
  expect(run.stderr).toMatch(/^Guard \(line 2\): .*by weapon/)
})

it('reads a file in the encoding and with the separator that it is told', async () => {
  const file = iconv.encode('Name|AC|HD\nВолк|7|3', 'cp1251')
  const run = await convert(file, '--to json --encoding CP1251 --separator pipe')
  expect([run.json()[0].name, run.stderr]).toEqual(['Волк', expect.not.stringContaining('Unicode')])
  expect((await convert(file)).stderr).toMatch(/not Unicode/)
  expect(await convert(file, '--to json --encoding klingon')).toMatchObject({ code: 2, stdout: '' })
  expect(await convert(file, '--to json --separator ;')).toMatchObject({ code: 1 })
})

it('exits 1 for a file with no stat block and 2 for wrong usage', async () => {
  expect(await convert('A shopping list')).toMatchObject({ code: 1, stdout: '' })
  expect(await convert('Orc: AC 6; HD 1', '--to csv')).toMatchObject({ code: 2, stdout: '' })
})
