import { plainText, withoutTabletopCodes } from './markup'
import { quoted, type Table, type Warn } from './table'

const COMMAND = /^!import-table(-item)?\s/i
/** A word processor turns the two hyphens into a dash. */
const ARGUMENT = /\s(?:--|[–—](?=\S|$))/

export function isRoll20(text: string): boolean {
  return /^[ \t]*!import-table(?:-item)?\s/im.test(text)
}

function unescaped(text: string): string {
  const decoded = text
    .replaceAll('[TABLEEXPORT:ESCAPE]', ' --')
    .replaceAll('<%%-%%>', '--')
    .replace(/<%%(\d{1,5})%%>|&#(9[13]);/g, (_, code, entity) => String.fromCodePoint(Number(code ?? entity)))
    .replaceAll('%NEWLINE%', '\n')
    // A roll on another table, as Fantasy Grounds would write it.
    .replace(/\[\[ ?1t(\[[^[\]]{1,200}\]) ?\]\]/gi, '$1')
    .replace(/^!rt /, '')
  return plainText(withoutTabletopCodes(decoded))
}

/** The lines of Roll20's TableExport script. Items have weights, from which their rolls follow. */
export function tablesInRoll20(text: string, warn: Warn): Table[] {
  const tables = new Map<string, Table>()
  for (const [at, written] of text.split('\n').entries()) {
    const line = written.trim()
    const command = COMMAND.exec(line)
    if (!command) {
      if (line && !/^(?:\/\/|#|```)/.test(line))
        warn(`Line ${at + 1} is no Roll20 command and was left out: ${quoted(line)}.`)
      continue
    }
    const [, given = '', ...rest] = line.split(
      line.includes(' --') ? /\s--|(?<=[^\s-])--(?=\d+(?: --|$))/ : ARGUMENT
    )
    const name = given.trim()
    const table = tables.get(name.toLowerCase()) ?? {
      name: unescaped(name),
      header: ['Weight', 'Result'],
      lines: [],
      notes: [],
      columns: ['weight', 'text'],
      whole: true
    }
    tables.set(name.toLowerCase(), table)
    if (!command[1]) continue
    // The text itself may hold " --", so the weight is looked for from the end.
    const weightAt = rest.findLastIndex(
      (part, index) => index > 0 && index >= rest.length - 2 && /^ *-?[\d.]+\s*$/.test(part)
    )
    const words =
      weightAt < 0 ? rest.filter((part) => part && !/^https?:/.test(part)) : rest.slice(0, weightAt)
    table.lines.push({ number: at + 1, cells: [rest[weightAt]?.trim() ?? '1', unescaped(words.join(' --'))] })
  }
  return [...tables.values()]
}
