import { capitalised } from '@shared/words'

const COUNT = String.raw`\d{1,3}(?:[-d]\d{1,3})?|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|dozen`
const COUNT_BEFORE = new RegExp(
  String.raw`^(?:.* )?(?<!\b(?:level|lvl|type|age|rank|tier|room|area|no\.?) )(${COUNT}) ?x? (?=\p{L})(?!(?:hd|hit|level|heads?|feet|foot)\b)`,
  'iu'
)
const COUNT_AFTER = new RegExp(String.raw`(?: ?[([][x×]? ?(${COUNT})[)\]]| [x×] ?(\d+))$`, 'i')

const SINGULARS: [RegExp, string][] = [
  [/(zombie|pixie|nixie|brownie|kelpie|selkie|genie|faerie|valkyrie|bogie|axe)s$/i, '$1'],
  [/(wol|el|dwar|cal|hal)ves$/i, '$1f'],
  [/(thie)ves$/i, '$1f'],
  [/(cyclop)e?s$/i, '$1s'],
  [/(?<!speci)(m)en$/i, '$1an'],
  [/\b([ml])ice$/i, '$1ouse'],
  [/(ox)en$/i, '$1'],
  [/(ss|ch|sh|x|pus|hero)es$/i, '$1'],
  [/([^aeiou])ies$/i, '$1y'],
  [/([^sui])s$/i, '$1']
]

/** "Reed goblins", "Men-at-arms" and "Rats, giant" each change in one word. */
function singular(name: string): string {
  const end = name.search(/ of |-at-|,| \(|$/i)
  const head = name.slice(0, end)
  const rule = SINGULARS.find(([ending]) => ending.test(head))
  const one = rule ? head.replace(...rule) : head
  return (head === head.toUpperCase() ? one.toUpperCase() : one) + name.slice(end)
}

/** The last sentence of `text`, which is where a name stands before an inline block, and what came before it. */
export function lastSentence(text: string): [before: string, sentence: string] {
  const breaks = [...text.slice(0, -3).matchAll(/(?<!\b(?:St|Mr|Mrs|Dr|Lt|Sgt|Capt|[A-Z]))[.!?;] /g)]
  const at = (breaks.at(-1)?.index ?? -2) + 2
  return [text.slice(0, at), text.slice(at)]
}

/** The name of one of a kind, from "Reed goblins (3):" or "In the hall stand four orcs (". */
export function creatureName(written: string, several: boolean): string {
  let name = written
    .slice(-300)
    .replace(/\s+/g, ' ')
    .replace(/^ ?(?:\d+[a-z]?[.)] )?[,;. ]*(?:and )?|[ :;,.([-]+$/g, '')
  const after = COUNT_AFTER.exec(name)
  if (after) name = name.slice(0, after.index)
  const before = after ? null : COUNT_BEFORE.exec(name)
  if (before) name = name.slice(before[0].length)
  else name = name.replace(/^(?:.* )?(?:an?|one) (?=\p{L})|^(?:An?|One) /u, '')
  const count = after?.[1] ?? after?.[2] ?? before?.[1]
  const one = (count ? count !== '1' : several) ? singular(name) : name
  // Books set their headings in capitals.
  const shouted = /\p{Lu}{3}/u.test(one) && !/\p{Ll}/u.test(one)
  return capitalised(
    shouted ? one.replace(/\p{L}+/gu, (word) => (/^[IVX]+$/.test(word) ? word : word.toLowerCase())) : one
  ).slice(0, 200)
}
