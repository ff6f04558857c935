import type { Gathered } from './blocks'
import { type Block, CORE_FIELDS, valueOf } from './labels'

const byColumn = (value: string) => value.trim().split(/\t+/)
/** A PDF leaves single spaces between columns. A remark in brackets stays with the word before it. */
const byWord = (value: string): string[] =>
  value.slice(0, 500).match(/\S+(?:, \S+ \d+)?(?: \([^()]*\))?/g) ?? []

/** Splits a block that sets several kinds of one creature side by side. */
export function variantsOf(block: Gathered): Block[] {
  const [ac, hitDice] = [valueOf(block, 'ac') ?? '', valueOf(block, 'hitDice') ?? '']
  const widths = CORE_FIELDS.map((field) => byColumn(valueOf(block, field) ?? '').length)
  const width = Math.max(...widths)
  const inColumns =
    width > 1 &&
    width <= 50 &&
    (width <= block.columns.length || widths.filter((each) => each === width).length > 1)
  const inWords =
    /^-?\d+(?: \(\d+\))?(?: -?\d+(?: \(\d+\))?)+$/.test(ac.trim()) &&
    byWord(ac).length === byWord(hitDice).length
  if (!inColumns && !inWords) return [{ ...block, name: block.name || block.columns.join(' ') }]

  const split = inColumns ? byColumn : byWord
  const count = inColumns ? width : byWord(ac).length
  const labelled = valueOf(block, 'name')
  const ownRow = labelled ? split(labelled) : block.columns.length > 0 ? block.columns : byWord(block.name)
  const headings = ownRow.length === count || block.columns.length > count ? ownRow.slice(-count) : []
  const title = block.columns.length > 0 || headings.length === 0 ? block.name : ''

  return Array.from({ length: count }, (_, at): Block => {
    const flags = headings.length > 0 ? [] : ['It stands beside others, and its own name could not be told.']
    const heading = headings[at] ?? String(at + 1)
    const entries = block.entries
      .filter(({ field }) => field !== 'name')
      .map((entry) => {
        const parts = split(entry.value)
        if (parts.length === count) return { ...entry, value: parts[at] ?? '' }
        if (parts.length === 1) return entry
        if (entry.field !== 'other')
          flags.push(`${entry.label}: could not tell which column is this creature’s.`)
        return { ...entry, field: 'other' as const }
      })
    const standsAlone = !title || heading.includes(' ') || heading.toLowerCase().includes(title.toLowerCase())
    return { ...block, name: standsAlone ? heading : `${title}, ${heading}`, entries, flags }
  })
}
