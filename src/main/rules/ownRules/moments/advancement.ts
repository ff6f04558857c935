import { findEntry } from '@shared/lists/lists'
import { everyEffect } from '@shared/ownRules/effects'
import type { MomentName } from '@shared/ownRules/moments'
import type { MomentValue } from '@shared/ownRules/values'
import { MAX_LEVEL } from '@shared/party/characters'
import { sumOf, unlessZero } from '../../core/explain'
import { withClass } from '../../core/growth/classes'
import { withTypedHitPointsMoved } from '../../core/sheet/typedHitPoints'
import { characterProfile } from '../../core/sheet/index'
import { levelLimitOf } from '../../core/sheet/racialLimits'
import { askFaces } from '../../dice/ask'
import { type Dice, formatDice, totalOf } from '../../dice/notation'
import type { Earner, GrowingSteps, Rising } from '../../scene/growing'
import { characterOf, type Play } from '../../scene/scene'
import type { OwnRules, ReadyPart } from '../compile'
import { DiceInPlay, type Thrown } from '../diceInPlay'
import type { Moment } from '../moment'
import { recordFirings, runRules } from '../running'
import type { Moments } from './steps'

function atLevel(
  name: MomentName,
  { play, self, class: entry, level, key }: Rising,
  more: () => Partial<Record<MomentValue, number>> = () => ({})
): Moment {
  const race = characterOf(play.scene, self)?.race ?? ''
  const levelLimit = levelLimitOf(play.scene, race, entry.name)?.level ?? MAX_LEVEL
  const value = (wanted: MomentValue) => ({ newLevel: level, levelLimit, ...more() })[wanted]
  return { name, play, key: key + name, self, other: null, class: entry, shares: [], value }
}

function played(own: OwnRules, moment: Moment): void {
  runRules(own, moment)
  recordFirings(moment.play)
}

/** The sheet has the new level by now, with an average in place of its die. */
function unrolledHitPoints({ play: { scene }, self, class: entry, level }: Rising): number {
  const character = characterOf(scene, self)
  const now = scene.profileOf(self).maxHp.total
  if (!character || level === 1) return now
  const { rules, lists } = scene
  const index = character.classes.findIndex(
    (held) => findEntry(lists.classes, held.class)?.name === entry.name
  )
  const lower = withClass(character, index, { level: level - 1 })
  return (
    now - characterProfile(withTypedHitPointsMoved(character, lower, rules, lists), rules, lists).maxHp.total
  )
}

const hitDie =
  (own: OwnRules): GrowingSteps['hitDie'] =>
  (rising) => {
    const { play, self, key } = rising
    function throwFirst(first: Dice): Thrown {
      const details = { key: `${key}hp`, label: 'Hit die', rollerId: self.id, purpose: 'hitDieRoll' } as const
      const faces = askFaces(play.ask, first, details)
      return { faces, total: totalOf(first, faces) }
    }
    const dice = new DiceInPlay({ sides: [rising.class.hitDie], plus: 0 }, { throwFirst })
    const moment = { ...atLevel('hitDie', rising), dice, unrolledHitPoints: () => unrolledHitPoints(rising) }
    played(own, moment)
    const value = dice.thrown().total
    return [{ label: dice.swappedBy ?? formatDice(dice.dice), value }, ...dice.shares, ...moment.shares]
  }

const levelTraining =
  (own: OwnRules): GrowingSteps['levelTraining'] =>
  (rising, terms) =>
    played(own, {
      ...atLevel('training', rising, () => ({
        trainingDays: sumOf(terms.days),
        trainingFee: sumOf(terms.fee)
      })),
      carryOut(effect, { rule, amount }) {
        if (effect.kind !== 'training') return undefined
        const [days, fee] = [amount(effect.days), amount(effect.fee)]
        terms.days.push(...unlessZero(rule, days))
        terms.fee.push(...unlessZero(rule, fee))
        return undefined
      }
    })

const SHARE_WORDS = { full: 'a full share', half: 'half a share', none: 'no share' }
const setsShare = ({ part }: ReadyPart) => everyEffect(part.effects).some(({ kind }) => kind === 'share')

function awardTo(play: Play, earner: Earner): Moment {
  return {
    name: 'xpAwarded',
    play,
    key: `award${earner.self.id}`,
    self: earner.self,
    other: null,
    shares: earner.parts,
    carryOut(effect) {
      if (effect.kind !== 'share' || effect.is === earner.share) return undefined
      earner.share = effect.is
      return `${SHARE_WORDS[effect.is]} of the XP`
    }
  }
}

/** One's share changes what the others get, so the parts that set shares are played for everyone first. */
const xpAwarded =
  (own: OwnRules): GrowingSteps['xpAwarded'] =>
  (play, earners, xpOf) => {
    for (const first of [true, false]) {
      const parts = own.at.xpAwarded.filter((ready) => setsShare(ready) === first)
      for (const earner of earners.filter(({ share }) => share !== 'none')) {
        runRules(own, { ...awardTo(play, earner), base: xpOf(earner) }, parts)
        recordFirings(play)
      }
    }
  }

export const advancementMoments: Moments = (own) => ({
  life: {
    hitDie: own.at.hitDie.length > 0 ? hitDie(own) : undefined,
    levelGained:
      own.at.newLevel.length > 0 ? (rising) => played(own, atLevel('newLevel', rising)) : undefined,
    levelTraining: own.at.training.length > 0 ? levelTraining(own) : undefined,
    xpAwarded: own.at.xpAwarded.length > 0 ? xpAwarded(own) : undefined
  }
})
