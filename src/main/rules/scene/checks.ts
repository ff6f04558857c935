import { type Ability, ABILITY_NAMES, type Save } from '@shared/game/basics'
import type { Part, Working } from '@shared/game/explained'
import type { Combatant } from '@shared/fight/fights'
import { explain } from '../core/explain'
import { facing } from '../core/sheet/saves'
import { constitution } from '../core/tables/abilities'
import type { Ask } from '../dice/ask'
import { characterOf, type Play } from './scene'
import type { Saving } from './life'
import { ownParts, partsWhen } from './occasion'
import type { RollQuestion } from '@shared/dice/questions'

export interface Check {
  passed: boolean
  /** A save has failed, but what a failure brings does not follow. */
  averted?: boolean
  /** Null when the table called the result. */
  face: number | null
  needed: number
  /** How the number needed was reached, and how the roll went. */
  working(): Working
}

export interface CheckOrder {
  key: string
  /** A plus always helps. */
  adjust?: number
  /** The DM's own rule that calls for the roll. The question names it, and the sums call the adjustment by it. */
  adjustedBy?: string
  /** The result cannot change damage or death. */
  aside?: boolean
  secret?: boolean
}

const SAVED_AGAINST: Record<Save, string> = {
  death: 'death',
  wand: 'wands',
  petrification: 'petrification',
  breath: 'breath',
  spell: 'spells'
}

/** One die, a d20 unless it is given, against a number that `parts` add up to. */
export interface Throw extends CheckOrder, Pick<RollQuestion, 'purpose' | 'targetId' | 'ofRule'> {
  title: string
  passes: 'atLeast' | 'atMost'
  parts: (Part | false)[]
  sides?: number
  verdicts?: readonly [string, string]
  /** More hangs on the face than passing, so the table cannot call the result. */
  needsFace?: boolean
}

export function rollCheck(play: Play, roller: Combatant, order: Throw): Check {
  return rollAgainst(play.ask, roller, order)
}

export const CHANCE_VERDICTS = ['It happens', 'It does not happen'] as const

/** "failed with 3", "no trail (rolled 17)" */
function resultWords(passed: boolean, face: number | null, verdicts: Throw['verdicts']): string {
  const words = (verdicts ?? ['passed', 'failed'])[passed ? 0 : 1].toLowerCase()
  if (face === null) return words
  return verdicts ? `${words} (rolled ${face})` : `${words} with ${face}`
}

export const needsNote = ({ adjustedBy }: CheckOrder, needs: string): string =>
  adjustedBy ? `${adjustedBy} · ${needs}` : needs

/** For a roller who may be no combatant, such as a whole side. */
export function rollAgainst(ask: Ask, roller: { name: string; id: number | null }, order: Throw): Check {
  const { key, aside, secret, title, passes, verdicts } = order
  const { total: needed, parts } = explain(order.parts)
  const way = passes === 'atLeast' ? 'or more' : 'or less'
  const label = `${roller.name}: ${title}`
  const answer = ask({
    kind: 'roll',
    key,
    label,
    note: needsNote(order, `Needs ${needed} ${way}`),
    sides: [order.sides ?? 20],
    rollerId: roller.id,
    purpose: order.purpose ?? 'checkRoll',
    targetId: order.targetId,
    ofRule: order.ofRule,
    threshold: order.needsFace ? undefined : { passes, value: needed },
    mayCall: order.needsFace ? undefined : 'verdict',
    verdicts,
    aside,
    secret
  })
  const face = answer.faces?.[0] ?? null
  const passed = answer.passed ?? (face !== null && (passes === 'atLeast' ? face >= needed : face <= needed))
  const working = (): Working => ({
    title: `${label}, ${resultWords(passed, face, verdicts)}`,
    totalLabel: passes === 'atLeast' ? 'Needs at least' : 'Needs at most',
    total: needed,
    parts
  })
  return { passed, face, needed, working }
}

export function savingThrow(
  play: Play,
  saver: Combatant,
  against: Save,
  order: CheckOrder & Pick<Saving, 'peril' | 'foe' | 'fails'>
): Check {
  const { key, adjust = 0, adjustedBy, aside, secret, peril, foe, fails } = order
  const { saves, modifiers } = play.scene.profileOf(saver)
  const { parts } = saves[against]
  const bonuses = partsWhen(play.scene, modifiers, 'saves', { bearer: saver, foe, save: against })
  const save: Throw = {
    key,
    adjust,
    adjustedBy,
    aside,
    secret,
    purpose: 'saveRoll',
    targetId: foe?.id,
    title: `save against ${peril === 'poison' && against === 'death' ? peril : SAVED_AGAINST[against]}`,
    passes: 'atLeast',
    parts: [
      ...(peril ? facing(peril, parts) : parts),
      ...bonuses.map((part) => ({ ...part, value: 0 - part.value })),
      adjust !== 0 && { label: adjustedBy ?? 'Adjustment', value: -adjust }
    ]
  }
  for (const steps of play.scene.rules.life)
    if (steps.save) return steps.save(play, { key, saver, against, peril, foe, fails }, save)
  return rollCheck(play, saver, save)
}

export function abilityCheck(play: Play, checker: Combatant, ability: Ability, order: CheckOrder): Check {
  const { adjust = 0 } = order
  return rollCheck(play, checker, {
    ...order,
    title: `${ABILITY_NAMES[ability]} check`,
    passes: 'atMost',
    parts: [
      { label: ABILITY_NAMES[ability], value: play.scene.profileOf(checker).abilities[ability] },
      ...ownParts(play.scene, checker, 'checks'),
      adjust !== 0 && { label: order.adjustedBy ?? 'Adjustment', value: adjust }
    ]
  })
}

const SURVIVALS = {
  shock: { title: 'system shock', column: 'systemShockPct' },
  raising: { title: 'resurrection survival', column: 'resurrectionPct' }
} as const

export function systemShock(
  play: Play,
  victim: Combatant,
  order: CheckOrder,
  of: keyof typeof SURVIVALS = 'shock'
): Check {
  const { adjust = 0 } = order
  const { title, column } = SURVIVALS[of]
  const { con } = play.scene.profileOf(victim).abilities
  const own = characterOf(play.scene, victim)?.overrides[`con.${of}`]
  return rollCheck(play, victim, {
    ...order,
    title,
    sides: 100,
    passes: 'atMost',
    parts: [
      {
        label: own === undefined ? `Constitution ${con}` : 'Override',
        value: own ?? constitution(con)[column]
      },
      adjust !== 0 && { label: order.adjustedBy ?? 'Adjustment', value: adjust }
    ]
  })
}
