import { CORE_FIELDS, type Entry, fieldNamed, type FieldName, LABEL } from './labels'

/** A line cut at its labels. `lead` comes before the first, and `tail` after a bracket that closes the block. */
export interface Segments {
  lead: string
  entries: (Entry & { tail?: string })[]
}

const NUMBER = /^[-+.]? ?\d/
const VALUE_STARTS: Partial<Record<FieldName, RegExp>> = {
  ac: /^(?:[-+]? ?\d|\?|var(?:ies|iable)|see |special)/i,
  hitDice: /^(?:[.<]? ?\d|d\d|\?|var(?:ies|iable)|see |special)/i,
  hitPoints: NUMBER,
  thac0: /^(?:-? ?\d|n\/a|nil|var|see )/i,
  attacks: /^(?:\d|nil|none|special|by )/i,
  missiles: /^(?:\d|nil|none)/i,
  damage: /^(?:\d|d\d|nil|none|special|see |(?:by|as|per) weapon|weapon)/i,
  movement: /^(?:\d|nil|(?:fl|sw|br)\w* ?\d)/i,
  size: /^(?:[TSMLHG]\b|tiny|small|medium|man-sized|large|huge|gargantuan)/i,
  morale: /^(?:\d|\w+ \(\d)/,
  xp: NUMBER,
  magicResistance: /^(?:\d|nil|none|standard)/i
}
const FREE_TEXT: readonly FieldName[] = ['specialAttacks', 'specialDefences', 'name']
const ENDS_FIELD = /(?:^|[;,.:(\t[]| -) ?$/

interface Candidate {
  field: FieldName
  label: string
  start: number
  valueStart: number
  /** Followed by a colon or a column break, or alone on its line. */
  marked: boolean
}

function* candidates(text: string): Generator<Candidate> {
  for (const { 0: label, index: start } of text.matchAll(LABEL)) {
    const field = fieldNamed(label)
    const end = start + label.length
    const gap = /^(?: ?[:=]| ?\.{2,}| -(?= \D))?[ \t]*/.exec(text.slice(end, end + 80))?.[0] ?? ''
    // "d" and "at" are labels only in capitals, and "D6" is a die, though "D1-6" and "D2d4" are damage.
    const die = label === 'D' && !gap && !/^(?:[1-3]-\d|\d+d\d|\d+-\d\d)/.test(text.slice(end, end + 8))
    if (!field || /^(?:d|[aA]t)$/.test(label) || die) continue
    const marked = /[:=.\t]/.test(gap) || label.length === text.length
    yield { field, label, start, valueStart: end + gap.length, marked }
  }
}

function isLabel(
  text: string,
  candidate: Candidate,
  previous: Candidate | undefined,
  inList: boolean
): boolean {
  const { field, label, start, valueStart, marked } = candidate
  const before = text.slice(Math.max(0, start - 3), start)
  const value = text.slice(valueStart, valueStart + 30)
  const opens = ENDS_FIELD.test(before)
  if (field === 'name') return marked && start === 0 && value !== ''
  // "Sw" is a speed within a movement, and "special" a value of many fields.
  if (/^sw$/i.test(label) && (previous?.field === 'movement' || NUMBER.test(value))) return false
  if (previous && start === previous.valueStart && !/[:=]/.test(text.slice(start, valueStart))) return false
  if (marked) return opens || /^[A-Z#]/.test(label)
  if (value === '') return /[;,(:] ?$/.test(before) && !/^special$/i.test(label)
  const capitals = label === label.toUpperCase()
  const fits = VALUE_STARTS[field]?.test(value.replace(/^- /, '')) ?? false
  const listed =
    (inList && /[;:(] ?$/.test(before) && !(before.endsWith('(') && previous)) ||
    (start === 0 && (capitals || /^[A-Z]\w*\.? \w/.test(label)))
  if (listed || (inList && opens && capitals)) return true
  if (start === 0)
    return fits || (field === 'other' && /^[A-Z]\w{3}/.test(label) && text.length < 40 && !/[:.]/.test(text))
  return fits && inList && (opens || !previous || !FREE_TEXT.includes(previous.field))
}

/** Where `text` closes a bracket that it did not open, or -1. */
function closingBracket(text: string): number {
  let depth = 0
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    depth += '(['.includes(bracket) ? 1 : -1
    if (depth < 0) return index
  }
  return -1
}

export function isOpen(text: string): boolean {
  return text.lastIndexOf('(') > text.lastIndexOf(')')
}

/** `continues` says that the line before broke off within a block, so that one label is enough. */
export function segmentsOf(text: string, continues: boolean): Segments {
  const all = [...candidates(text)]
  const numbered = all.filter(
    ({ field, valueStart }) =>
      CORE_FIELDS.includes(field) && NUMBER.test(text.slice(valueStart, valueStart + 3))
  )
  const inList =
    continues || new Set(numbered.map(({ field }) => field)).size > 1 || /[;:] ?(?:AC|HD)\b/.test(text)
  const labels: Candidate[] = []
  for (const candidate of all) {
    const previous = labels.at(-1)
    const since = previous
      ? text.slice(Math.max(previous.valueStart, candidate.start - 60), candidate.start)
      : ''
    // A remark in brackets belongs to its value, unless it opens another creature's block.
    if (isOpen(since) && !/\p{L} ?\($/u.test(since)) continue
    if (isLabel(text, candidate, previous, inList || previous !== undefined)) labels.push(candidate)
  }
  const lead = text.slice(0, labels[0]?.start)
  // A block in brackets may open with a label that we do not know: "Bog ape (Cunning low; AC 6".
  const opening = labels.length > 1 && /[;,] ?$/.test(lead) && isOpen(lead) ? lead.lastIndexOf('(') + 1 : 0
  if (opening)
    labels.unshift({ field: 'other', label: 'Also', start: opening, valueStart: opening, marked: true })
  return {
    lead: text.slice(0, labels[0]?.start),
    entries: labels.map(({ field, label, valueStart }, index) => {
      const value = text.slice(valueStart, labels[index + 1]?.start)
      const close = closingBracket(value)
      if (close < 0) return { field, label, value }
      return { field, label, value: value.slice(0, close), tail: value.slice(close + 1) }
    })
  }
}
