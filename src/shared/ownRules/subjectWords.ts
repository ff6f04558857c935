import { listed, withArticle } from '../words'
import { counterName, plainNumber } from './amountWords'
import { ROLL_PURPOSES } from '../dice/questions'
import type { Circumstance } from './circumstances'
import { CIRCUMSTANCE_WORDS } from './circumstanceWords'
import type { Role, RuleCondition, Standing } from './conditions'
import {
  anyOf,
  boundWords,
  comparisonOf,
  type ConditionOf,
  eachClauseOf,
  isAfterHarm,
  weaponWords
} from './conditionWords'
import { GEAR_LABELS, STANDING_LABELS } from './labels'
import { MOMENTS } from './moments'
import { doing, formulaIn, phrase, quoted, thirdPerson, whoWords, type Wording } from './wording'

/** Words that some conditions have been folded into, and the conditions that are still to be said. */
export interface Folded {
  words: string
  rest: RuleCondition[]
}

const NOUNS: Partial<Record<Standing, string>> = {
  character: 'character',
  playerCharacter: 'player character',
  monster: 'monster',
  caster: 'spellcaster',
  specialist: 'weapon specialist'
}
const ADJECTIVES: readonly Standing[] = [
  'singleClass',
  'small',
  'medium',
  'large',
  'dead',
  'mounted',
  'resting'
]

/** "of level 3 or more", "with 1 or more luck points" */
function measured(condition: ConditionOf<'compare'>, who: Role, wording: Wording): string | null {
  const left = formulaIn(condition.left, wording)
  if (!left || !('who' in left) || left.who !== who) return null
  const amount = boundWords(
    condition,
    wording,
    left.kind === 'personal' && left.value === 'hp' ? 'fewer' : 'less'
  )
  if (!amount) return null
  if (left.kind === 'personal') {
    if (left.value === 'level') return `of level ${amount}`
    if (left.value !== 'hp' || (who === 'self' && isAfterHarm(wording))) return null
    return `at ${amount} hit point${amount === '1' ? '' : 's'}`
  }
  if (left.counter.of !== 'creature' || (comparisonOf(condition) === '=' && amount !== '0')) return null
  return `with ${amount === '0' || amount === '0 or less' ? 'no' : amount} ${counterName(left.counter)}`
}

/** What follows the noun. */
function trait(condition: RuleCondition, who: Role, wording: Wording): string | null {
  if (condition.kind === 'compare') return measured(condition, who, wording)
  if (!('who' in condition) || condition.who !== who) return null
  const having = condition.not ? 'without' : 'with'
  switch (condition.kind) {
    case 'gear':
      return /armour/i.test(condition.gear)
        ? `${condition.not ? 'out of' : 'in'} ${GEAR_LABELS[condition.gear]}`
        : `${having} ${GEAR_LABELS[condition.gear]}`
    case 'weapon':
      return condition.not ? null : `wielding ${weaponWords(condition.names)}`
    case 'carries':
      return condition.not ? null : `carrying ${quoted(condition.name)}`
    case 'status':
      return `${having} the condition ${quoted(condition.name)}`
    case 'is': {
      const words = STANDING_LABELS[condition.standing]
      if (condition.not && NOUNS[condition.standing]) return `who is not ${words}`
      return /^(on|in|still) /.test(words) ? phrase(condition.not && 'not', words) : null
    }
    default:
      return null
  }
}

const PLACES = [/^of /, /^on /, /^(?!with|who )/, /^with/, /^who /]
const placeOf = (trait: string) => PLACES.findIndex((start) => start.test(trait))

/** "single-class fighter of level 3 or more". `bare` is the noun where the conditions give none. */
export function foldedInto(bare: string, who: Role, conditions: readonly RuleCondition[], wording: Wording) {
  const rest: RuleCondition[] = []
  const adjectives: string[] = []
  const traits: string[] = []
  const named: { race?: string; class?: string; noun?: string } = {}
  for (const condition of conditions) {
    const own = 'who' in condition && condition.who === who && !condition.not
    const after = trait(condition, who, wording)
    if (own && condition.kind === 'gear' && condition.gear === 'weapon') adjectives.push('armed')
    else if (after) traits.push(after)
    else if (own && (condition.kind === 'class' || condition.kind === 'race') && !named[condition.kind])
      named[condition.kind] = anyOf(condition.names)
    else if (own && condition.kind === 'is' && ADJECTIVES.includes(condition.standing))
      adjectives.push(STANDING_LABELS[condition.standing])
    else if (own && condition.kind === 'is' && NOUNS[condition.standing] && !named.noun)
      named.noun = NOUNS[condition.standing]
    else rest.push(condition)
  }
  const noun = named.class && named.noun === 'character' ? undefined : named.noun
  const kind = phrase(named.race, named.class, noun ?? (named.race === 'undead' && !named.class && bare))
  const after = traits
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .join(' ')
    .replace(/(?<=(^| )with [^“]+) with /g, ' and ')
  return { noun: phrase(...adjectives, kind || bare), after, rest, plain: !kind && adjectives.length === 0 }
}

/** "a character with a shield", or `anyone` where nothing is said of what they are. */
export function subjectOf(
  conditions: readonly RuleCondition[],
  wording: Wording,
  anyone = 'someone'
): Folded {
  const ofCharacters =
    MOMENTS[wording.part.when].self === 'character' ||
    conditions.some((each) => each.kind === 'is' && each.standing === 'singleClass' && !each.not)
  const { noun, after, rest, plain } = foldedInto(
    ofCharacters ? 'character' : 'creature',
    'self',
    conditions,
    wording
  )
  const head = plain && !ofCharacters ? (after ? 'someone' : anyone) : withArticle(noun)
  return { words: phrase(head, after), rest }
}

/** The circumstances of which a condition wants any one, or with `not` none. */
function circumstancesOf(condition: RuleCondition): Circumstance[] {
  if (condition.kind === 'circumstance') return [condition.is]
  if (condition.kind !== 'any') return []
  const all = condition.of.flatMap((each) => (each.kind === 'circumstance' && !each.not ? each.is : []))
  return all.length === condition.of.length ? all : []
}

const OUTCOMES: Partial<Record<Circumstance, string>> = {
  hit: 'hits',
  miss: 'misses',
  fumble: 'fumbles',
  passed: 'passes a saving throw',
  failed: 'fails a saving throw'
}
const isPurpose = (is: Circumstance) => ROLL_PURPOSES.some((purpose) => purpose === is)

/** "by 1", "by 5 or more": of a roll that the other conditions say has succeeded, or failed. */
function marginWords(margin: ConditionOf<'compare'>, all: readonly RuleCondition[], wording: Wording) {
  const has = (...wanted: Circumstance[]) =>
    all.some((each) => each.kind === 'circumstance' && !each.not && wanted.includes(each.is))
  const [right, bound] = [plainNumber(formulaIn(margin.right, wording)), boundWords(margin, wording)]
  if (!right || !bound || bound.startsWith('0')) return null
  if (right > 0) return has('hit', 'passed') ? `by ${bound}` : null
  const turned = bound.slice(1).replace(/more|less/, (way) => (way === 'more' ? 'less' : 'more'))
  return has('miss', 'failed') ? `by ${turned}` : null
}

/** What is left to say once the subject and the deed are said: "and is hurt", ", provided that A and B". */
export function provisoOf(conditions: readonly RuleCondition[], wording: Wording): string {
  const other = foldedInto('creature', 'other', conditions, wording)
  const folds = other.after !== '' && !other.plain
  const clauses = folds
    ? [
        doing('other', phrase('are', withArticle(other.noun), other.after), wording),
        ...eachClauseOf(other.rest, wording)
      ]
    : eachClauseOf(conditions, wording)
  const [only, ...more] = clauses
  if (!only) return ''
  if (more.length > 0) return `, provided that ${listed(clauses)}`
  const self = `${whoWords('self', wording)} `
  if (!only.startsWith(self) || conditions.some((each) => 'of' in each)) return ` and ${only}`
  const own = only.slice(self.length)
  return ` and ${wording.they ? thirdPerson(own) : own}`
}

/** "is about to take melee damage", "fails a saving throw against poison" */
export function deedOf(conditions: readonly RuleCondition[], wording: Wording): Folded {
  const { part, rule } = wording
  const moment = MOMENTS[part.when]
  if (part.when === 'button')
    return { words: `uses ${quoted(part.named || rule.name)}`, rest: [...conditions] }
  if (part.when === 'statusEnds')
    return { words: `loses the condition ${quoted(part.named)}`, rest: [...conditions] }
  const rest: RuleCondition[] = []
  const [sorts, manners, barred]: [string[], string[], string[]] = [[], [], []]
  let outcome = ''
  for (const condition of conditions) {
    const left = condition.kind === 'compare' && formulaIn(condition.left, wording)
    if (left && 'value' in left && left.value === 'natural' && /^\d+$/.test(condition.right)) {
      const reach = { '=': '', '>=': ' or more', '<=': ' or less' }[comparisonOf(condition) as string]
      if (reach !== undefined) {
        manners.push(`on a natural ${condition.right}${reach}`)
        continue
      }
    }
    if (left && 'value' in left && left.value === 'margin') {
      const by = marginWords(condition, conditions, wording)
      if (by) {
        manners.push(by)
        continue
      }
    }
    const any = circumstancesOf(condition)
    /** Nothing unless each of them has such words. */
    const said = (words: (is: Circumstance) => string | false | undefined) => {
      const all = any.flatMap((is) => (moment.circumstances?.includes(is) && words(is)) || [])
      return all.length === any.length ? listed(all, 'or') : ''
    }
    const purpose = said((is) => isPurpose(is) && CIRCUMSTANCE_WORDS[is].clause[1])
    const result = purpose ? `makes ${purpose}` : said((is) => part.when !== 'anyRoll' && OUTCOMES[is])
    const sort = moment.does.endsWith(' damage') && said((is) => CIRCUMSTANCE_WORDS[is].sort)
    const manner = said((is) => CIRCUMSTANCE_WORDS[is].manner)
    if (condition.not && purpose) barred.push(purpose)
    else if (condition.not) rest.push(condition)
    else if (result && !outcome) outcome = result
    else if (sort) sorts.push(sort)
    else if (manner) manners.push(manner)
    else rest.push(condition)
  }
  const deed = outcome || moment.does.replace(/damage$/, phrase(...sorts, 'damage'))
  const how = manners.join(' ')
  const by =
    part.when === 'save'
      ? 'against'
      : part.when === 'healed'
        ? 'by'
        : part.when === 'dropsFoe'
          ? 'with'
          : null
  return {
    words: phrase(
      deed,
      by ? how.replace(/\bfrom\b/g, by) : how,
      barred.length > 0 && `but ${listed(barred, 'or')}`
    ),
    rest
  }
}
