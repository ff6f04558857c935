import { crc32, deflateRawSync } from 'node:zlib'

/** A zip archive. `claimedSize` makes it lie about how large its files are. */
export function zipOf(files, claimedSize = null) {
  const [bodies, directory] = [[], []]
  let offset = 0
  for (const [path, content] of Object.entries(files)) {
    const [name, plain] = [Buffer.from(path), Buffer.from(content)]
    const packed = deflateRawSync(plain)
    const facts = Buffer.alloc(26)
    facts.writeUInt16LE(20, 0)
    facts.writeUInt16LE(8, 4)
    facts.writeUInt32LE(crc32(plain), 10)
    facts.writeUInt32LE(packed.length, 14)
    facts.writeUInt32LE(claimedSize ?? plain.length, 18)
    facts.writeUInt16LE(name.length, 22)
    const place = Buffer.alloc(14)
    place.writeUInt32LE(offset, 10)
    bodies.push(Buffer.concat([Buffer.from('PK\x03\x04'), facts, name, packed]))
    directory.push(Buffer.concat([Buffer.from('PK\x01\x02\x14\x00'), facts, place, name]))
    offset += bodies.at(-1).length
  }
  const end = Buffer.alloc(22)
  end.write('PK\x05\x06')
  end.writeUInt16LE(directory.length, 8)
  end.writeUInt16LE(directory.length, 10)
  end.writeUInt32LE(Buffer.concat(directory).length, 12)
  end.writeUInt32LE(offset, 16)
  return Buffer.concat([...bodies, ...directory, end])
}

function cell(value, column, row) {
  const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`
  if (value instanceof Date) return `<c ${at} s="1"><v>${value / 86_400_000 + 25_569}</v></c>`
  if (value?.percent) return `<c ${at} s="2"><v>${value.percent / 100}</v></c>`
  if (typeof value === 'number') return `<c ${at}><v>${value}</v></c>`
  return value ? `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>` : ''
}

/** An .xlsx file from `{ sheetName: rows }`. A cell is text, a number, a Date or `{ percent }`. `merges` is `{ sheetName: ['A1:C1'] }`. */
export function workbookOf(sheets, merges = {}) {
  const merged = (name) => (merges[name] ?? []).map((cells) => `<mergeCell ref="${cells}"/>`).join('')
  const each = (write) =>
    Object.keys(sheets)
      .map((name, at) => write(at + 1, name))
      .join('')
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const pages = Object.entries(sheets).map(([name, rows], at) => [
    `xl/worksheets/sheet${at + 1}.xml`,
    `<worksheet><sheetData>${rows.map((cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`).join('')}</sheetData><mergeCells>${merged(name)}</mergeCells></worksheet>`
  ])
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((id) => `<Relationship Id="r${id}" Type="${type}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/></cellXfs></styleSheet>',
    ...Object.fromEntries(pages)
  })
}
