import { parseRange, parseRollList, type Range } from '@shared/charts/ranges'

/** A line that may begin a row. */
export interface RowStart {
  line: number
  roll: string
  range: Range
  text: string
  /** Set off from its text by a stop, bracket, dash or tab. */
  marked: boolean
  /** It begins another table. */
  restarts: boolean
}

const CUT = /(?<=[\d+%†‡\p{L})\]])(?:(?=[\s:|=,;]|[.)](?!\d)|\p{Pd}+\s*\p{L}|$)|(?<=\d)(?=\p{Lu}\p{Ll}))/gu
const MARK = /^(?:[.):\]|=,;]+(?:\s*(?:\p{Pd}+|>)\s)?|\s*(?:[:|]|=>?|->|→|\.{2,}|\p{Pd}+(?!\d))|\t| {2,})\s*/u
/** In running text, "5 Over the top" is not "5 and over". */
const BARE_WORD_END = /\d\s*\p{L}+$/u

/** Each way of reading a line's beginning as a roll: "3 - 4 rounds" may be 3, or 3 to 4. */
export function leadingRolls(content: string, line: number): RowStart[] {
  const text = content.replace(/^[-*•·▪]\s+/, '')
  if (!/^.{0,14}\d/.test(text)) return []
  return [...text.slice(0, 32).matchAll(CUT)].flatMap(({ index }) => {
    const roll = text.slice(0, index)
    const cutShort = index === 32 && text.length > 32
    const range = cutShort || BARE_WORD_END.test(roll) ? null : (parseRange(roll) ?? parseRollList(roll)?.[0])
    const rest = text.slice(index)
    const mark = MARK.exec(rest)?.[0] ?? ''
    if (!range || /^[,;]\d|^ ?\(nat(?:ural)?\)/i.test(rest)) return []
    // The first of several rolls is no roll by itself.
    if (/^, \d+(?:[-–]\d+)?(?:[,:\t]|[.)] | \p{Lu}| or \d)/u.test(rest)) return []
    return [
      {
        line,
        roll,
        range,
        text: rest.slice(mark.length).trim(),
        marked: /[^\s,;]|\t| {2}/.test(mark),
        restarts: false
      }
    ]
  })
}
