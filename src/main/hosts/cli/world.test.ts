import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import * as fc from 'fast-check'
import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { scratchFolder, testBackend } from '../../testing/testBackend'
import { critbook } from '../../testing/testCommandLine'

const bytesOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, one]) => [path, Buffer.from(one)]))

function filesIn(folder) {
  const found = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile())
  const paths = found.map(({ parentPath, name }) => join(parentPath, name))
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path)])
  )
}

function desk() {
  const cwd = scratchFolder()
  let exports = 0
  const run = (line) => critbook(`world ${line}`, { cwd })
  return {
    cwd,
    run,
    put(files) {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, 'vault', path)), { recursive: true })
        writeFileSync(join(cwd, 'vault', path), content)
      }
    },
    zip: (files) => writeFileSync(join(cwd, 'vault.zip'), zipSync(bytesOf(files))),
    imported: async (from = 'vault', flags = '') =>
      (await run(`import ${from} c.critbook --json ${flags}`)).json(),
    async exported(flags = '') {
      expect((await run(`export c.critbook --out out${++exports} ${flags}`)).code).toBe(0)
      return filesIn(join(cwd, `out${exports}`))
    },
    /** Works on the campaign as the app does. */
    async inApp(work) {
      const { backend, call } = testBackend()
      await backend.open(join(cwd, 'c.critbook'))
      const idOf = async (target) =>
        Number((await call('world.resolve', { targets: [target] }))[0].leadsTo.key)
      await work(call, idOf)
      backend.close()
    }
  }
}

const PNG = Buffer.from('89504e470d0a1a0a00ff', 'hex')

it('counts notes, links outside code, and those that reach a note', async () => {
  const { put, imported } = desk()
  put({
    // Six links, of which the first three reach a note. "[[#Past]]" has no target.
    'Baron.md':
      '---\naliases: [The Fox]\nhome: "[[mill]]"\n---\n[[The Fox]] [go](Places/Mill.md) [[Nowhere]] ![[map.png]] [[Goblin]] [[#Past]] `[[Mill]]`\n```\n[[Mill]]\n```',
    'Places/Mill.md': '',
    'map.png': PNG
  })
  expect(await imported()).toMatchObject({ pages: 2, links: 6, resolved: 3, pictures: 1 })
})

it('gives awkward notes back byte for byte, and knows them again', async () => {
  const { put, imported, exported } = desk()
  const files = {
    'Bom.md': '\ufeff---\r\na: 1\r\n---\r\nNo last line end',
    'Empty.md': '',
    'LOUD.MD': 'x\0y',
    'Cafe\u0301/Zoe\u0308.md': 'e\u0301',
    'Old.md': Buffer.from('Bj\xf8rn p\xe5 t\xe5rnet\r\n', 'latin1'),
    'Wide.md': Buffer.from('\ufeffSee [[Old]]', 'utf16le'),
    'art/Map.PNG': PNG,
    'art/Copy.png': PNG,
    ...(process.platform === 'linux' && {
      'twin.md': '1',
      'Twin.md': '2',
      'Twin.MD': '3',
      'Why? /CON: "x" .md': '4'
    })
  }
  put(files)
  const { pages, resolved } = await imported()
  expect([pages, resolved]).toEqual([Object.keys(files).length - 2, 1])
  expect(await exported()).toEqual(bytesOf(files))
  expect(await imported('out1')).toMatchObject({ unchanged: pages, newPictures: 0 })
})

it('gives any vault back as it came, from a zip', async () => {
  const step = fc
    .stringMatching(/^[a-zé世][a-z #[\]'%.-]{0,6}[0-9]$/)
    .filter((one) => !/^(com|lpt)\d/.test(one))
  const path = fc.array(step, { minLength: 1, maxLength: 3 }).map((steps) => `${steps.join('/')}.md`)
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('---\n', '\r\n', '\ufeff', '[[a1]]', '```\n', '%%', 'aliases: [', '> [!secret]\n')
  )
  const text = fc.array(piece).map((pieces) => pieces.join(''))
  await fc.assert(
    fc.asyncProperty(fc.dictionary(path, text, { minKeys: 1, maxKeys: 8 }), async (files) => {
      const { zip, imported, exported } = desk()
      zip(Object.fromEntries(Object.entries(files).map(([name, one]) => [`Top/${name}`, one])))
      await imported('vault.zip')
      expect(await exported()).toEqual(bytesOf(files))
      expect(await imported('out1')).toMatchObject({ unchanged: Object.keys(files).length })
    }),
    { numRuns: 25 }
  )
})

it('unwraps a zip, and names all that it leaves out', async () => {
  const { zip, imported, exported } = desk()
  zip({
    'Realm/A.md': 'a',
    'Realm\\Deep\\B.md': 'b',
    'Realm/.obsidian/app.json': '{}',
    'Realm/.obsidian/note.md': '',
    'Realm/rules.pdf': '',
    'Realm/../../up.md': '',
    '/root.md': '',
    '__MACOSX/Realm/._A.md': ''
  })
  const { leftOut } = await imported('vault.zip')
  expect(leftOut.map(({ path }) => path)).toEqual([
    '../../up.md',
    '.obsidian/',
    '/root.md',
    '__MACOSX/',
    'rules.pdf'
  ])
  expect(await exported()).toEqual(bytesOf({ 'A.md': 'a', 'Deep/B.md': 'b' }))
})

it.each([
  ['a Mac', 'Bj\xc3\xb8rn'],
  ['Windows', 'Bj\x9brn']
])('reads a name in a zip as %s writes it, unmarked', async (_, spelt) => {
  const { cwd, imported, exported } = desk()
  const standIn = 'X'.repeat(spelt.length)
  const link = [Buffer.from('elsewhere'), { os: 3, attrs: 0o120777 << 16 }]
  const zip = Buffer.from(zipSync({ [`${standIn}.md`]: Buffer.from('a'), 'Link.md': link }))
  writeFileSync(join(cwd, 'vault.zip'), zip.toString('latin1').replaceAll(standIn, spelt), 'latin1')
  expect((await imported('vault.zip')).leftOut).toMatchObject([{ path: 'Link.md' }])
  expect(await exported()).toEqual(bytesOf({ 'Bjørn.md': 'a' }))
})

it.skipIf(process.platform === 'win32')('follows no symbolic link', async () => {
  const { cwd, put, run } = desk()
  put({ 'A.md': '', '../Private.md': 'mine' })
  symlinkSync(join(cwd, 'Private.md'), join(cwd, 'vault/B.md'))
  symlinkSync(cwd, join(cwd, 'vault/up'))
  const { stdout, stderr } = await run('import vault c.critbook')
  expect(stdout).toMatch(/^1 note:/)
  expect(stderr).toMatch(/Left out B.md: It is a symbolic link.*\nLeft out up: /)
})

describe('a vault that is refused leaves no campaign', () => {
  function declaring(files, size) {
    const zip = Buffer.from(zipSync(bytesOf(files), { level: 0 }))
    for (let at = 0; (at = zip.indexOf('PK\x01\x02', at + 1)) > 0;) zip.writeUInt32LE(size, at + 24)
    return zip
  }
  const many = (count, ending) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.${ending}`, '']))
  it.each([
    ['not a zip', () => 'Only words', /not a zip/],
    ['no notes', () => zipSync(bytesOf({ 'a.pdf': '' })), /no Markdown notes.*a\.pdf/],
    ['too much text', () => declaring(many(30, 'md'), 7_900_000), /more than 200 MB of notes/],
    ['too much in all', () => declaring(many(100, 'png'), 25_000_000), /more than 2,000 MB/],
    ['too many notes', () => zipSync(bytesOf(many(50_001, 'md')), { level: 0 }), /more than 50,000 notes/]
  ])('%s', async (_, content, message) => {
    const { cwd, run } = desk()
    writeFileSync(join(cwd, 'vault.zip'), content())
    expect(await run('import vault.zip c.critbook')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message)
    })
    expect(existsSync(join(cwd, 'c.critbook'))).toBe(false)
  })
})

it('updates what changed there, keeps what changed here, follows a rename and names conflicts', async () => {
  const { put, imported, exported, inApp, run } = desk()
  put({ 'Here.md': '1', 'There.md': '1', 'Both.md': '1', 'Mill.md': '1', 'map.png': PNG })
  await imported()
  await inApp(async (call, idOf) => {
    for (const title of ['Here', 'Both']) await call('world.edit', { id: await idOf(title), body: 'ours' })
    await call('world.edit', { id: await idOf('Mill'), title: 'Red Mill' })
  })
  put({ 'There.md': '2', 'Both.md': '2', 'Mill.md': '2', 'New.md': '2', 'map.png': 'redrawn' })
  expect(await imported()).toMatchObject({ added: 1, updated: 2, unchanged: 1, conflicts: ['Both.md'] })
  const merged = {
    'Here.md': 'ours',
    'There.md': '2',
    'Red Mill.md': '2',
    'New.md': '2',
    'map.png': 'redrawn'
  }
  expect(await exported()).toEqual(bytesOf({ ...merged, 'Both.md': 'ours' }))
  expect((await run('import vault c.critbook')).stderr).toMatch(/Conflict in Both.md/)
  await imported('vault', '--take-theirs')
  expect(await exported()).toEqual(bytesOf({ ...merged, 'Both.md': '2' }))
})

it('writes any title as a file in its folder, and importing that export changes nothing', async () => {
  const { put, imported, exported, inApp } = desk()
  put({ 'A.md': 'first' })
  await imported()
  await inApp(async (call, idOf) => {
    await call('world.edit', { id: await idOf('A'), title: 'B' })
    for (const title of ['A', 'Who: "me"?', 'Who me', '世'.repeat(200)])
      await call('world.create', { title, body: title })
    await call('world.create', { title: 'CON', folder: 'C:/aux' })
  })
  const names = ['A.md', 'B.md', 'C/aux_/CON_.md', 'Who me 2.md', 'Who me.md', `${'世'.repeat(80)}.md`]
  const files = await exported()
  expect(Object.keys(files).sort()).toEqual(names)
  expect(String(files['Who me.md'])).toBe('Who me')
  expect(await imported('out1')).toMatchObject({ pages: 6, unchanged: 6 })
  await inApp(async (call) => expect(await call('campaign.undo')).toBe('Add the page CON'))
})

it('gives the players only known pages, by kind, and only the pictures on them', async () => {
  const { put, imported, exported } = desk()
  put({
    'Traitors/Baron.md':
      '---\ntype: person\nknown: true\nplot: poison\n---\nKind.%%poison%% ![[poisoner.png]]',
    'Traitors/Plot.md': 'poison ![[lair.png]]',
    'poisoner.png': PNG,
    'lair.png': 'lair'
  })
  await imported()
  const { 'People/Baron.md': baron, ...others } = await exported('--players')
  const [, picture] = /^Kind\.\s*!\[\[(picture \w+\.png)\]\]\n$/.exec(baron)
  expect(others).toEqual({ [`Pictures/${picture}`]: PNG })
})

it('writes nothing into a folder that is not empty', async () => {
  const { cwd, put, imported, run } = desk()
  put({ 'A.md': 'old' })
  await imported()
  put({ 'A.md': 'new' })
  expect(await run('export c.critbook --out vault')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/not empty/)
  })
  expect(filesIn(join(cwd, 'vault'))).toEqual(bytesOf({ 'A.md': 'new' }))
})
