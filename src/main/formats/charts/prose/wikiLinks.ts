import { filled, type Link } from '../table'

/** "[[Note]]", "[[Note#Heading|label]]", "[[Note#^block]]", and a virtual tabletop's "[[/r 1d4]]". */
export const WIKI_LINK = /(?<!\\)\[\[(?:\/r(?:oll)? )?([^[\]|]{1,300}?)(?:\\?\|([^[\]|]{1,300}))?\]\]/g

function partsOf(target: string): { note: string; within: string } {
  const [path = '', ...within] = target.split(/#\^?|\^/)
  return { note: path.slice(path.lastIndexOf('/') + 1).trim(), within: within.at(-1)?.trim() ?? '' }
}

/** A link to a heading or a block reads as that, since it is what the row is about. */
export function shownAs(target: string, label?: string): string {
  return label ?? (partsOf(target).within || target)
}

/** The links on each line that has any, by its number. Within `dice:` a link is a roll. */
export function wikiLinksIn(lines: readonly string[]): Map<number, Link[]> {
  const linksOn = (line: string) =>
    [...line.matchAll(WIKI_LINK)].map(({ 1: target = '', 2: label, index }) => {
      const { note, within } = partsOf(target)
      const rolls = /`dice\S{0,4}: ?(?:\d+d?)?$/.test(line.slice(Math.max(0, index - 20), index))
      return { shown: shownAs(target, label).trim(), names: filled([within || note]), rolls }
    })
  return new Map(lines.flatMap((line, at) => (line.includes('[[') ? [[at + 1, linksOn(line)]] : [])))
}
