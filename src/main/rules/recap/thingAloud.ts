import { countedName } from '@shared/treasure/things'
import { withArticle } from '@shared/words'
import { inWords, plural } from './foeWords'

/** What follows the noun and stays as written: " +1", " (50 gp)". */
const TAIL = /(?: [+−-]\d+)?(?: \(.*\))?$/
const UNCOUNTED = /(?:[^s]s|mail|armou?r|leather|plate|oil|water|wine|ale|food|dust|jewellery)$/

/** "a long sword +1" and "three agates", for a sentence. A name with figures or a title is left as it is. */
export function thingAloud(count: number, name: string): string {
  const at = name.search(TAIL)
  const [head, tail] = [name.slice(0, at), name.slice(at)]
  if (!head || /\d|[(,:“"]|.\p{Lu}|^The |['’]s /u.test(head)) return countedName(count, name)
  const noun = head.toLowerCase()
  const isMany = UNCOUNTED.test(noun.split(' of ')[0] ?? '')
  if (count === 1) return (isMany || /^an? /.test(noun) ? noun : withArticle(noun)) + tail
  // "Two oil" says nothing of flasks.
  if (isMany && !/s(?: of |$)/.test(noun)) return countedName(count, noun + tail)
  const many = isMany ? noun : noun.replace(/^(?:an? )?(.*?)(?= of |$)/, (_, one: string) => plural(one))
  return `${inWords(count)} ${many}${tail}`
}
