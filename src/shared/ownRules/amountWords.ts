import { grouped, listed } from '../words'
import type { Role } from './conditions'
import type { Formula, Named } from './formula'
import { MOMENTS } from './moments'
import type { RuleCounter } from './ownRules'
import { MOMENT_VALUES, PERSONAL_VALUES } from './values'
import { formulaIn, phrase, quoted, whoseWords, type Wording } from './wording'

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷' }

/** One that is on no card is the rule's own bookkeeping, and its name need be no noun. */
export const counterName = ({ name, shown }: RuleCounter): string => (shown ? name : quoted(name))

export function counterWords(counter: RuleCounter, who: Role, wording: Wording): string {
  const [name, { of }] = [counterName(counter), counter]
  if (of === 'party') return /^party\b/i.test(name) ? `the ${name}` : `the party’s ${name}`
  return `${whoseWords(who, wording)} ${name}${of === 'weapon' ? ' with that weapon' : ''}`
}

export function nameOf(named: Named, { part }: Wording): string {
  if (named.kind === 'personal') return PERSONAL_VALUES[named.value]
  if (named.kind === 'counter') return counterName(named.counter)
  if (named.kind === 'remembered') return named.name
  const { number, does } = MOMENTS[part.when]
  if (named.value !== 'number') return MOMENT_VALUES[named.value]
  return number ?? (/damage|hit points/.test(does) ? 'damage' : MOMENT_VALUES.number)
}

function namedWords(named: Named, wording: Wording): string {
  if (named.kind === 'counter') return counterWords(named.counter, named.who, wording)
  if (named.kind === 'remembered') return quoted(named.name)
  if (named.kind === 'moment')
    return named.value === 'most' ? 'the dice’s maximum' : `the ${nameOf(named, wording)}`
  const whose = whoseWords(named.who, wording)
  if (named.value === 'sideSize') return `the number on ${whose} side`
  const rolled = named.value === 'weaponDice' || named.value === 'secondWeaponDice'
  return `${rolled ? 'a roll of ' : ''}${whose} ${nameOf(named, wording)}`
}

/** What "−x" takes away. */
export function negated(formula: Formula | null): Formula | null {
  if (formula?.kind !== 'sum' || formula.operator !== '-') return null
  return formula.left.kind === 'number' && formula.left.value === 0 ? formula.right : null
}

/** A number, with or without its minus. */
export function plainNumber(formula: Formula | null): number | null {
  const less = negated(formula)
  if (less) return less.kind === 'number' ? -less.value : null
  return formula?.kind === 'number' ? formula.value : null
}

/** Only numbers and dice, so that it can stand before its unit: "1d6 + 1 hit points". */
export function isFigures(formula: Formula): boolean {
  if (formula.kind === 'dice') return isFigures(formula.count) && isFigures(formula.sides)
  if (formula.kind === 'sum') return isFigures(formula.left) && isFigures(formula.right)
  return formula.kind === 'number'
}

/** How tightly it holds together: what is looser than its place allows goes in brackets. */
function tightness(formula: Formula): number {
  if (formula.kind === 'call') return 0
  if (formula.kind !== 'sum') return 4
  if (negated(formula)) return 3
  return formula.operator === '+' || formula.operator === '-' ? 1 : 2
}

export function formulaWords(formula: Formula, wording: Wording): string {
  const within = (inner: Formula, least: number) =>
    tightness(inner) < least ? `(${formulaWords(inner, wording)})` : formulaWords(inner, wording)
  switch (formula.kind) {
    case 'number':
      return Number.isInteger(formula.value) ? grouped(formula.value) : String(formula.value)
    case 'dice': {
      const figure = (inner: Formula) =>
        inner.kind === 'number' ? String(inner.value) : `(${formulaWords(inner, wording)})`
      return `${figure(formula.count)}d${figure(formula.sides)}`
    }
    case 'sum': {
      if (negated(formula)) return `−${within(formula.right, 4)}`
      const own = tightness(formula)
      // In words, "a + b ÷ c" reads from left to right.
      const right = within(formula.right, isFigures(formula.right) ? own + 1 : 3)
      return `${within(formula.left, own)} ${SIGNS[formula.operator]} ${right}`
    }
    case 'call': {
      const rounds = formula.name === 'up' || formula.name === 'down'
      const all = formula.of.map((inner) => within(inner, rounds ? 1 : 3))
      if (rounds) return `${all.join('')} rounded ${formula.name}`
      const end = (formula.name === 'max' ? 'high' : 'low') + (all.length > 2 ? 'est' : 'er')
      return `the ${end} of ${listed(all)}`
    }
    default:
      return namedWords(formula, wording)
  }
}

/** "1d6 + their level ÷ 2". What cannot be read is shown as it was typed. */
export function amountWords(text: string, wording: Wording): string {
  const formula = formulaIn(text, wording)
  return formula ? formulaWords(formula, wording) : quoted(text)
}

/** "1 hit point", "1d6 hit points", "hit points equal to their level" */
export function soMany(text: string, wording: Wording, one: string, many = `${one}s`): string {
  const formula = formulaIn(text, wording)
  const amount = amountWords(text, wording)
  if (formula && !isFigures(formula)) return `${many} equal to ${amount}`
  return `${amount} ${amount === '1' ? one : many}`
}

/** "1 turn", "2d6 rounds", "a number of days equal to the new level" */
export function soLong(text: string, wording: Wording, units: string): string {
  const words = soMany(text, wording, units.slice(0, -1), units)
  return words.startsWith(units) ? `a number of ${words}` : words
}

/** What a formula that is all minuses takes away: "1 + x" for "−1 − x". */
export function takenAway(formula: Formula | null): Formula | null {
  if (formula?.kind !== 'sum' || formula.operator === '+') return null
  const left = negated(formula) ? null : takenAway(formula.left)
  if (!left) return negated(formula)
  return { ...formula, left, operator: formula.operator === '-' ? '+' : formula.operator }
}

/** "+2", "−1d4" */
export const signedWords = (amount: string): string => (amount.startsWith('−') ? amount : `+${amount}`)

/** "at +2 to hit", "with a bonus to hit equal to their level". Nothing for 0. */
export function bonusWords(text: string, wording: Wording, label = ''): string {
  const formula = formulaIn(text, wording)
  if (plainNumber(formula) === 0) return ''
  if (!formula || isFigures(formula)) return phrase('at', signedWords(amountWords(text, wording)), label)
  const less = takenAway(formula)
  const what = phrase(less ? 'penalty' : 'bonus', label.replace(/^damage/, 'to damage'))
  return `with a ${what} equal to ${formulaWords(less ?? formula, wording)}`
}
