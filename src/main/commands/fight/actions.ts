import type { z } from 'zod'
import type { fightCommands } from '@shared/fight/commands'
import { Refusal } from '@shared/errors'
import type { FightAction } from '@shared/fight/fightActions'
import type { EntryDraft } from '@shared/history/history'
import type { RollQuestion } from '@shared/dice/questions'
import { counted } from '@shared/words'
import { performAction } from '../../rules/combat/actions'
import { createPlay } from '../../rules/combat/play'
import { presentTurn } from '../../rules/combat/round/turns'
import { combatantOf, type Scene } from '../../rules/scene/scene'
import { happeningView, hitPointsOf } from '../../rules/combat/telling'
import { question } from '../../rules/dice/answerers'
import type { Ask } from '../../rules/dice/ask'
import type { Context } from '../context'
import type { FightHandlers } from './arrange'
import { rulesAsk } from './asking'
import { loadParty, loadScene } from './scene'
import { keep } from './keeping'
import { entriesInFull, historyEntries } from '../../rules/combat/oneLine'

type Proposal = z.output<(typeof fightCommands)['fight.propose']['input']>

function replay(
  { campaign, dice }: Context,
  { fightId, action, answers, review, rollAll, rollDamage }: Proposal
) {
  const loaded = fightId === null ? loadParty(campaign) : loadScene(campaign, fightId)
  const appRolls = ({ rollerId, damage, upkeep, secret }: RollQuestion) =>
    rollAll ||
    upkeep === true ||
    secret === true ||
    (rollDamage && damage === true) ||
    (rollerId !== null && combatantOf(loaded, rollerId).rolledBy === 'app')
  // What was recorded before an unanswered question is shown too, so the play is kept outside.
  let answerer: Ask
  const play = createPlay(loaded, (next) => answerer(next), review)
  const { result, ...questioning } = question(answers, { dice, appRolls }, (ask) => {
    answerer = ask
    performAction(play, action)
  })
  return { loaded, play, questioning }
}

function openingEntry(scene: Scene): EntryDraft {
  const { id, name } = scene.fight
  return {
    kind: 'fight',
    summary: `${name} begins.`,
    fightId: id,
    round: 1,
    characterIds: [...scene.characters.keys()],
    detail: { hitPoints: hitPointsOf(scene, scene.combatants) }
  }
}

function closingEntry(scene: Scene): EntryDraft {
  const { id, name, round } = scene.fight
  return {
    kind: 'fight',
    summary: `${name} ends after ${counted(round, 'round')}.`,
    fightId: id,
    round,
    characterIds: [...scene.characters.keys()],
    detail: { hitPoints: hitPointsOf(scene, scene.combatants) }
  }
}

function undoName({ kind }: FightAction, before: Scene, entries: EntryDraft[]): string {
  const { round } = before.fight
  const acting = presentTurn(before.fight)
  if (kind === 'openRound') return `Initiative for round ${round + 1}`
  if (kind === 'endFight') return `End ${before.fight.name}`
  if (kind === 'endRound') return `The end of round ${round}`
  if (kind === 'nextTurn' && acting)
    return `The end of ${combatantOf(before, acting.combatantId).name}’s turn`
  const more = entries.length > 1 ? ` (and ${entries.length - 1} more)` : ''
  return (entries[0]?.summary ?? 'An action with no result') + more
}

function apply(
  context: Context,
  input: Proposal & { overrule?: boolean; unlessAsked?: boolean }
): 'asks' | null {
  const { campaign } = context
  const { loaded, play, questioning } = replay(context, input)
  const { pending, asked } = questioning
  if (input.unlessAsked && rulesAsk(loaded, questioning)) return 'asks'
  if (pending) throw new Refusal('refused', `A die is still missing. ${pending.label}.`, pending.key)
  if (play.objections.length > 0 && !input.overrule) throw new Refusal('refused', play.objections.join(' '))

  const entries = historyEntries(play.recorded, asked, play.objections)
  if (loaded.fight.round === 0 && play.scene.fight.round > 0) campaign.log(openingEntry(loaded))
  keep(context, loaded, play, entries)
  if (play.scene.fight.status === 'ended') campaign.log(closingEntry(play.scene))
  campaign.nameAction(
    undoName(input.action, loaded, entries.length > 0 ? entries : entriesInFull(play.recorded, asked))
  )
  return null
}

export const actionHandlers: FightHandlers<'propose' | 'apply' | 'end'> = {
  'fight.propose'(context, input) {
    const { loaded, play, questioning } = replay(context, input)
    const happenings = play.recorded.map((recorded) => happeningView(recorded, questioning.asked))
    return { ...questioning, happenings, objections: play.objections, asks: rulesAsk(loaded, questioning) }
  },

  'fight.apply': apply,

  'fight.end'(context, { fightId }) {
    const action = { kind: 'endFight', actorIds: [], targetIds: [], choices: {} }
    apply(context, { fightId, action, answers: {}, review: {}, rollAll: true, rollDamage: true })
  }
}
