import { Parser } from 'htmlparser2'

/** A block of cells shown as one. Rows and columns count from 0, and its value is in its top left cell. */
export interface Merge {
  top: number
  left: number
  bottom: number
  right: number
}

/** The attributes of each such tag, without their namespace prefixes. */
function tagsIn(xml: Buffer | undefined, wanted: string): Record<string, string>[] {
  const local = (name: string) => name.slice(name.indexOf(':') + 1)
  const found: Record<string, string>[] = []
  const onopentag = (tag: string, attributes: Record<string, string>) => {
    if (local(tag) !== wanted) return
    found.push(Object.fromEntries(Object.entries(attributes).map(([name, value]) => [local(name), value])))
  }
  if (xml?.includes(wanted)) new Parser({ onopentag }, { xmlMode: true }).end(xml.toString())
  return found
}

/** "B3" is row 2, column 1. */
function placeOf(address: string): [number, number] {
  const [, letters = '', row] = /^([A-Z]{1,3})(\d{1,7})$/.exec(address) ?? []
  const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0)
  return [Number(row) - 1, column - 1]
}

/** The merged cells of an unpacked .xlsx file, by sheet name. The spreadsheet library does not report them. */
export function mergesInWorkbook(parts: Map<string, Buffer>): Map<string, Merge[]> {
  const links = tagsIn(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship')
  const paths = new Map(links.map(({ Id, Target = '' }) => [Id, Target.replace(/^(?:\/xl\/)?/, 'xl/')]))
  return new Map(
    tagsIn(parts.get('xl/workbook.xml'), 'sheet').map(({ name = '', id }) => [
      name,
      tagsIn(parts.get(paths.get(id) ?? ''), 'mergeCell').map(({ ref = '' }) => {
        const [first = '', last = first] = ref.split(':')
        const [[top, left], [bottom, right]] = [placeOf(first), placeOf(last)]
        return { top, left, bottom, right }
      })
    ])
  )
}
