import { Refusal } from '@shared/errors'
import { type FightAction, type Offer, withPresets } from '@shared/fight/fightActions'
import type { Choices, Combatant } from '@shared/fight/fights'
import { MINUTES_A_DAY } from '@shared/campaign/clock'
import { counted } from '@shared/words'
import type { ActionRule } from '../actionRule'
import { chartAction } from '../attack'
import { endFight } from '../ending'
import { castAction, itemAction } from '../magic'
import { openRound } from '../round/opening'
import { roundSteps } from '../round/steps'
import { endRound, nextTurn } from '../round/turns'
import { endAction } from '../../scene/life'
import { isFight, type Play, type Scene } from '../../scene/scene'
import { springAction } from './traps'
import { trapWorkActions } from './trapWork'
import { passTime } from '../round/time'
import { attackAction, fullAttackAction, groupAttackAction } from './attack'
import { actorOf } from './choices'
import { conditionAction } from './conditions'
import { bindAction, damageAction, fallAction, healAction } from './hitPoints'
import { leavingActions } from './leaving'
import { lightAction } from './light'
import { reactionAction, surpriseAction } from './meeting'
import { doorsAction, listenAction, searchAction, shockAction } from './feats'
import { proficiencyAction, skillAction } from './skills'
import { recoverAction } from './recover'
import { checkAction, moraleAction, saveAction } from './trials'
import { layOnHandsAction } from './layOnHands'
import { trackAction } from './track'
import { turnUndeadAction } from './turnUndead'

export function actionRules(scene: Scene): ActionRule[] {
  return [
    attackAction,
    fullAttackAction,
    groupAttackAction,
    castAction,
    itemAction,
    turnUndeadAction,
    layOnHandsAction,
    trackAction,
    ...roundSteps(scene).flatMap((steps) => steps.actions ?? []),
    recoverAction,
    lightAction,
    damageAction,
    healAction,
    bindAction,
    conditionAction,
    saveAction,
    checkAction,
    moraleAction,
    skillAction,
    proficiencyAction,
    listenAction,
    searchAction,
    doorsAction,
    surpriseAction,
    reactionAction,
    shockAction,
    fallAction,
    chartAction,
    springAction,
    ...trapWorkActions,
    ...leavingActions
  ]
}

export function actionRuleFor(scene: Scene, kind: string): ActionRule | undefined {
  return actionRules(scene).find((rule) => rule.kind === kind)
}

export function offersFor(scene: Scene, actor: Combatant): Offer[] {
  return actionRules(scene).flatMap((rule) => {
    const offer = !rule.unlisted && rule.offer(scene, actor)
    return offer ? [{ kind: rule.kind, ...offer }] : []
  })
}

const MOST_MINUTES = MINUTES_A_DAY

/** Between fights, time passes by the minute. */
function wait(play: Play, { minutes }: Choices): void {
  if (typeof minutes !== 'number' || !Number.isInteger(minutes) || minutes < 1 || minutes > MOST_MINUTES)
    throw new Refusal(
      'invalid',
      `Give a whole number of minutes from 1 to ${MOST_MINUTES}. For longer, pass days.`,
      'minutes'
    )
  const summary = `${counted(minutes, 'minute')} ${minutes === 1 ? 'passes' : 'pass'}.`
  play.record({ key: 'time', kind: 'time', changes: [], describe: () => ({ title: summary, summary }) })
  passTime(play, { minutes, as: 'minutes' })
}

/** Moving the fight or the clock on belongs to no combatant. */
function moveOn(play: Play, { kind, choices }: FightAction): boolean {
  if (!isFight(play.scene)) {
    if (kind === 'passTime') wait(play, choices)
    return kind === 'passTime'
  }
  if (kind === 'openRound') openRound(play, choices)
  else if (kind === 'nextTurn') nextTurn(play)
  else if (kind === 'endFight') endFight(play)
  else if (kind !== 'endRound') return false
  else if (play.scene.fight.turns.length > 0) endRound(play)
  else throw new Refusal('refused', 'No round is under way.')
  return true
}

function perform(play: Play, action: FightAction): void {
  const { status, name } = play.scene.fight
  if (status === 'ended') throw new Refusal('refused', `${name} has ended.`)

  if (moveOn(play, action)) return

  const actor = actorOf(play.scene, action)
  const rule = actionRuleFor(play.scene, action.kind)
  const offer = rule?.offer(play.scene, actor)
  if (!rule || !offer) throw new Refusal('refused', `${actor.name} cannot do that just now.`)
  rule.perform(play, { ...action, choices: withPresets(offer.fields, action.choices) })
}

export function performAction(play: Play, action: FightAction): void {
  perform(play, action)
  endAction(play)
}
