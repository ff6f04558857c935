import type { ChartNamer } from '../effects/effectWords'
import { capitalised, listed } from '../words'
import { allowanceOf } from './allowanceWords'
import { amountWords } from './amountWords'
import { effectClauses } from './branchWords'
import { clausesOf } from './conditionWords'
import { modifierWords } from './effectWords'
import { everyEffect } from './effects'
import { COUNTER_RESET_LABELS } from './labels'
import type { RuleBody, RuleCounter, RulePart } from './ownRules'
import { everyCondition } from './pieces'
import { deedOf, provisoOf, subjectOf } from './subjectWords'
import { phrase, quoted, type WordedRule, type Wording, wordingOf } from './wording'

export { conditionWords } from './conditionWords'
export { effectHeading, effectWords } from './branchWords'

const stopped = (words: string) => (/[.!?]”$/.test(words) ? words : `${words}.`)

function standingSentences(wording: Wording): string[] {
  const { conditions, effects } = wording.part
  const { words, rest } = subjectOf(conditions, wording, 'everyone')
  const during = rest.length > 0 && `while ${clausesOf(rest, wording)}`
  const modifiers = effects.filter((effect) => effect.kind === 'modify')
  if (modifiers.length > 0 && modifiers.length === effects.length)
    return [
      phrase(words.replace(/^someone/, 'anyone'), 'has', listed(modifierWords(modifiers, wording)), during)
    ]
  const [first = 'nothing changes', ...more] = effectClauses(effects, wording)
  return [
    `${phrase('for', words, during || 'at all times')}, ${first}`,
    ...more.map((each) => `also, ${each}`)
  ]
}

function momentSentences(wording: Wording): string[] {
  const { conditions, effects } = wording.part
  const subject = subjectOf(conditions, wording)
  const { words, rest } = deedOf(subject.rest, wording)
  const when = phrase('when', subject.words, words) + provisoOf(rest, wording)
  const [first = 'nothing happens', ...more] = effectClauses(effects, wording)
  return [`${when}, ${first}`, ...more.map((each) => (/^(if|unless) /.test(each) ? each : `then ${each}`))]
}

/** "When a character with a shield is about to take melee damage, offer: destroy the shield and take none." */
export function partSentence(rule: WordedRule, whole: RulePart, chartName?: ChartNamer): string {
  const allowance = allowanceOf(rule, whole)
  const part = allowance?.rest ?? whole
  const pieces = [...everyCondition(part), ...everyEffect(part.effects)]
  const they = pieces.every(
    (piece) => !('who' in piece) || piece.who === 'self' || (piece.who === 'each' && 'not' in piece)
  )
  const wording = { ...wordingOf(rule, part, chartName), they }
  const sentences = part.when === 'always' ? standingSentences(wording) : momentSentences(wording)
  return sentences
    .map((words, at) => stopped(capitalised(allowance && at === 0 ? `${allowance.words}, ${words}` : words)))
    .join(' ')
}

const NO_MOMENT: RulePart = { when: 'always', named: '', conditions: [], effects: [] }

/** Counters that behave alike share a sentence. One that starts at 0 and is never reset needs none. */
function counterSentences(rule: WordedRule, counters: readonly RuleCounter[]): string[] {
  const wording = { ...wordingOf(rule, NO_MOMENT), they: true }
  const deedOf = ({ lasts, starts }: RuleCounter, several: boolean) => {
    const start = amountWords(starts, wording)
    if (lasts !== 'ever') return `${several ? 'go' : 'goes'} back to ${start} ${COUNTER_RESET_LABELS[lasts]}`
    return start === '0' ? '' : `${several ? 'start' : 'starts'} at ${start}`
  }
  return counters.flatMap((counter) => {
    const alike = counters.filter((other) => deedOf(other, false) === deedOf(counter, false))
    const several = alike.length > 1
    const deed = alike[0] === counter && deedOf(counter, several)
    const names = listed(alike.map(({ name }) => quoted(name)))
    return deed ? `The count${several ? 's' : ''} of ${names} ${deed}.` : []
  })
}

/** A sentence or so for each part, and for the counters that need one. */
export function sentencesOf(rule: WordedRule & Pick<RuleBody, 'parts'>, chartName?: ChartNamer): string[] {
  const told = rule.parts.map((part) => allowanceOf(rule, part)?.counter)
  return [
    ...rule.parts.map((part) => partSentence(rule, part, chartName)),
    ...counterSentences(
      rule,
      rule.counters.filter((counter) => !told.includes(counter))
    )
  ]
}

/** Of Markdown, without its marks. Headings are passed over where there is anything else. */
function firstSentence(words: string): string {
  const paragraphs = words.split(/\n\s*\n|^(?=#)|(?<=^#.*)\n/m).filter((each) => each.trim())
  const first = paragraphs.find((each) => !each.startsWith('#')) ?? paragraphs[0] ?? ''
  const text = first
    .slice(0, 1000)
    .replace(/^\s*(#+|[-*>]|\d+\.)\s+/gm, '')
    .replace(/\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|\[([^\]]*)\]\([^)]*\)/g, '$1$2')
    .replace(/(\*\*|\*|__|`)(\S(?:.*?\S)?)\1/g, '$2')
    .replace(/\s+/g, ' ')
    .trim()
  return /^.*?[.!?][”’")]?(?= \P{Ll}|$)/u.exec(text)?.[0] ?? text
}

/** The whole rule. One of words alone gives the first sentence of those. */
export function sentenceOf(
  rule: WordedRule & Pick<RuleBody, 'parts' | 'words' | 'reminder'>,
  chartName?: ChartNamer
): string {
  if (rule.parts.length > 0) return sentencesOf(rule, chartName).join(' ')
  return firstSentence(rule.words) || rule.reminder || 'This rule says nothing yet.'
}
