import { isDateFormat, isPercentFormat } from 'numfmt'
import { plainCell } from './spreadsheet'
import { type Attributes, tagsIn, walkXml } from './xmlParts'

const MS_A_DAY = 86_400_000
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) }

type Shown = 'date' | 'percent' | 'number'

/** A workbook spells out only its own number formats. The others have fixed ids. */
function shownBy(id: number, pattern: string | undefined): Shown {
  if (pattern !== undefined)
    return isDateFormat(pattern) ? 'date' : isPercentFormat(pattern) ? 'percent' : 'number'
  if (id === 9 || id === 10) return 'percent'
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58)
    ? 'date'
    : 'number'
}

function stylesOf(xml: Uint8Array | undefined): Shown[] {
  const patterns = new Map(tagsIn(xml, 'numFmt').map(({ numFmtId, formatCode }) => [numFmtId, formatCode]))
  const styles: Shown[] = []
  let ofCells = false
  walkXml(xml, {
    open(tag, attributes) {
      if (tag === 'cellXfs') ofCells = true
      if (tag !== 'xf' || !ofCells) return
      const { numFmtId } = attributes()
      styles.push(shownBy(Number(numFmtId), patterns.get(numFmtId)))
    },
    close: (tag) => (ofCells &&= tag !== 'cellXfs')
  })
  return styles
}

/** Gives what is written in each `holder` tag. Formulas and Japanese reading aids are passed over. */
export function writingIn(holder: string, take: (written: string) => void) {
  let [written, reading, aid] = ['', false, false]
  return {
    open(tag: string): void {
      if (tag === 'rPh') aid = true
      reading = !aid && (tag === 't' || tag === 'v')
    },
    text: (piece: string) => void (reading && (written += piece)),
    close(tag: string): void {
      reading = false
      if (tag === 'rPh') aid = false
      if (tag !== holder) return
      take(written)
      written = ''
    }
  }
}

/** Turns what a cell holds into its text. A date comes as "2024-01-04", and a percentage as "5%". */
export function cellReader(parts: Map<string, Uint8Array>): (held: string, cell: Attributes) => string {
  const strings: string[] = []
  walkXml(
    parts.get('xl/sharedStrings.xml'),
    writingIn('si', (written) => strings.push(written))
  )
  const styles = stylesOf(parts.get('xl/styles.xml'))
  const [{ date1904 = '' } = {}] = tagsIn(parts.get('xl/workbook.xml'), 'workbookPr')
  const dayZero = DAY_ZERO[/^(?:1|true)$/.test(date1904) ? 1904 : 1900]

  function numberText(value: number, shown: Shown | undefined): string {
    const date = shown === 'date' ? new Date(dayZero + Math.round(value * MS_A_DAY)) : null
    if (date) return Number.isNaN(date.getTime()) ? '' : date.toISOString().slice(0, 10)
    const rounded = Number((shown === 'percent' ? value * 100 : value).toPrecision(15))
    return shown === 'percent' ? `${rounded}%` : String(rounded)
  }

  return (held, { t: type = 'n', s: style = '0' }) => {
    if (type === 'n' && !Number.isNaN(Number(held))) return numberText(Number(held), styles[Number(style)])
    if (type === 'b') return String(held === '1')
    if (type === 'd') return held.slice(0, 10)
    const text = type === 's' ? (strings[Number(held)] ?? '') : held
    return plainCell(
      text
        .replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
        .replace(/\r\n?/g, '\n')
    )
  }
}
