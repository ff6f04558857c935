import type { Question } from '@shared/dice/questions'
import type { Ask, Reply } from '../../dice/ask'
import { endAction } from '../../scene/life'
import type { Play, Scene } from '../../scene/scene'
import { createPlay } from '../play'

/** For dice that are rolled before there is a play, as rest rolls its repairs, so that house rules reach them. */
export interface RollingAhead {
  /** Rolls in a trial play, which is thrown away. */
  ask: Ask
  /** For the real play: it puts no question a second time. */
  once: Ask
  /** Puts the same rolls to the real play, which keeps what the rules did. */
  again(play: Play): void
}

export function rollingAhead(ask: Ask, sceneOf: () => Scene): RollingAhead {
  const rolls: Question[] = []
  const answers = new Map<string, Reply>()
  let trial: Play | undefined
  const remembering: Ask = (question) => {
    const answer = ask(question)
    answers.set(question.key, answer)
    return answer
  }
  return {
    ask(question) {
      rolls.push(question)
      trial ??= createPlay(sceneOf(), remembering)
      return trial.ask(question)
    },
    once: (question) => answers.get(question.key) ?? ask(question),
    again(play) {
      if (rolls.length === 0) return
      for (const roll of rolls) play.ask(roll)
      endAction(play)
    }
  }
}
