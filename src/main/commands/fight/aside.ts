import type { Answer, Question } from '@shared/dice/questions'
import { historyEntries } from '../../rules/combat/oneLine'
import { createPlay } from '../../rules/combat/play'
import { question } from '../../rules/dice/answerers'
import type { Ask } from '../../rules/dice/ask'
import { endAction } from '../../rules/scene/life'
import type { Context } from '../context'
import { rulesOf } from '../houseRules/inCampaign'
import { keep } from './keeping'
import { loadParty } from './scene'

/**
 * For rolls that belong to no play, such as checks for wandering monsters, and that house rules may still change.
 * `keep` comes after the rest of the action, and plays them again to write what the rules did.
 */
export function rollingAside(context: Context, ask: Ask): { ask: Ask; keep(): void } {
  const { campaign, dice } = context
  if (!rulesOf(campaign).life.some(({ roll }) => roll)) return { ask, keep() {} }
  const rolls = new Map<string, Question>()
  const answers: Record<string, Answer> = {}
  const trial = createPlay(loadParty(campaign), (asked) => {
    const answer = ask(asked)
    answers[asked.key] = { by: 'app', ...answer }
    return answer
  })
  return {
    ask: (asked) => (rolls.set(asked.key, asked), trial.ask(asked)),
    keep() {
      const loaded = loadParty(campaign)
      const { result, asked } = question(answers, { dice, appRolls: () => true }, (again) => {
        const play = createPlay(loaded, again)
        for (const roll of rolls.values()) play.ask(roll)
        endAction(play)
        return play
      })
      if (result) keep(context, loaded, result, historyEntries(result.recorded, asked))
    }
  }
}
