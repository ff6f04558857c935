import { listed, numeral, withArticle } from '../words'
import { amountWords, nameOf, plainNumber } from './amountWords'
import { CIRCUMSTANCE_WORDS } from './circumstanceWords'
import type { COMPARISONS, RuleCondition } from './conditions'
import { COMPARISON_LABELS, GEAR_LABELS, STANDING_LABELS } from './labels'
import type { RulePart } from './ownRules'
import { doing, formulaIn, quoted, type WordedRule, type Wording, wordingOf } from './wording'

export type ConditionOf<Kind extends RuleCondition['kind']> = Extract<RuleCondition, { kind: Kind }>
type Comparison = (typeof COMPARISONS)[number]

const OPPOSITES: Record<Comparison, Comparison> = {
  '<': '>=',
  '<=': '>',
  '=': '!=',
  '!=': '=',
  '>=': '<',
  '>': '<='
}

/** With its "not" worked in. */
export const comparisonOf = ({ is, not }: ConditionOf<'compare'>): Comparison => (not ? OPPOSITES[is] : is)

/** "Long sword" as it is within a sentence. A name with capitals of its own keeps them. */
export const inLowerCase = (name: string): string => (/.\p{Lu}/u.test(name) ? name : name.toLowerCase())

/** "fighter, paladin or ranger" */
export const anyOf = (names: readonly string[]): string => listed(names.map(inLowerCase), 'or') || '…'

/** "an elf", and "undead", which takes no article. */
const oneOf = (names: readonly string[]) => (anyOf(names) === 'undead' ? 'undead' : withArticle(anyOf(names)))

/** A sentence is made without the campaign's lists, so a kind of weapon is known by its last word. */
const WEAPON_NOUNS =
  `arquebus axe bardiche blowgun bow club corbin crossbow dagger dart dirk fauchard flail fork glaive
  guisarme halberd hammer harpoon javelin khopesh knife lance mace partisan pick pike quarterstaff ranseur scimitar
  scourge sickle sling spear spetum staff star sword trident voulge warhammer whip`.split(/\s+/)

const isKindOfWeapon = (name: string) =>
  WEAPON_NOUNS.includes(inLowerCase(name).replace(/ \(.*/, '').split(/[ -]/).at(-1) ?? '')

/** "a dagger, dart or “Frostbrand”". What is no common weapon may be one weapon's own name. */
export function weaponWords(names: readonly string[]): string {
  const kinds = names.filter(isKindOfWeapon)
  const all = listed(
    [...kinds.map(inLowerCase), ...names.filter((name) => !kinds.includes(name)).map(quoted)],
    'or'
  )
  return kinds.length > 0 || !all ? withArticle(all || '…') : all
}

/** "3", "3 or more". Null where the comparison is with no whole number, or only rules one out. */
export function boundWords(
  condition: ConditionOf<'compare'>,
  wording: Wording,
  less = 'less'
): string | null {
  const [right, is] = [plainNumber(formulaIn(condition.right, wording)), comparisonOf(condition)]
  if (right === null || !Number.isInteger(right) || is === '!=') return null
  const figure = numeral(right + (is === '>' ? 1 : is === '<' ? -1 : 0))
  return is === '=' ? figure : `${figure} or ${is.startsWith('>') ? 'more' : less}`
}

/** The victim's hit points are then those that the harm has left. */
export const isAfterHarm = ({ part }: Wording): boolean =>
  part.when === 'dropped' || part.when === 'tookDamage'

/** For comparisons that only ask whether there is any. Each is said for none, and for some. */
const SOME: Record<string, { least: number; words: [none: string, some: string] }> = {
  foesStanding: { least: 1, words: ['no foe is standing', 'a foe is still standing'] },
  followUps: { least: 1, words: ['this is not an extra attack', 'this is an extra attack'] },
  sideSize: { least: 2, words: ['there is no ally', 'there is an ally'] }
}

function compared(condition: ConditionOf<'compare'>, wording: Wording): string {
  const left = formulaIn(condition.left, wording)
  const right = formulaIn(condition.right, wording)
  if (left?.kind === 'personal' && right?.kind === 'personal' && left.who === right.who)
    if (`${left.value} ${comparisonOf(condition)} ${right.value}` === 'hp < maxHp')
      return doing(left.who, 'are hurt', wording)
  if (left?.kind === 'personal' && left.value === 'hp' && left.who === 'self' && isAfterHarm(wording)) {
    const bound = boundWords(condition, wording, 'fewer')
    if (bound) return doing('self', `are left with ${bound} hit point${bound === '1' ? '' : 's'}`, wording)
  }
  const some = left && 'value' in left && !('who' in left && left.who !== 'self') && SOME[left.value]
  if (some) {
    const asked = `${comparisonOf(condition)}${condition.right}`
    const [least, fewer] = [some.least, some.least - 1]
    if ([`=${fewer}`, `<=${fewer}`, `<${least}`].includes(asked)) return some.words[0]
    if ([`!=${fewer}`, `>${fewer}`, `>=${least}`].includes(asked)) return some.words[1]
  }
  const lone = left && !['number', 'dice', 'sum', 'call'].includes(left.kind) && left.kind !== 'remembered'
  const name = lone ? nameOf(left as Parameters<typeof nameOf>[0], wording) : ''
  const is = COMPARISON_LABELS[comparisonOf(condition)]
  const plural = /[^su’]s\b/.test(name.replace(/ (of|to|on) .*/, ''))
  const what = amountWords(condition.left, wording).replace(/^(?=\d+d\d)/, 'a roll of ')
  return `${what} ${plural ? is.replace('is', 'are') : is} ${amountWords(condition.right, wording)}`
}

/** What they all begin with, up to its verb, is said once: "the roll is 10, 20 or 40". */
function sharingTheStart(clauses: readonly string[], word: string): string | null {
  const [start] = /^(?:[^“(]|“[^”]*”)+? (?:is|are) (?!not )(?:made )?/.exec(clauses[0] ?? '') ?? []
  if (!start || !clauses.every((each) => each.startsWith(start))) return null
  const ends = clauses.map((each) => each.slice(start.length))
  const range = word === 'and' && /^at least (\S+)\|at most (\S+)$/.exec(ends.join('|'))
  if (range) return `${start}from ${range[1]} to ${range[2]}`
  return ends.some((end) => /^not | (and|or) /.test(end)) ? null : start + listed(ends, word)
}

function group({ kind, not, of }: Extract<RuleCondition, { of: unknown }>, wording: Wording): string {
  const [only] = of
  if (!only) return (kind === 'all') !== not ? 'anything at all is so' : 'nothing is so'
  if (of.length === 1) return clauseOf({ ...only, not: only.not !== not }, wording)
  // "Not all" is "any is not", and "none" is "all are not".
  const all = of.map((each) => {
    const words = clauseOf({ ...each, not: each.not !== not }, wording)
    return 'of' in each && each.of.length > 1 ? `(${words})` : words
  })
  const every = (kind === 'all') !== not
  return (
    sharingTheStart(all, every ? 'and' : 'or') ?? (every ? all.join(' and ') : `either ${all.join(' or ')}`)
  )
}

export function clauseOf(condition: RuleCondition, wording: Wording): string {
  const { not } = condition
  const are = not ? 'are not' : 'are'
  const does = (verb: string) => (not ? `do not ${verb}` : verb)
  switch (condition.kind) {
    case 'class':
    case 'race':
      return doing(condition.who, `${are} ${oneOf(condition.names)}`, wording)
    case 'is':
      return doing(condition.who, `${are} ${STANDING_LABELS[condition.standing]}`, wording)
    case 'gear':
      return doing(condition.who, `${does('have')} ${GEAR_LABELS[condition.gear]}`, wording)
    case 'weapon':
      return doing(condition.who, `${does('wield')} ${weaponWords(condition.names)}`, wording)
    case 'carries':
      return doing(condition.who, `${does('carry')} ${quoted(condition.name)}`, wording)
    case 'status':
      return doing(condition.who, `${does('have')} the condition ${quoted(condition.name)}`, wording)
    case 'circumstance': {
      const [subject, complement] = CIRCUMSTANCE_WORDS[condition.is].clause
      const said = wording.part.when === 'save' ? complement.replace(/^from/, 'against') : complement
      return `${subject} ${not ? 'is not' : 'is'} ${said}`
    }
    case 'compare':
      return compared(condition, wording)
    case 'all':
    case 'any':
      return group(condition, wording)
  }
}

/** An "either" goes last, or in brackets, so that it is plain where it ends. */
export function eachClauseOf(conditions: readonly RuleCondition[], wording: Wording): string[] {
  return conditions
    .map((condition) => clauseOf(condition, wording))
    .reduce<string[]>((all, words) => {
      const joined = all.length > 0 && sharingTheStart([...all.slice(-1), words], 'and')
      return joined ? all.with(-1, joined) : [...all, words]
    }, [])
    .toSorted((a, b) => Number(a.startsWith('either ')) - Number(b.startsWith('either ')))
    .map((words, at, all) => (words.startsWith('either ') && at < all.length - 1 ? `(${words})` : words))
}

export const clausesOf = (conditions: readonly RuleCondition[], wording: Wording): string =>
  eachClauseOf(conditions, wording).join(' and ')

/** One condition on its own, in lower case: "the target has a shield". */
export function conditionWords(condition: RuleCondition, rule: WordedRule, part: RulePart): string {
  return clauseOf(condition, wordingOf(rule, part))
}
