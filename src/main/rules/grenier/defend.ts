import type { Part } from '@shared/game/explained'
import type { Combatant } from '@shared/fight/fights'
import { isHelpless, isSurprised, standingAc } from '../combat/blow/armourClass'
import { type Blow, withhold } from '../combat/blow/blow'
import { hatredOf } from '../combat/blow/toHit'
import { sumOf } from '../core/explain'
import { inRound } from '../core/fraction'
import { hasState } from '../core/health'
import { choice } from '../combat/fields'
import { defencesLeft, dodges, parries } from './counters'
import type { DefenseProfile } from './numbers'

const source = 'Grenier, Table 1.8'
/** What a missile costs the defender in AC. */
export const PARRYING_HURLED = 1
export const DODGING_FIRED = 3
/** "best" parries where it can and dodges fired missiles. */
export const standingAnswer = choice('defence', 'When attacked', [
  ['parry', 'Parry'],
  ['dodge', 'Dodge'],
  ['best', 'Parry, dodge shots'],
  ['none', 'Take the blow']
])

function answerNamed(name: unknown) {
  return name === 'parry' || name === 'dodge' || name === 'best' || name === 'none' ? name : undefined
}

type Answer = 'parry' | 'dodge'
const WORDS = { parry: { name: 'parry', doing: 'parrying' }, dodge: { name: 'dodge', doing: 'dodging' } }

/** A thief has more dodges than parries, and a bard fewer. */
export function defencesOf(defense: DefenseProfile, { roundsFought }: Combatant, answer: Answer): number {
  return inRound(answer === 'dodge' ? defense.dodgesPerRound : defense.perRound, roundsFought)
}

/** The round's defences are counted for the standing choice. A berserker turns parries into attacks. */
export function countedAs({ orders, health }: Combatant): Answer {
  return orders.defence === 'dodge' && !hasState(health, 'berserk') ? 'dodge' : 'parry'
}

function answerTo(blow: Blow, defense: DefenseProfile): Answer | null {
  const { order, target, attack } = blow
  // Nobody sees a stray blow coming.
  if (blow.stray) return null
  const chosen = answerNamed(order.choices.defence) ?? answerNamed(target.orders.defence) ?? 'parry'
  if (chosen !== 'best') return chosen === 'none' ? null : chosen
  if (attack.reach !== 'fired') return 'parry'
  // A dodge costs the round's attacks, so it must be worth something.
  return sumOf(defendedAc(blow, defense, 'dodge')) < sumOf(undefendedAc(blow)) ? 'dodge' : null
}

function undefendedAc(blow: Blow): Part[] {
  return standingAc(blow, blow.attack.reach === 'fired')
}

function whyNot(blow: Blow, defense: DefenseProfile, answer: Answer): string | null {
  const { target } = blow
  const { health } = target
  if (blow.behind) return 'struck from behind'
  if (isSurprised(blow)) return 'surprised'
  if (isHelpless(blow)) return 'helpless'
  if (hasState(health, 'stunned')) return 'stunned'
  if (hasState(health, 'noActions')) return 'unable to act'
  if (hasState(health, 'berserk')) return 'berserk'
  if (answer === 'parry' && blow.attack.reach === 'fired') return 'a fired missile cannot be parried'
  const more = defencesOf(defense, target, answer) - defencesOf(defense, target, countedAs(target))
  return defencesLeft(target) + more <= 0 ? 'no defences are left this round' : null
}

function defendedAc(blow: Blow, defense: DefenseProfile, answer: Answer): Part[] {
  const { reach } = blow.attack
  const { health } = blow.target
  const { shield } = blow.targetProfile
  const parts = [...(answer === 'parry' ? defense.parryAc : defense.dodgeAc).parts]
  if (hasState(health, 'turtling') || hasState(health, 'shieldTurtling')) {
    const value = sumOf(parts.filter(({ tag }) => tag === 'defense'))
    parts.push({ label: 'Turtling doubles Defense', value, source: 'Grenier' })
  }
  if (answer === 'parry') {
    if (reach === 'thrown') parts.push({ label: 'Parrying a hurled weapon', value: PARRYING_HURLED, source })
    for (const part of hatredOf(blow.play.scene, blow.targetProfile, blow.attacker, 'toHit'))
      parts.push({ ...part, value: -part.value })
    return noWorseThanStanding(blow, parts)
  }
  // A dodger's shield counts only against missiles, and a hurled weapon meets its melee value.
  const cover = !shield || reach === 'melee' ? 0 : reach === 'fired' ? shield.missile : shield.melee
  if (shield && cover > 0) parts.push({ label: shield.name, value: -cover, source, tag: 'shield' })
  if (reach === 'fired') parts.push({ label: 'Dodging a fired missile', value: DODGING_FIRED, source })
  // In melee it is the shield that makes standing still the better.
  return noWorseThanStanding(blow, parts, shield && reach === 'melee' ? 'shield' : undefined)
}

function noWorseThanStanding(blow: Blow, parts: Part[], tag?: 'shield'): Part[] {
  const worse = sumOf(parts) - sumOf(undefendedAc(blow))
  return worse > 0 ? [...parts, { label: 'Never worse than standing still', value: -worse, tag }] : parts
}

/** A defence is declared before the roll and spent whatever the die shows. */
export function defend(blow: Blow, defense: DefenseProfile): Part[] {
  const { target } = blow
  const answer = answerTo(blow, defense)
  const unused = answer && whyNot(blow, defense, answer)
  let parts: Part[]
  if (answer && !unused) {
    blow.answer = WORDS[answer]
    blow.changes.push({
      kind: 'count',
      targetId: target.id,
      counter: answer === 'dodge' ? dodges : parries,
      by: 1
    })
    parts = defendedAc(blow, defense, answer)
  } else {
    parts = undefendedAc(blow)
    const skill = (answer === 'dodge' ? defense.dodgeAc : defense.parryAc).parts.find(
      ({ tag }) => tag === 'defense'
    )
    if (skill && unused) parts.push({ ...skill, unused })
  }

  if (hasState(target.health, 'shieldTurtling'))
    withhold(parts, 'shield', 'the shield is being used to parry')
  return parts
}
