import type { Combatant } from '@shared/fights'
import type { Condition, Health } from '@shared/health'
import { combatantWith, healthWith, tallyWith } from '../combat/copies'
import type { Scene } from '../combat/scene'
import { DEAD_AT, hasDeathsDoor, hpOf } from '../combat/standing'
import type { Change } from './change'
import { healed, stanched } from './healing'

/** Takes `amount` from each condition's pool in turn, and says how much found no pool. */
export function drawn(conditions: Condition[], pool: 'temporaryHp' | 'wardPoints', amount: number) {
  if (!conditions.some((condition) => condition[pool])) return { conditions, rest: amount }
  let rest = amount
  const after = conditions.map((condition) => {
    const taken = Math.min(rest, condition[pool] ?? 0)
    rest -= taken
    return taken > 0 ? { ...condition, [pool]: (condition[pool] ?? 0) - taken } : condition
  })
  return { conditions: after.filter(({ wardPoints }) => wardPoints !== 0), rest }
}

function woken(conditions: Condition[]): Condition[] {
  const awake = conditions.filter(({ states }) => !states.includes('asleep'))
  return awake.length < conditions.length ? awake : conditions
}

function damaged(scene: Scene, combatant: Combatant, amount: number): Health {
  const { health } = combatant
  // A ward that absorbs nothing is worn down by the damage that its bearer takes.
  const absorbs = health.conditions.length > 0 && scene.profileOf(combatant).armour?.absorb
  const warded = absorbs ? health.conditions : drawn(health.conditions, 'wardPoints', amount).conditions
  const { conditions, rest } = drawn(warded, 'temporaryHp', amount)
  return healthWith(health, { conditions: woken(conditions), damage: health.damage + rest, bound: false })
}

function worn(health: Health, amount: number): Health {
  const { conditions, rest } = drawn(health.conditions, 'wardPoints', amount)
  if (rest < amount) return healthWith(health, { conditions })
  return healthWith(health, {
    armourWear: health.armourWear + amount,
    armourBlows: [...health.armourBlows, amount]
  })
}

function cured(scene: Scene, combatant: Combatant, change: Change & { kind: 'heal' }): Health {
  const { health } = combatant
  if (health.dead) return health
  const hp = hpOf(scene, combatant)
  const after = healed(health, change.amount, change)
  // At death's door any cure brings the victim round with 1 hit point, and no more.
  const roused = hp <= 0 && change.magical && change.amount > 0 && hasDeathsDoor(scene, combatant)
  return roused ? { ...after, damage: Math.max(0, health.damage + hp - 1) } : after
}

/** A creature whose turn has begun does not count this round toward a new duration. */
function started(scene: Scene, bearer: Combatant, condition: Condition): Condition {
  const { round, begun } = scene.fight
  return { ...condition, countedIn: begun.includes(condition.turnOf ?? bearer.id) ? round : 0 }
}

function changedHealth(scene: Scene, combatant: Combatant, change: Change): Health {
  const { health } = combatant
  switch (change.kind) {
    case 'damage':
      return change.amount > 0 ? damaged(scene, combatant, change.amount) : health
    case 'heal':
      return cured(scene, combatant, change)
    case 'stanch':
      return stanched(health, change.healer)
    case 'condition':
      return healthWith(health, {
        conditions: [...health.conditions, started(scene, combatant, change.condition)]
      })
    case 'wound':
      return healthWith(health, { wounds: [...health.wounds, change.wound] })
    case 'weapon':
    case 'recoverWeapon': {
      const itemId = change.kind === 'weapon' ? change.mishap.attackId : change.attackId
      const others = health.weaponMishaps.filter(({ attackId }) => attackId !== itemId)
      return healthWith(health, {
        weaponMishaps: change.kind === 'weapon' ? [...others, change.mishap] : others
      })
    }
    case 'armourWear':
      return change.amount > 0 ? worn(health, change.amount) : health
    case 'mendArmour':
      return healthWith(health, {
        armourWear: Math.max(0, health.armourWear - change.amount),
        armourBlows: []
      })
    case 'armourDent':
      return healthWith(health, { armourDents: health.armourDents + 1 })
    case 'dropToZero':
      return damaged(scene, combatant, Math.max(0, hpOf(scene, combatant)))
    case 'death':
      return healthWith(health, { dead: true })
    case 'revive': {
      const damage = health.damage + Math.min(0, hpOf(scene, combatant) - 1)
      return stanched(healthWith(health, { dead: false, damage: Math.max(0, damage) }))
    }
    case 'spendSpell': {
      const { name, level, list, mana } = change
      return healthWith(health, {
        manaSpent: health.manaSpent + mana,
        spellsCast: [...health.spellsCast, { name, level, list }]
      })
    }
    default:
      return health
  }
}

/** Works out death and falling, after anything that may have moved hit points. */
export function settled(scene: Scene, combatant: Combatant): Combatant {
  const hp = hpOf(scene, combatant)
  const lingers = hasDeathsDoor(scene, combatant) || scene.vitalsOf(combatant).regeneration > 0
  const dead = combatant.health.dead || hp <= (lingers ? DEAD_AT : 0)
  const outIn = dead || hp <= 0 || combatant.left ? (combatant.outIn ?? scene.fight.round) : null
  if (dead === combatant.health.dead && outIn === combatant.outIn) return combatant
  return combatantWith(combatant, { outIn, health: healthWith(combatant.health, { dead }) })
}

/** A drain is left to whoever holds the character, since it changes the sheet and not the fight. */
export function applyChange(scene: Scene, combatant: Combatant, change: Change): Combatant {
  const { tally } = combatant
  if (change.kind === 'tally') return combatantWith(combatant, { tally: tallyWith(tally, change.tally) })
  if (change.kind === 'extraAttack') {
    return combatantWith(combatant, {
      tally: tallyWith(tally, { extraAttacks: [...tally.extraAttacks, change.bonus] })
    })
  }
  if (change.kind === 'leave') return settled(scene, combatantWith(combatant, { left: change.how }))
  const hurt = change.kind === 'damage' && change.amount > 0 && !tally.hurt
  const health = changedHealth(scene, combatant, change)
  return settled(
    scene,
    combatantWith(combatant, { health, tally: hurt ? tallyWith(tally, { hurt }) : tally })
  )
}
