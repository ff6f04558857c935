import type { Part } from '@shared/explained'
import type { DefenseProfile } from '@shared/profile'
import { isSurprised, standingAc } from '../combat/blow/armourClass'
import { type Blow, totalOfParts, withhold } from '../combat/blow/blow'
import { hasState } from '../core/health'

const source = 'Grenier, Table 1.8'
/** What a missile costs the defender in AC. */
export const PARRYING_HURLED = 1
export const DODGING_FIRED = 3
const ANSWERS = ['parry', 'dodge', 'best', 'none'] as const

function answerTo({ order, target, attack }: Blow): 'parry' | 'dodge' | null {
  const chosen = ANSWERS.find((answer) => answer === order.choices.defence) ?? target.defence
  if (chosen !== 'best') return chosen === 'none' ? null : chosen
  return attack.reach === 'fired' ? 'dodge' : 'parry'
}

function whyNot(blow: Blow, answer: 'parry' | 'dodge'): string | null {
  const { health, tally } = blow.target
  if (blow.behind) return 'struck from behind'
  if (isSurprised(blow)) return 'surprised'
  if (hasState(health, 'helpless')) return 'helpless'
  if (hasState(health, 'stunned')) return 'stunned'
  if (hasState(health, 'berserk')) return 'berserk'
  if (answer === 'parry' && blow.attack.reach === 'fired') return 'a fired missile cannot be parried'
  return tally.defencesSpent >= tally.defences ? 'no defences are left this round' : null
}

function defendedAc(blow: Blow, defense: DefenseProfile, answer: 'parry' | 'dodge'): Part[] {
  const { reach } = blow.attack
  const { health } = blow.target
  const { shield } = blow.targetProfile
  const parts = [...(answer === 'parry' ? defense.parryAc : defense.dodgeAc).parts]
  if (hasState(health, 'turtling') || hasState(health, 'shieldTurtling')) {
    const value = totalOfParts(parts.filter(({ tag }) => tag === 'defense'))
    parts.push({ label: 'Turtling doubles Defense', value, source: 'Grenier' })
  }
  if (answer === 'parry') {
    if (reach === 'thrown') parts.push({ label: 'Parrying a hurled weapon', value: PARRYING_HURLED, source })
    return parts
  }
  // A dodger's shield counts only against missiles, and a hurled weapon meets its melee value.
  const cover = !shield || reach === 'melee' ? 0 : reach === 'fired' ? shield.missile : shield.melee
  if (shield && cover > 0) parts.push({ label: shield.name, value: -cover, source, tag: 'shield' })
  if (reach === 'fired') {
    parts.push({ label: 'Dodging a fired missile', value: DODGING_FIRED, source })
    const worse = totalOfParts(parts) - totalOfParts(standingAc(blow, true))
    if (worse > 0) parts.push({ label: 'Never worse than standing still', value: -worse })
  }
  return parts
}

/** A defence is declared before the roll and spent whatever the die shows. */
export function defend(blow: Blow, defense: DefenseProfile): Part[] {
  const { target } = blow
  const answer = answerTo(blow)
  const unused = answer && whyNot(blow, answer)
  let parts: Part[]
  if (answer && !unused) {
    blow.defence = answer
    const tally = {
      defencesSpent: target.tally.defencesSpent + 1,
      ...(answer === 'dodge' && { dodged: true })
    }
    blow.changes.push({ kind: 'tally', targetId: target.id, tally })
    parts = defendedAc(blow, defense, answer)
  } else {
    parts = standingAc(blow, blow.attack.reach === 'fired')
    const skill = (answer === 'dodge' ? defense.dodgeAc : defense.parryAc).parts.find(
      ({ tag }) => tag === 'defense'
    )
    if (skill && unused) parts.push({ ...skill, unused })
  }
  if (hasState(target.health, 'berserk')) withhold(parts, 'dexterity', 'berserk', ({ value }) => value < 0)
  if (hasState(target.health, 'shieldTurtling'))
    withhold(parts, 'shield', 'the shield is being used to parry')
  return parts
}
