import { checkRowCount } from '../text'
import { type Block, CORE_FIELDS, type Entry, type FieldName, valueOf } from './labels'
import type { Line } from './lines'
import { lastSentence } from './names'
import { isOpen, type Segments, segmentsOf } from './segments'

/** A block as it is gathered, with the headings that may name its side-by-side variants. */
export interface Gathered extends Block {
  columns: string[]
  /** Its lines as they stood, in case it proves to be only prose. */
  source: Line[]
  /** How much of its prose came from those lines. */
  introduced: number
  /** A heading stands between it and the block before. */
  headed: boolean
}

const MAX_ENTRIES = 100
const NAME_WITHIN_LINES = 16
const LABELS_AHEAD = 6
/** "Cave bear:" or "Cave bear (" */
const INTRODUCES = /^[\p{L}\d][^;]*\p{L}[^;]*[:(] ?$/u

const textOf = (line: Line) => line.cells.join('\t').trim()
const has = (block: Block, field: FieldName) => field !== 'other' && valueOf(block, field) !== undefined

function isCreature(block: Block): boolean {
  const core = CORE_FIELDS.filter((field) => valueOf(block, field))
  return core.length >= 2 && (has(block, 'ac') || has(block, 'hitDice'))
}

const introduces = (text: string) => INTRODUCES.test(lastSentence(text)[1].slice(-200))

function couldName(line: Line): boolean {
  const text = textOf(line)
  const words = text.split(' ').length
  const isSentence = /[.!?]$/.test(text) && words > 3
  return /^[^:]*\p{L}[^:]*:?$/u.test(text.slice(0, 80)) && text.length <= 80 && words <= 9 && !isSentence
}

/** "Attacks: only at night" has a label and no figure. */
function isWordsOnly({ field, value }: Entry): boolean {
  return !['other', 'name'].includes(field) && /^\p{L}/u.test(value) && !/d\d|\d ?- ?\d|[([]\d/i.test(value)
}

const hasDiceInAttacks = (block: Block) => /d\d/.test(valueOf(block, 'attacks') ?? '')
const isFirstFigure = ({ field }: Entry) => field === 'ac' || field === 'hitDice'

/** Takes the name, and any row of variants' headings, out of the lines above a block. */
function takeName(above: Line[]): { name: string; columns: string[]; intro: Line[] } {
  const near = above.slice(-NAME_WITHIN_LINES).filter((line) => line.cells.length > 0)
  const columns = near.at(-1)?.cells.filter(Boolean) ?? []
  const headings = columns.length > 1 ? near.pop() : undefined
  const named =
    near.findLast((line) => line.style === 'heading') ??
    near.findLast((line) => !line.style && couldName(line)) ??
    above.findLast((line) => line.style === 'heading')
  const first = named ?? headings
  const intro = first ? above.splice(above.lastIndexOf(first)) : []
  return {
    name: named ? textOf(named) : '',
    columns: headings ? columns : [],
    intro: intro.filter((line) => line !== named && line !== headings)
  }
}

function brokeOff({ field, value }: Entry, next: string): boolean {
  if (/(?:^|[/,+(-]|\b(?:or|and|by))$/.test(value.trim().slice(-5)) || isOpen(value)) return true
  return (
    /^[/(+]/.test(next) || ((field === 'damage' || field.startsWith('special')) && /^[\p{Ll}\d]/u.test(next))
  )
}

function extend(entry: Entry, text: string): void {
  entry.value = `${entry.value.trimEnd()} ${text}`.trimStart()
}

/** Sorts running text into blocks: labelled, inline, or inline within prose. */
class Gatherer {
  readonly blocks: Gathered[] = []
  readonly unused: Line[] = []
  /** Lines without a label, since the last line that had one. */
  private waiting: Line[] = []
  /** The entry that a wrapped line would go on with. */
  private open: Entry | null = null

  read(line: Line): void {
    const text = textOf(line)
    const continues = this.open !== null && this.waiting.length === 0
    const segments =
      text && line.style !== 'heading' && line.style !== 'section' ? segmentsOf(text, continues) : null
    const [first] = segments?.entries ?? []
    if (!segments || !first || this.isRemark(segments)) {
      this.waiting.push(line)
      return
    }
    let block = this.blocks.at(-1)
    if (!block || this.beginsBlock(block, segments)) {
      const carried = block && continues && !segments.lead.trim() ? this.takeLead(block) : ''
      block = this.begin(line, carried || segments.lead, first.field === 'name')
    } else {
      this.settle(block, true)
      if (this.open && segments.lead.trim()) extend(this.open, segments.lead)
      else block.prose.push(segments.lead)
    }
    block.source.push(line)
    for (const [at, { tail, ...entry }] of segments.entries.entries()) {
      if (at > 0 && this.beginsWithinLine(block, segments.entries.slice(at, at + LABELS_AHEAD))) {
        block = this.begin(line, this.takeLead(block), false)
        block.source.push(line)
      }
      if (block.entries.length < MAX_ENTRIES) block.entries.push(entry)
      else block.prose.push(`${entry.label} ${entry.value}`)
      this.open = tail === undefined ? entry : null
      if (tail !== undefined) block.prose.push(tail)
    }
  }

  /** Hands the waiting lines to the block above them: as values, as a wrapped value or as prose. */
  settle(block: Block | undefined, within: boolean): void {
    const lines = this.waiting
    this.waiting = []
    if (!block) {
      for (const line of lines) this.unused.push(line)
      return
    }
    const texts = lines.map(textOf)
    const heading = lines.findIndex(({ style }) => style === 'heading' || style === 'section')
    // A PDF may give a column of labels and then a column of values.
    const bare = block.entries.slice(block.entries.findLastIndex(({ value }) => value.trim()) + 1)
    const from = texts.findIndex(Boolean)
    let next = 0
    if (from >= 0 && from !== heading && (bare.length === 1 || texts.filter(Boolean).length >= bare.length)) {
      for (const entry of bare) {
        while (texts[next] === '') next++
        entry.value = texts[next++] ?? ''
      }
    }
    for (let text = texts[next]; text && this.open && next !== heading; text = texts[++next]) {
      const isOwnLabel = /^[\p{L} /]{2,30}:/u.test(text)
      if (isOwnLabel || this.open.value.length > 2000 || !(within || brokeOff(this.open, text))) break
      extend(this.open, text)
    }
    for (const text of texts.slice(next)) block.prose.push(text)
  }

  /**
   * A label that comes twice for one creature is once a figure and once a remark. Answers whether this
   * line is the remark. If the earlier one was, that goes to the prose.
   */
  private isRemark({ lead, entries: [entry, another] }: Segments): boolean {
    const block = this.blocks.at(-1)
    if (!block || !entry || another || lead.trim()) return false
    if (this.waiting.some(({ style }) => style === 'heading')) return false
    // Where the attacks have their dice, "Damage: 1d6 if cornered" further down is prose.
    if (!has(block, entry.field))
      return (
        entry.field === 'damage' &&
        (this.waiting.length > 0 || /\b(?:if|when|while)\b/.test(entry.value)) &&
        hasDiceInAttacks(block)
      )
    if (this.waiting.some((line) => !line.style && couldName(line))) return false
    if (isWordsOnly(entry)) return true
    const at = block.entries.findIndex(({ field }) => field === entry.field)
    const earlier = block.entries[at]
    const early = CORE_FIELDS.includes(entry.field) && at < block.entries.findIndex(isFirstFigure)
    if (earlier && !isFirstFigure(earlier) && (early || isWordsOnly(earlier))) {
      block.entries.splice(at, 1)
      block.prose.push(`${earlier.label}: ${earlier.value}`)
    }
    return false
  }

  private beginsBlock(block: Block, { lead, entries }: Segments): boolean {
    const [first] = entries
    if (this.waiting.some(({ style }) => style === 'heading')) return true
    if (first && has(block, first.field)) return true
    if (first?.field === 'name') return has(block, 'ac')
    if (introduces(lead) && (isCreature(block) || entries.some(({ field }) => has(block, field)))) return true
    const gap = this.waiting.findIndex((line) => line.cells.length === 0)
    const titled = this.waiting.some((line, at) => gap >= 0 && at > gap && !line.style && couldName(line))
    // A stray figure in the prose must not take the next creature's name and numbers.
    const stray =
      !block.entries.some(isFirstFigure) &&
      block.entries.every(({ field }) => field !== 'other' && field !== 'name')
    const named = this.waiting.some((line) => !line.style && couldName(line) && /^\P{Ll}/u.test(textOf(line)))
    if (stray && named && block.entries.at(-1)?.value !== '') return true
    const repeated = block.entries.some(({ label }) => label === first?.label)
    return isCreature(block) && (repeated || (titled && block.entries.at(-1)?.value !== ''))
  }

  private beginsWithinLine(block: Block, ahead: readonly Entry[]): boolean {
    if (!isCreature(block)) return false
    const [value, name] = lastSentence(this.open?.value ?? '')
    const named = this.open ? value !== '' && introduces(name) : introduces(block.prose.at(-1)?.trim() ?? '')
    const repeats = ahead.map(({ field }) => has(block, field))
    return named || (repeats[0] === true && repeats.lastIndexOf(true) > 0)
  }

  private begin(line: Line, lead: string, labelsName: boolean): Gathered {
    const [before, sentence] = lastSentence(lead)
    const inline = /\p{L}/u.test(sentence)
    const headed = this.waiting.some(({ style }) => style === 'heading')
    const above = inline || labelsName ? null : takeName(this.waiting)
    const previous = this.blocks.at(-1)
    this.settle(previous, false)
    if (previous && this.open && before && brokeOff(this.open, '')) extend(this.open, before)
    const block: Gathered = {
      line: line.number,
      name: above?.name ?? sentence,
      columns: above?.columns ?? [],
      entries: [],
      prose: above?.intro.map(textOf) ?? [before],
      flags: [],
      headed,
      introduced: above?.intro.length ?? 1,
      source: above?.name ? [{ number: line.number, cells: [above.name] }, ...above.intro] : []
    }
    // Some blocks will prove to be prose, so the exact count is checked later.
    checkRowCount(this.blocks.push(block) / 2)
    this.open = null
    return block
  }

  /** Where two blocks share a line, the second's name has been taken for the end of the first. */
  private takeLead(block: Block): string {
    if (!this.open) return block.prose.pop() ?? ''
    const [value, name] = lastSentence(this.open.value)
    if (!value) return ''
    this.open.value = value
    return name
  }
}

/** `unused` has the lines that belong to no creature. */
export function gatherBlocks(lines: readonly Line[]): { blocks: Gathered[]; unused: Line[] } {
  const gatherer = new Gatherer()
  for (const line of lines) gatherer.read(line)
  gatherer.settle(gatherer.blocks.at(-1), false)
  const blocks: Gathered[] = []
  const { unused } = gatherer
  let parted = false
  for (const block of gatherer.blocks) {
    parted ||= block.headed
    const previous = blocks.at(-1)
    // One number under a name is a creature that was cut short, and is better flagged than lost.
    const number = valueOf(block, 'ac') ?? valueOf(block, 'hitDice') ?? ''
    const cutShort = block.name !== '' && block.name.length < 40 && /^-?\d/.test(number)
    const isRemark =
      previous && / (?:has|have|is|are|with|of|as|to) $/.test(block.name) && !has(block, 'damage')
    if ((isCreature(block) || cutShort) && !isRemark) {
      blocks.push(block)
      parted = false
    } else if (!previous) unused.push(...block.source.slice(0, MAX_ENTRIES))
    else if (
      parted ||
      block.entries.some(
        ({ field }) => has(previous, field) || (field === 'damage' && hasDiceInAttacks(previous))
      ) ||
      previous.entries.length > MAX_ENTRIES
    ) {
      for (const text of [...block.source.map(textOf), ...block.prose.slice(block.introduced)])
        previous.prose.push(text)
    } else {
      previous.entries.push(...block.entries)
      for (const text of [block.name, ...block.prose]) previous.prose.push(text)
    }
  }
  return { blocks, unused }
}
