import type { Character } from '@shared/characters'
import type { HouseRules } from '@shared/houseRules'
import { newScene, type SceneParts } from '../combat/newScene'
import type { Scene } from '../combat/scene'
import { rulesInForce } from '../inForce'

/** A fight as plain data, which can be handed to another thread. */
export interface Snapshot extends Omit<SceneParts, 'rules' | 'characters'> {
  choices: HouseRules
  characters: readonly Character[]
}

export function sceneOf({ choices, characters, ...parts }: Snapshot): Scene {
  return newScene({
    ...parts,
    rules: rulesInForce(choices),
    characters: new Map(characters.map((character) => [character.id, character]))
  })
}
