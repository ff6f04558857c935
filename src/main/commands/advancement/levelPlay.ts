import type { Part } from '@shared/game/explained'
import { HIGHEST_HIT_DIE } from '@shared/party/characters'
import { numeral, signed } from '@shared/words'
import { sumOf } from '../../rules/core/explain'
import type { LevelPlay, NewLevel } from '../../rules/core/growth/steps'
import { rollDie } from '../../rules/dice/ask'
import type { Rising } from '../../rules/scene/growing'
import { endAction } from '../../rules/scene/life'
import { combatantOf } from '../../rules/scene/scene'
import type { Stage } from './stage'

export function risingOn<Result>(stage: Stage, next: NewLevel, work: (rising: Rising) => Result) {
  const { character, class: entry, level, key } = next
  const played = stage.play([character], (play) => {
    const result = work({ play, self: combatantOf(play.scene, character.id), class: entry, level, key })
    endAction(play)
    return result
  })
  return { ...played, character: stage.character(character.id) }
}

function hitDieParts(rising: Rising): Part[] {
  const { play, self, key } = rising
  const [step] = play.scene.rules.life.flatMap(({ hitDie }) => hitDie ?? [])
  if (step) return step(rising)
  const sides = rising.class.hitDie
  const value = rollDie(play.ask, sides, {
    key: `${key}hp`,
    label: 'Hit die',
    rollerId: self.id,
    purpose: 'hitDieRoll'
  })
  return [{ label: `1d${sides}`, value }]
}

export function levelPlay(stage: Stage): LevelPlay {
  return {
    hitDie(next) {
      const { result: parts, character, notes } = risingOn(stage, next, hitDieParts)
      const isPlain = parts.length === 1 && parts[0]?.label === `1d${next.class.hitDie}`
      const sum = parts.map(
        ({ label, value }, at) => `${label}: ${at === 0 ? numeral(value) : signed(value)}`
      )
      const face = Math.max(1, Math.min(HIGHEST_HIT_DIE, sumOf(parts)))
      return { character, face, notes: isPlain ? notes : [sum.join(', '), ...notes] }
    },
    levelGained: (next) =>
      risingOn(stage, next, (rising) => {
        for (const { levelGained } of next.rules.life) levelGained?.(rising)
      })
  }
}
