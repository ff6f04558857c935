import type { Combatant } from '@shared/fight/fights'
import type { CombatantCard, Fate } from '@shared/fight/fightViews'
import type { Condition } from '@shared/effects/health'
import { describeDuration, describeMishap } from '@shared/effects/healthWords'
import type { Profile } from '@shared/profile/profile'
import { capitalised, counted, numeral } from '@shared/words'
import { weaponName } from '../../scene/gear'
import { isFight, type Scene } from '../../scene/scene'
import { hasState } from '../../core/health'
import { hasDeathsDoor, hpOf, isUnconscious } from '../../scene/standing'
import { countersLasting, countsInWords, poolsOf } from '../../core/counters'
import { BURNS } from '../../scene/burns'
import { usesInBrief } from '../../scene/monsterUses'
import { ammunitionInBrief } from '../blow/ammunition'

type Mark = CombatantCard['marks'][number]

function facts(scene: Scene, combatant: Combatant, profile: Profile): string[] {
  const { armour } = profile
  const wear = armour?.damagePoints
  const suit = armour?.name.toLowerCase().replace(/ (mail|leather)$/, '')
  return [
    ...(scene.rules.authors.map(({ show }) => show?.guard?.(scene, combatant)).find(Boolean) ?? [
      `AC ${numeral(profile.ac.total)}`
    ]),
    ...countsInWords([BURNS, ...countersLasting(scene.rules, 'fight')], combatant.counters),
    ...countsInWords(countersLasting(scene.rules, 'day', 'session', 'ever'), combatant.health.counters),
    ...scene.rules.authors.flatMap(({ show }) => show?.facts?.(scene, combatant) ?? []),
    ...ammunitionInBrief(scene, combatant),
    ...usesInBrief(scene, combatant),
    wear &&
      (wear.left < wear.max || combatant.source.kind === 'character') &&
      `${suit} ${wear.left}/${wear.max}`,
    ...poolsOf(scene.rules, profile, combatant.health).map(
      ({ counter, left, total }) => `${counter.name.toLowerCase()} ${left}/${total.total}`
    )
  ].filter((fact) => typeof fact === 'string')
}

function conditionMark(scene: Scene, condition: Condition): Mark {
  const helpful = scene.rules.authors
    .flatMap(({ statuses = [] }) => statuses)
    .flatMap(({ id, helps }) => (helps ? id : []))
  const lasts = condition.stance ? '' : describeDuration(condition, isFight(scene))
  const hinders =
    condition.states.some(
      (state) => !['invisible', 'unattacked', 'armorSpell', 'hasted', ...helpful].includes(state)
    ) ||
    condition.modifiers.some(
      ({ stat, value, sets }) =>
        !sets && (['ac', 'initiative', 'toBeHit'].includes(stat) ? value > 0 : value < 0)
    )
  return {
    text: condition.name + (lasts && ` · ${lasts}`),
    tone: condition.fatal ? 'danger' : hinders && !condition.stance ? 'warning' : 'info'
  }
}

function marks(scene: Scene, combatant: Combatant): Mark[] {
  const { health, tally, hidden } = combatant
  const bleedings = health.wounds.flatMap(({ bleeding }) => bleeding ?? [])
  const steady = bleedings.reduce(
    (sum, { grade, hp, dice }) => sum + (grade === 'steady' && !dice ? hp : 0),
    0
  )
  const rates = [...bleedings.flatMap(({ dice }) => dice ?? []), ...(steady > 0 ? [steady] : [])]
  const grades = new Set(bleedings.map(({ grade }) => grade).filter((grade) => grade !== 'steady'))
  const [wound, ...moreWounds] = health.wounds
  const all: (Mark | false | undefined)[] = [
    rates.length > 0 && { text: `Bleeding ${rates.join(' + ')}`, tone: 'danger' },
    ...[...grades].map((grade): Mark => ({ text: `${capitalised(grade)} bleeding`, tone: 'danger' })),
    wound && {
      text: moreWounds.length > 0 ? counted(health.wounds.length, 'wound') : wound.name,
      tone: 'danger'
    },
    ...health.conditions.map((condition) => conditionMark(scene, condition)),
    ...health.weaponMishaps.map((mishap): Mark => ({
      text: `${weaponName(scene, combatant, mishap.attackId)} ${describeMishap(mishap)}`,
      tone: 'warning'
    })),
    tally.extraAttacks.length > 0 && {
      text: counted(tally.extraAttacks.length, 'extra attack'),
      tone: 'good'
    },
    hidden && { text: 'Hidden', tone: 'neutral' }
  ]
  return all.filter((mark) => !!mark)
}

/** Null while it is still in the fight. */
export function fateOf(scene: Scene, combatant: Combatant): Fate | null {
  const { health, left } = combatant
  if (health.dead || left) return health.dead ? 'slain' : left
  if (!isUnconscious(scene, combatant)) return null
  if (hasState(health, 'survivesAtZero'))
    return health.conditions.some(({ fatal }) => fatal) ? 'dying' : 'unconscious'
  return hasDeathsDoor(scene, combatant) && !health.bound ? 'dying' : 'unconscious'
}

export const maxHpOf = (scene: Scene, combatant: Combatant): number =>
  scene.atEnd?.hitPoints.get(combatant.id)?.maxHp ?? scene.profileOf(combatant).maxHp.total

export function cardOf(scene: Scene, combatant: Combatant): CombatantCard {
  const { id, name, side, source, outIn, hidden } = combatant
  const profile = scene.profileOf(combatant)
  // Level, AC and gear are known only as they are today.
  const over = scene.fight.status === 'ended'
  const turns = scene.fight.turns.filter(({ combatantId }) => combatantId === id)
  return {
    id,
    name,
    side,
    hidden,
    caption: over || (source.kind === 'monster' && source.statBlock.final) ? '' : profile.caption,
    characterId: source.kind === 'character' ? source.characterId : null,
    hp: hpOf(scene, combatant),
    maxHp: maxHpOf(scene, combatant),
    facts: over ? [] : facts(scene, combatant, profile),
    marks: marks(scene, combatant),
    out: fateOf(scene, combatant),
    outIn,
    turn: turns.find(({ done }) => !done) ?? turns.findLast(({ kind }) => kind === 'main') ?? null
  }
}
