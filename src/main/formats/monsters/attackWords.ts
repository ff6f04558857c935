import { isAttackName } from './attackKinds'
import { takeDamage } from './damageIn'

/** Splits at `separator`, but not within brackets. */
export function splitOutside(text: string, separator: string): string[] {
  return text.split(new RegExp(String.raw`(?:${separator})(?![^()]*\))`, 'i')).map((part) => part.trim())
}

const REMARK =
  /\b(?:rounds?|turns?|hours?|days?|feet|ft|yards|levels?|saves?|saving|surprises?|chance|if|when|unless|on an?|regenerat\w*|poison\w*|paraly\w*|drain\w*|disease|heals?)\b|%/i

/** An attack begins with its dice, its count or its name, which its dice follow at once. */
function isRemark(part: string): boolean {
  if (/^[([]?d?\d/i.test(part)) return /^\S+ ?(?:%|rounds?\b|turns?\b|levels?\b|in \d)/i.test(part)
  const lead = /^\D*/.exec(part)?.[0].trim() ?? ''
  const words = lead.split(' ').length
  if (isAttackName(lead) && words <= 3 && !/\b(?:if|when|on|causes?)\b/i.test(part)) return false
  return (
    REMARK.test(part) ||
    (words > 2 && !/^(?:see|by|as)\b/i.test(lead)) ||
    (/^\p{L}+s\b(?! ?\()/u.test(lead) && words > 1)
  )
}

/** "1-6; regenerates 1d4 hp a round" is one attack and a remark. Square brackets only group a routine. */
export function partedFromRemark(written: string): { attacks: string; remark: string } {
  const text = written.replace(/(?<=^|\bor |[,/] ?)\[([^[\]]*)\]/gi, '$1').replace(/\[([^[\]]*)\]/g, '($1)')
  const stop = [...text.matchAll(/(?:[;,] ?|\. | - (?=\p{L}))(?![^()]*\))/gu)].find(({ 0: mark, index }) =>
    isRemark(splitOutside(text.slice(index + mark.length), '[;,/]')[0] ?? '')
  )
  return stop
    ? { attacks: text.slice(0, stop.index), remark: text.slice(stop.index + stop[0].length) }
    : { attacks: text, remark: '' }
}

const isNames = (text: string) =>
  /[/,]/.test(text) &&
  text.split(/[/,]/).every((name) => isAttackName(name) && !takeDamage(name, false).damage)

/** Takes the names from "1-3/1-3/1-6 (claw/claw/bite)" and "claw/claw/bite: 1-3/1-3/1-6". */
export function partedFromNames(text: string): { damage: string; names: string } {
  const [, outside = '', inside = '', rider = ''] =
    /^([^()]*(?:\(x ?\d+\)[^()]*)*?) ?\(([^()]*)\)( ?(?:[+&]|plus|and) ?\p{L}[^/]*)?$/iu.exec(text) ?? []
  if (isNames(inside)) return { damage: outside + rider, names: inside }
  if (isNames(outside)) return { damage: inside + rider, names: outside }
  const [, names = '', damage = ''] = /^(.*?\p{L}):? (\d+[-d]\d.*)$/iu.exec(text) ?? []
  return isNames(names) ? { damage, names } : { damage: text, names: '' }
}
