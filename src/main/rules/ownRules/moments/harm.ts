import type { Combatant } from '@shared/fight/fights'
import type { Part } from '@shared/game/explained'
import type { RulePart } from '@shared/ownRules/ownRules'
import { sumOf } from '../../core/explain'
import { type Change, needsAWound } from '../../scene/change'
import { combatantOf, type Happening, type Play } from '../../scene/scene'
import { anyConcerns, type OwnRules } from '../compile'
import { numberOf } from '../firing'
import { HarmMoment, type Hurt, hurtsIn } from './harming'
import type { Moments } from './steps'

/** As much as can be typed, which the history can keep. */
const MOST = 99_999

const withinBounds = (moment: HarmMoment) => Math.max(0, Math.min(MOST, numberOf(moment)))

/** More goes on the first of them, and less comes off each in turn. */
function makeItComeTo(amount: number, hurt: Hurt, { changes }: Happening): void {
  let more = amount - hurt.amount
  for (const change of hurt.changes) {
    const by = Math.max(more, -change.amount)
    changes[changes.indexOf(change)] = { ...change, amount: change.amount + by }
    more -= by
  }
}

/** No rule stops more than was left of the blow. */
function stoppedBy({ base, shares }: HarmMoment): Part[] {
  let left = base
  return shares.flatMap(({ label, value }) => {
    const stopped = Math.min(left, -value)
    left += value
    return stopped > 0 ? { label, value: stopped } : []
  })
}

function addToSum({ sum }: Happening, hurt: Hurt, moment: HarmMoment): void {
  const [other, amount] = [hurt.amount - sumOf(sum ?? []), withinBounds(moment)]
  if (other !== 0) sum?.push({ label: 'Further damage', value: other })
  sum?.push(...moment.shares)
  if (moment.blow && amount < hurt.amount) moment.blow.stopped = stoppedBy(moment)
  if (amount !== numberOf(moment))
    sum?.push({ label: amount === 0 ? 'No less than 0' : 'At most 99,999', value: amount - numberOf(moment) })
}

/** A blow that does nothing leaves no wound, as when armour takes it all. Any other wound that closes with it follows it. */
function woundsFollow(
  { changes }: Happening,
  { blow, shares }: HarmMoment,
  more: number,
  stopped: boolean
): void {
  if (!blow || !changes.some(needsAWound)) return
  const isTheTargets = ({ targetId }: Change) => targetId === blow.target.id
  const kept = changes
    .filter((change) => !(stopped && isTheTargets(change) && needsAWound(change)))
    .map((change) => {
      if (
        change.kind !== 'wound' ||
        !isTheTargets(change) ||
        !change.tracksDamage ||
        change.wound.toHeal === null
      )
        return change
      const toHeal = Math.max(1, Math.min(MOST, change.wound.toHeal + more))
      return { ...change, wound: { ...change.wound, toHeal } }
    })
  if (kept.length < changes.length) {
    const [chart, text] = [shares.at(-1)?.label ?? '', 'Any wound, bleeding or death']
    blow.setAside.push({ chart, row: '', text, unused: 'the blow did no damage' })
  }
  changes.splice(0, changes.length, ...kept)
}

function reviseDamage(own: OwnRules, play: Play, happening: Happening): void {
  let isMain = true
  for (const hurt of hurtsIn(happening.changes)) {
    const { targetId, energy } = hurt
    if (combatantOf(play.scene, targetId).health.dead) continue
    const moment = new HarmMoment('takingDamage', play, happening, targetId, hurt.amount, energy)
    const isSummed: boolean =
      isMain && targetId === happening.targetId && !!happening.sum?.length && !(moment.blow && energy)
    isMain &&= !isSummed
    moment.tellsShares = !isSummed
    moment.runUnder(own)
    if (moment.shares.length === 0) continue
    const amount = withinBounds(moment)
    makeItComeTo(amount, hurt, happening)
    if (!isSummed) continue
    if (play.read) addToSum(happening, hurt, moment)
    woundsFollow(happening, moment, amount - hurt.amount, amount === 0)
  }
}

const MOST_LEVELS = 100

function reviseOthers(own: OwnRules, play: Play, happening: Happening): void {
  const { changes } = happening
  for (let at = 0, place = 0; at < changes.length; at++, place++) {
    const change = changes[at]
    if (change?.kind !== 'heal' && change?.kind !== 'drain') continue
    const [name, base] =
      change.kind === 'heal' ? (['healed', change.amount] as const) : (['drain', change.levels] as const)
    if (own.at[name].length === 0 || base <= 0 || combatantOf(play.scene, change.targetId).health.dead)
      continue
    const moment = new HarmMoment(name, play, happening, change.targetId, base)
    moment.suffix = `.${place}`
    moment.runUnder(own)
    const amount = withinBounds(moment)
    if (change.kind === 'heal') changes[at] = { ...change, amount }
    else if (amount > 0) changes[at] = { ...change, levels: Math.min(MOST_LEVELS, amount) }
    else changes.splice(at--, 1)
  }
}

const mayAnswerRest = ({ conditions }: RulePart) =>
  conditions.every((each) => each.kind !== 'circumstance' || (each.is === 'byRest') !== each.not)

/** Damage, healing and drains, whatever they come of. */
export const harmMoments: Moments = (own) => {
  const { takingDamage, tookDamage, healed, drain } = own.at
  const [damage, others] = [takingDamage.length > 0, healed.length + drain.length > 0]
  function revise(play: Play, happening: Happening, touched: readonly Combatant[]): void {
    if (damage && touched.some((one) => anyConcerns(takingDamage, play.scene, one)))
      reviseDamage(own, play, happening)
    if (others) reviseOthers(own, play, happening)
  }
  function taken(play: Play, happening: Happening, changes: readonly Change[]): void {
    for (const { targetId, amount, energy } of hurtsIn(changes))
      new HarmMoment('tookDamage', play, happening, targetId, amount, energy).runUnder(own)
  }
  return {
    life: {
      healsNightly: healed.some(({ part }) => mayAnswerRest(part)),
      revise: damage || others ? revise : undefined,
      taken: tookDamage.length > 0 ? taken : undefined
    }
  }
}
