import type { ChartNamer } from '../effects/effectWords'
import { ABILITY_NAMES } from '../game/basics'
import { listed, withArticle } from '../words'
import { amountWords, bonusWords } from './amountWords'
import { SAVE_WORDS } from './circumstanceWords'
import type { Role } from './conditions'
import { clausesOf } from './conditionWords'
import { branchesOf, type RuleEffect } from './effects'
import { branches, type Branching, type Deed, deedOf } from './effectWords'
import type { RulePart } from './ownRules'
import { foldedInto } from './subjectWords'
import {
  doing,
  phrase,
  quoted,
  thirdPerson,
  whoseWords,
  type WordedRule,
  type Wording,
  wordingOf
} from './wording'

/** In an offer the subject is spoken to, and needs no "they". */
interface Voice extends Wording {
  offered?: boolean
}

function said({ who, words }: Deed, voice: Voice, before?: Deed): string {
  if (!who || (who === 'self' && voice.they && voice.offered)) return words
  if (before?.who !== who) return doing(who, words, voice)
  return who === 'self' && voice.they ? words : thirdPerson(words)
}

/** What comes before a branching effect's ways, and each way that has effects. */
function forkOf(effect: Branching, voice: Voice): { head: string; ways: [lead: string, RuleEffect[]][] } {
  const two = (head: string, yes: string, no: string) => ({
    head,
    ways: branchesOf(effect)
      .map((effects, at): [string, RuleEffect[]] => [at === 0 ? yes : no, effects])
      .filter(([, effects]) => effects.length > 0)
  })
  const tested = (who: Role, words: string, bonus: string) => {
    const at = bonusWords(bonus, voice)
    return two(said({ who, words: phrase(words, at) }, voice), 'on a success,', 'on a failure,')
  }
  switch (effect.kind) {
    case 'if': {
      const test = clausesOf(effect.conditions, voice) || 'anything at all is so'
      return two('', `if ${test},`, effect.yes.length > 0 ? 'otherwise' : `unless ${test},`)
    }
    case 'chance': {
      const chance = amountWords(effect.chance, voice)
      if (!/^\d+$/.test(chance)) {
        const test = `1d${effect.outOf} is at most ${chance}`
        return two('', `if ${test},`, effect.yes.length > 0 ? 'otherwise' : `unless ${test},`)
      }
      const odds = `${/^(8|1[18]$)/.test(chance) ? 'an' : 'a'} ${chance}${effect.outOf === 100 ? '%' : ` in ${effect.outOf}`} chance`
      return two('', `on ${odds},`, effect.yes.length > 0 ? 'failing that,' : `except on ${odds},`)
    }
    case 'save':
      return tested(effect.who, `save against ${SAVE_WORDS[effect.against]}`, effect.bonus)
    case 'check':
      return tested(effect.who, `make ${withArticle(ABILITY_NAMES[effect.ability])} check`, effect.bonus)
    case 'offer': {
      const offer = effect.onRequest || voice.part.when === 'anyRoll' ? 'offer on request' : 'offer'
      return two(
        effect.yes.length > 0 ? offer : `${offer} ${quoted(effect.text)}`,
        '',
        'if that is declined,'
      )
    }
    case 'question':
      return two(`ask the DM ${quoted(effect.text)}`, 'if so,', 'if not,')
    case 'choice':
      return {
        head: effect.optional ? 'offer a choice' : 'choose one',
        ways: effect.options.map(({ text, effects }, at) => [
          `${at > 0 ? 'or ' : ''}${quoted(text || `Option ${at + 1}`)}${effects.length > 0 ? ' to' : ''}`,
          effects
        ])
      }
    case 'each': {
      const bare = { side: 'creature', allies: 'ally', foes: 'foe', party: 'party member' }[effect.among]
      const { noun, after, rest, plain } = foldedInto(bare, 'each', effect.conditions, voice)
      const whose = whoseWords('self', voice)
      const among = {
        side: `on ${whose} side`,
        allies: `among ${whose} allies`,
        foes: `among ${whose} foes`,
        party: 'in the party'
      }[effect.among]
      const one = { all: `each ${noun}`, random: `one random ${noun}`, chosen: `one chosen ${noun}` }[
        effect.pick
      ]
      const where = rest.length > 0 && `where ${clausesOf(rest, voice)}`
      const placed = effect.among === 'side' || (!plain && !noun.endsWith(bare))
      return two('', `${phrase('for', one, placed && among, after, where)},`, '')
    }
    case 'pickAbility':
      return two(effect.pick === 'random' ? 'pick an ability at random' : 'pick an ability', '', '')
  }
}

/** It runs on only where nothing follows it, and is otherwise closed off by brackets. */
function forkWords(effect: Branching, voice: Voice, last: boolean): string {
  const { head, ways } = forkOf(effect, voice)
  const offered = voice.offered === true || effect.kind === 'offer' || effect.kind === 'choice'
  const body = ways
    .map(([lead, effects], at) => {
      const inner = { ...voice, offered: offered && !lead.includes('declined') }
      if (effect.kind === 'choice' && effects.length > 0)
        return `${lead.replace(/ to$/, '')} (${runOf(effects, inner, true)})`
      return phrase(lead, runOf(effects, inner, at === ways.length - 1))
    })
    .join(effect.kind === 'choice' ? ' ' : '; ')
  const whom = effect.kind === 'each' && effect.effects.length === 1 && /^for ([^,“]*), ([^“]*)$/.exec(body)
  // "For each foe, that one loses 1" is "each foe loses 1".
  if (whom && !effect.effects.some(branches) && !whom[1]?.includes(' where ')) {
    const around = whom[2]?.split(/that one(?!’)/) ?? []
    if (around.length === 2 && !whom[2]?.includes('that one’')) return around.join(whom[1])
  }
  if (!body) return head || 'do nothing'
  const [[lead, [only, ...more]] = ['', []]] = ways
  if (
    !head &&
    !last &&
    ways.length === 1 &&
    only &&
    !branches(only) &&
    more.length === 0 &&
    effect.kind !== 'each'
  )
    return `${runOf([only], voice, true)} (${lead.replace(/,$/, '')})`
  if (!head) return last ? body : `(${body})`
  return last ? `${head}: ${body}` : `${head} (${body})`
}

/** Effects one after another. `last` when nothing follows them in the sentence or its brackets. */
function runOf(effects: readonly RuleEffect[], voice: Voice, last: boolean): string {
  const steps: string[] = []
  let deeds: Deed[] = []
  const gather = () => {
    const all = deeds.map((deed, at) => said(deed, voice, deeds[at - 1]))
    // A comma marks off what has an "and" of its own, or another subject.
    const long =
      all.some((words) => / and |, /.test(words)) || all.slice(1).some((words) => /^th(e|ey|at) /.test(words))
    if (all.length > 0)
      steps.push(long && all.length > 1 ? `${all.slice(0, -1).join(', ')}, and ${all.at(-1)}` : listed(all))
    deeds = []
  }
  for (const [at, effect] of effects.entries()) {
    if (!branches(effect))
      for (const deed of [deedOf(effect, voice)].flat()) {
        // An order would be read as more of what that one does.
        const before = deeds.at(-1)
        if (before && !deed.who && said(before, voice) !== before.words) gather()
        deeds.push(deed)
      }
    else {
      gather()
      steps.push(forkWords(effect, voice, last && at === effects.length - 1))
    }
  }
  gather()
  return steps.join(', then ')
}

/** A part's effects, cut after each that branches and before each test, since a full stop closes it better than a bracket. */
export function effectClauses(effects: readonly RuleEffect[], wording: Wording): string[] {
  const runs: RuleEffect[][] = [[]]
  // Picking an ability is no fork, so what follows from it needs no brackets.
  const inTurn = effects.flatMap((effect) =>
    effect.kind === 'pickAbility' ? [{ ...effect, effects: [] }, ...effect.effects] : effect
  )
  for (const effect of inTurn) {
    if (effect.kind === 'if') runs.push([])
    runs.at(-1)?.push(effect)
    if (branches(effect)) runs.push([])
  }
  return runs.filter((run) => run.length > 0).map((run) => runOf(run, wording, true))
}

/** One effect on its own, with all that is within it, in lower case: "the target loses 1d4 hit points". */
export function effectWords(
  effect: RuleEffect,
  rule: WordedRule,
  part: RulePart,
  chartName?: ChartNamer
): string {
  return runOf([effect], wordingOf(rule, part, chartName), true)
}

/** The same without its branches, for a list that shows those beneath it: "the target saves against spells". */
export function effectHeading(
  effect: RuleEffect,
  rule: WordedRule,
  part: RulePart,
  chartName?: ChartNamer
): string {
  const wording = wordingOf(rule, part, chartName)
  if (!branches(effect)) return runOf([effect], wording, true)
  if (effect.kind === 'offer' && effect.text) return `offer ${quoted(effect.text)}`
  const { head, ways } = forkOf(effect, wording)
  return head || (ways[0]?.[0].replace(/,$/, '') ?? 'do nothing')
}
