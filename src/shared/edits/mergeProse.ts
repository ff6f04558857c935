import { changedSpan } from '../alike'

/** With more than this in common, a line is too long to be given twice. */
const MOST_REPEATED = 80
/** Half of a comment or a link, given twice, could lay a secret open. */
const MARKUP = /[\n%<>[\]`]/

// Each space stands alone, so that to type after one is not to rewrite it.
const wordsOf = (text: string): string[] => text.match(/\s|\S+/g) ?? []

/** Both wordings side by side, if they differ only in plain words within one long line. */
function withinLine(myWords: string[], theirWords: string[]): string | undefined {
  const { start, end, put } = changedSpan(theirWords, myWords)
  const [before, after] = [theirWords.slice(0, start).join(''), theirWords.slice(end).join('')]
  const wordings = [theirWords.slice(start, end).join(''), put.join('')].filter(Boolean).join(' ')
  const common = before.slice(before.lastIndexOf('\n') + 1) + after.split('\n', 1).join('')
  return common.length > MOST_REPEATED && !MARKUP.test(wordings) ? before + wordings + after : undefined
}

/** Joins two texts that both began as `base`. Where they rewrote the same words, both wordings stay. */
export function mergeProse(base: string, mine: string, theirs: string): string {
  const [words, myWords, theirWords] = [wordsOf(base), wordsOf(mine), wordsOf(theirs)]
  const [my, their] = [changedSpan(words, myWords), changedSpan(words, theirWords)]
  const [first, second] = their.end <= my.start ? [their, my] : [my, their]
  if (first.end <= second.start) {
    const [earlier, later] = [first.put.join(''), second.put.join('')]
    const runTogether = first.end === second.start && /\S$/.test(earlier) && /^\S/.test(later)
    const between = runTogether ? '\n' : words.slice(first.end, second.start).join('')
    return words.slice(0, first.start).join('') + earlier + between + later + words.slice(second.end).join('')
  }

  const inOneLine = withinLine(myWords, theirWords)
  if (inOneLine !== undefined) return inOneLine

  // The lines that I changed follow the last line that they did.
  const lines = base.split('\n')
  const theirLines = theirs.split('\n')
  const { start, put } = changedSpan(lines, theirLines)
  const known = new Set(theirLines)
  const added = changedSpan(lines, mine.split('\n')).put.filter((line) => !line || !known.has(line))
  return [...theirLines.slice(0, start + put.length), ...added, ...theirLines.slice(start + put.length)].join(
    '\n'
  )
}
