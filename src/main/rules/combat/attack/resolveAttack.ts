import type { Place } from '@shared/game/basics'
import { describeEffect } from '@shared/effects/effectWords'
import type { AttackResult } from '@shared/history/history'
import type { ChartReading } from '../../charts/reading'
import { hitPoints } from '../../core/health'
import { hasOneArm } from '../../core/limbs'
import type { Happening, Play } from '../../scene/scene'
import { beginBlow, type Stray } from '../blow/begin'
import type { AttackOrder, Blow } from '../blow/blow'
import { describeBlow } from '../blow/describe'
import { fumble, type StrayBlow } from '../blow/fumble'
import { isMassive, surviveMassiveDamage } from '../blow/massiveDamage'
import { isFumbled, MOST_STRAYS, rollToHit } from '../blow/roll'
import { newChain, TOO_MANY_BLOWS } from '../../scene/chain'
import { manoeuvreNamed } from './strike'

/** What the rules made of a blow, before the DM's review and without the stray blows that followed it. */
export interface BlowFacts {
  hit: boolean
  result: AttackResult
  natural: number | null
  /** Open-ended and unshifted. Null when the table called the result. */
  margin: number | null
  /** Each chart that was read, with its row after any shift or mercy. */
  readings: readonly ChartReading[]
  place: Place | null
  /** To the target, after absorption. */
  damage: number
  /** Killed outright, whatever its hit points. */
  slain: boolean
}

function follow(blow: Blow): StrayBlow[] {
  const { throws } = blow.rules
  for (const steps of throws) steps.aboutToRoll?.(blow)
  if (!throws.some((steps) => steps.roll?.(blow)) && !blow.unrolled) rollToHit(blow)
  for (const steps of blow.steps) steps.judged?.(blow)
  if (blow.hit) {
    blow.result = 'hit'
    return blow.manoeuvre.land(blow)
  }
  return isFumbled(blow) ? fumble(blow) : []
}

function factsOf(blow: Blow): BlowFacts {
  const { hit, result, natural, margin, readings, place } = blow
  let damage = 0
  let slain = false
  for (const change of blow.changes) {
    if (change.targetId !== blow.target.id) continue
    if (change.kind === 'damage') damage += change.amount
    if (change.kind === 'death') slain = true
  }
  return { hit, result, natural, margin, readings, place, damage, slain }
}

function resolveBlow(play: Play, order: AttackOrder, stray: Stray | null): BlowFacts {
  const blow = beginBlow(play, order, manoeuvreNamed(play.scene.rules, order.manoeuvre), stray)
  const { attacker, target, attack, changes } = blow
  const objection = blow.manoeuvre.objection?.(blow)
  if (objection) play.object(objection)

  if (attack.twoHanded && !stray && hasOneArm(attacker.health))
    play.object(`${attack.name} takes both hands, and ${attacker.name} has a useless arm.`)
  const depth = (stray?.depth ?? 0) + 1
  const strays: StrayBlow[] = []
  for (const each of follow(blow)) {
    const { strike } = each
    if (depth > MOST_STRAYS || (order.onPaper && (strike.victim !== 'self' || strike.roll !== 'none'))) {
      const text = `Resolve as a new attack: ${describeEffect(strike)}`
      changes.push({ kind: 'note', targetId: attacker.id, text })
    } else strays.push(each)
  }
  if (order.onPaper && isMassive(blow.rules, factsOf(blow).damage)) {
    const text = 'Massive damage: whoever survives it must save against death'
    changes.push({ kind: 'note', targetId: target.id, text })
  }
  if (order.spent && !stray) changes.push(order.spent)
  const { health } = target
  const happening: Happening = {
    key: order.key,
    kind: 'attack',
    actorId: attacker.id,
    targetId: target.id,
    result: blow.result,
    blow,
    source: 'byWeapon',
    sum: blow.damageParts,
    changes,
    describe: (applied) => describeBlow(blow, applied)
  }
  play.record(happening)
  const facts = factsOf(blow)
  // What the DM let stand is what counts.
  const taken = hitPoints(health, 0) - hitPoints(target.health, 0)
  if (!order.onPaper && !surviveMassiveDamage(play, `${order.key}>massive`, happening, taken))
    facts.slain = true
  for (const steps of blow.steps) steps.ended?.(blow)
  strays.forEach(({ strike, victimId }, index) => {
    const choices = { damageType: blow.damageType ?? '' }
    const key = `${order.key}>${index + 1}`
    const next: AttackOrder = {
      ...order,
      key,
      targetId: victimId,
      manoeuvre: 'strike',
      modifiers: [],
      choices,
      granted: undefined
    }
    resolveBlow(play, next, { strike, depth, attack })
  })
  return facts
}

const NOT_STRUCK: BlowFacts = {
  hit: false,
  result: 'miss',
  natural: null,
  margin: null,
  readings: [],
  place: null,
  damage: 0,
  slain: false
}

/** One blow, from the d20 to its changes. It is recorded, and so is each blow that it sets off, up to a limit. */
export function resolveAttack(play: Play, order: AttackOrder): BlowFacts {
  const { chain } = play
  if (chain && chain.blows === 0) {
    const describe = () => ({ title: 'The blows end', summary: TOO_MANY_BLOWS })
    play.record({ key: order.key, kind: 'note', actorId: order.attackerId, changes: [], describe })
    return NOT_STRUCK
  }
  const own = (play.chain = chain ?? newChain(order.onPaper))
  if (chain) chain.blows--
  if (order.granted) own.followUps++
  const facts = resolveBlow(play, order, null)
  if (!chain) while (own.waiting.length > 0) own.waiting.pop()?.()
  play.chain = chain
  return facts
}
