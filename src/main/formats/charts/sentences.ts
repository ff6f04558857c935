import { words } from './headings'
import type { Warn } from './table'

const DANGLING =
  /(?:[,(+×]|\b(?:a|an|the|of|for|to|by|at|in|on|with|from|within|after|every|next|another|additional|extra|than|and|or|but|is|are|takes?|loses?|suffers?|deals?|gains?|adds?|rolls?|bleeds?|lasts?|lasting|taking|losing|plus|minus|only|about|page))$/i

/** Whether a line stops in the middle of a sentence. */
export function breaksOff(line: string): boolean {
  return DANGLING.test(line.slice(-20))
}

/** Whether text begins as the words after a quantity do: "rounds", "points of damage", "to hit". */
export function startsWithUnit(text: string): boolean {
  return /^(?:%|(?:points?|pts?|hp|hit points?|rounds?|rds?|turns?|segments?|minutes?|hours?|days?|weeks?|months?|feet|foot|ft|yards?|inch(?:es)?|squares?|times|damage|dmg|penalty|bonus|extra|more|levels?|attacks?|gp|to|or|and|on|in|per|for)\b)/i.test(
    text
  )
}

/** Whole words that begin or end compounds far more often than longer words. */
const COMPOUND_HEADS =
  words(`off one two three four five six half self well ill non all left right full high low
  long short man hand back mid near semi ex double cross razor red white knee hit face first second`)
const COMPOUND_TAILS =
  words(`hand handed armed sized like edged eyed legged headed footed shaped hot deep sharp
  first level round foot point class up off to in of at`)

/** Whether a hyphen at a line's end belongs to the word. The same word elsewhere in the text settles it. */
function keepsHyphen(head: string, tail: string, elsewhere: () => Set<string>): boolean {
  const [start, end] = [head.toLowerCase(), tail.toLowerCase()]
  if (elsewhere().has(start + end)) return false
  if (elsewhere().has(`${start}-${end}`) || start.includes('-') || end.includes('-')) return true
  return (
    (/^\p{Lu}/u.test(tail) && /\p{Ll}/u.test(head)) || COMPOUND_HEADS.has(start) || COMPOUND_TAILS.has(end)
  )
}

/** Makes one text of lines that were wrapped, with a PDF's ligatures spelt out. `all` is the text that they come from. */
export function unwrapper(all: readonly string[], warn: Warn) {
  let known: Set<string> | undefined
  const elsewhere = () =>
    (known ??= new Set(
      all
        .join(' ')
        .toLowerCase()
        .match(/\p{L}+(?:-\p{L}+)*/gu)
    ))

  function lineEnd(line: string, next: string): string {
    if (!/[\p{L}\d][-‐]$/u.test(line.slice(-2))) return `${line} `
    const [head, tail] = [/[\p{L}-]+(?=.$)/u.exec(line.slice(-40))?.[0], /^\p{L}[\p{L}-]*/u.exec(next)?.[0]]
    if (!head || !tail) return line
    const kept = keepsHyphen(head, tail, elsewhere)
    warn(`A word broken at a line’s end was read as “${head}${kept ? '-' : ''}${tail}”.`)
    return kept ? line : line.slice(0, -1)
  }

  return (lines: readonly string[]) =>
    lines
      .filter(Boolean)
      .map((line) => line.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC')))
      .map((line, at, said) => (at === said.length - 1 ? line : lineEnd(line, said[at + 1] ?? '')))
      .join('')
}
