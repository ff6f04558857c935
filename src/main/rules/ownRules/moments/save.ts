import { withBranches } from '@shared/effects/effects'
import type { RuleCondition } from '@shared/ownRules/conditions'
import { everyEffect } from '@shared/ownRules/effects'
import type { Verdict } from '@shared/ownRules/moments'
import type { RulePart } from '@shared/ownRules/ownRules'
import { signed } from '@shared/words'
import { explain, sumOf } from '../../core/explain'
import { thrown } from '../../dice/ask'
import { type Dice, totalOf } from '../../dice/notation'
import { type Check, needsNote, rollCheck, type Throw } from '../../scene/checks'
import type { Saving } from '../../scene/life'
import type { Play } from '../../scene/scene'
import type { OwnRules } from '../compile'
import { DiceInPlay, type Thrown } from '../diceInPlay'
import { numberOf } from '../firing'
import type { Moment } from '../moment'
import { runRules } from '../running'
import type { Moments } from './steps'

const D20: Dice = { sides: [20], plus: 0 }

const compares = (conditions: readonly RuleCondition[]): boolean =>
  conditions.some((each) => each.kind === 'compare' || ('of' in each && compares(each.of)))

/** Otherwise only passing or failing can matter to it, and the table may call that. */
function mayReadTheDie({ conditions, effects }: RulePart): boolean {
  return (
    compares(conditions) ||
    everyEffect(effects).some(
      (effect) =>
        effect.kind === 'number' ||
        effect.kind === 'dice' ||
        ('conditions' in effect && compares(effect.conditions)) ||
        Object.values(effect).some((text) => typeof text === 'string' && /total|roll|margin/i.test(text))
    )
  )
}

/** A save against death that the DM calls for is taken at its word. */
function isDeadly({ against, fails }: Saving): boolean {
  return fails
    ? withBranches(fails).some(({ kind }) => kind === 'death' || kind === 'dying')
    : against === 'death'
}

const TOLD: Partial<Record<Verdict, string>> = {
  pass: 'the save is passed',
  fail: 'the save is failed',
  averted: 'the save has failed, but its usual harm does not follow'
}

function saveUnder(own: OwnRules, play: Play, saving: Saving, order: Throw): Check {
  const { key, saver, against, peril, foe } = saving
  const { total: needed, parts } = explain(order.parts)
  const label = `${saver.name}: ${order.title}`
  const ruled: { verdict: Verdict | null; kept: Verdict | null; called: boolean | null } = {
    verdict: null,
    kept: null,
    called: null
  }

  function throwFirst(swapped: Dice): Thrown {
    if (swapped !== D20) {
      const note = needsNote(order, `Needs ${needed} or more`)
      const details = {
        key: `${key}-own`,
        label,
        note,
        rollerId: saver.id,
        secret: order.secret,
        purpose: 'saveRoll'
      } as const
      const { faces = [] } = play.ask({ kind: 'roll', ...thrown(swapped), ...details })
      return { faces, total: totalOf(swapped, faces) }
    }
    const { face, passed } = rollCheck(play, saver, order)
    if (face === null) ruled.called = passed
    return face === null ? { faces: [], total: NaN } : { faces: [face], total: face }
  }

  const dice = new DiceInPlay(D20, { throwFirst })
  function isPassed(): boolean {
    const total = numberOf(moment)
    return ruled.verdict ? ruled.verdict === 'pass' : (ruled.called ?? total >= needed)
  }
  const moment: Moment = {
    name: 'save',
    play,
    key,
    self: saver,
    other: foe && foe !== saver ? foe : null,
    dice,
    shares: [],
    secret: order.secret,
    is(circumstance) {
      if (circumstance === 'passed' || circumstance === 'failed')
        return isPassed() === (circumstance === 'passed')
      if (circumstance === 'deadly') return isDeadly(saving)
      return circumstance === peril || circumstance === `${against}Save`
    },
    value: (name) =>
      name === 'needed' ? needed : name === 'margin' ? numberOf(moment) - needed : dice.total(),
    carryOut(effect) {
      if (effect.kind !== 'verdict' || (effect.is === 'averted' && isPassed())) return undefined
      ruled.verdict = effect.is
      return TOLD[effect.is]
    },
    partEnded(_rule, kept) {
      ruled.verdict = ruled.kept = kept ? ruled.verdict : ruled.kept
    }
  }
  runRules(own, moment)

  const passed = isPassed()
  const face = ruled.called === null ? dice.total() : null
  const need = explain([...parts, ...moment.shares.map((share) => ({ ...share, value: 0 - share.value }))])
  function working() {
    const changed = [
      ...(dice.swappedBy ? [dice.swappedBy] : []),
      ...dice.shares.map((share) => `${signed(share.value)} ${share.label}`)
    ]
    const rolled = face === null ? '' : ` with ${face}${changed.length > 0 ? ` (${changed.join(', ')})` : ''}`
    return {
      title: `${label}, ${passed ? 'passed' : 'failed'}${rolled}`,
      totalLabel: 'Needs at least',
      ...need
    }
  }
  return {
    passed,
    averted: ruled.verdict === 'averted',
    face,
    needed: needed - sumOf(moment.shares),
    working
  }
}

export const saveMoment: Moments = (own) => {
  if (own.at.save.length === 0) return {}
  const needsFace = own.at.save.some(({ part }) => mayReadTheDie(part))
  return {
    life: {
      save: (play, saving, order) => saveUnder(own, play, saving, { ...order, needsFace, aside: false })
    }
  }
}
