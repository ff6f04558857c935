import { xpText } from '@shared/advancement/advancement'
import type { StatBlock } from '@shared/bestiary/monsters'
import type { Combatant } from '@shared/fight/fights'
import { type Ability, ABILITY_NAMES } from '@shared/game/basics'
import { findEntry, type Lists } from '@shared/lists/lists'
import type { Character } from '@shared/party/characters'
import { addCoins, afterPaying, changedUp, valueWords, worthOf } from '@shared/treasure/coins'
import { withXp } from '../core/growth/experience'
import { ownScores } from '../core/growth/ownScores'
import { healthWith } from '../core/health'
import { afterThingChange, plusWords, type ThingChange, weakened } from '../treasure/altering'
import { belongingsOf, withArmsTidied, withBelongings } from '../treasure/belongings'
import { alike } from './draft'
import { sourceWith } from './newScene'
import { characterOf, combatantOf, type Scene } from './scene'

/** What a house rule does to a sheet or a stat block, for good. */
export type SheetChange =
  | { kind: 'ability'; ability: Ability; by: number }
  | { kind: 'xp'; by: number; rule: string }
  /** In copper pieces. What a purse cannot pay is owed. */
  | { kind: 'coins'; by: number; rule: string }
  | { kind: 'thing'; change: ThingChange }
  | { kind: 'helm'; worn: boolean }
  /** A monster's, whose arms are no things. */
  | { kind: 'loseGear'; gear: 'shield' | 'armour' }
  | { kind: 'weakenAttack'; at: number; by: number }

/** XP or coins that have changed hands, which the history and the ledger must account for. */
export interface Account {
  characterId: number
  kind: 'xp' | 'coins'
  by: number
  rule: string
}

export const isAccounted = ({ kind }: { kind: string }): boolean => kind === 'xp' || kind === 'coins'

const KINDS = new Set(['ability', 'xp', 'coins', 'thing', 'helm', 'loseGear', 'weakenAttack'])
export const isSheetChange = <Any extends { kind: string }>(change: Any): change is Any & SheetChange =>
  KINDS.has(change.kind)

export const withinScores = (score: number): number => Math.max(1, Math.min(25, score))

/** `by` is what really changed, where that is not what was asked. */
type Altered<Sheet> = { after: Sheet; words(): string; by?: number } | null

const helmWords = (name: string, worn: boolean) => (worn ? `${name} has a helm` : `${name}’s helm: destroyed`)

export function alteredCharacter(
  scene: Scene,
  character: Character,
  change: SheetChange
): Altered<Character> {
  const { name } = character
  switch (change.kind) {
    case 'ability': {
      const { ability } = change
      const score = withinScores(character.abilities[ability] + change.by)
      const after = { ...character, abilities: { ...character.abilities, [ability]: score } }
      const own = (of: Character) =>
        ownScores({ character: of, rules: scene.rules, lists: scene.lists })[ability]
      return { after, words: () => `${name}: ${ABILITY_NAMES[ability]} ${own(character)} → ${own(after)}` }
    }
    case 'xp': {
      const { character: after, by } = withXp(character, scene.lists, change.by)
      const floor = change.by < 0 && by - change.by >= character.classes.length ? ', and keeps the level' : ''
      return {
        after,
        by,
        words: () => `${name} ${change.by < 0 ? 'loses' : 'earns'} ${xpText(Math.abs(by))}${floor}`
      }
    }
    case 'coins': {
      const { by } = change
      if (by > 0) {
        const coins = addCoins(character.coins, changedUp(by))
        return { after: { ...character, coins }, words: () => `${name} gets ${valueWords(by)}` }
      }
      const paid = Math.min(-by, Math.max(0, worthOf(character.coins)))
      return {
        after: { ...character, coins: afterPaying(character.coins, changedUp(paid)) },
        words: () =>
          `${name} pays ${valueWords(paid)}${paid < -by ? `, and owes ${valueWords(-by - paid)}` : ''}`
      }
    }
    case 'helm':
      return { after: { ...character, helm: change.worn }, words: () => helmWords(name, change.worn) }
    case 'thing': {
      const result = afterThingChange(belongingsOf(character), change.change, name)
      return (
        result && {
          after: withArmsTidied(withBelongings(character, result.things), character),
          words: () => result.words
        }
      )
    }
    default:
      return null
  }
}

/** A stat block's AC counts its shield and its suit. */
function alteredBlock(
  { lists }: Scene,
  name: string,
  block: StatBlock,
  change: SheetChange
): Altered<StatBlock> {
  if (change.kind === 'helm')
    return { after: { ...block, helm: change.worn }, words: () => helmWords(name, change.worn) }
  if (change.kind === 'loseGear') {
    const { gear } = change
    const worn = block[gear]
    if (worn === null) return null
    const points =
      gear === 'shield'
        ? (findEntry(lists.shields, worn)?.melee ?? 1)
        : 10 - (findEntry(lists.armour, worn)?.ac ?? 10)
    const ac = Math.min(Math.max(10, block.ac), block.ac + points)
    return {
      after: { ...block, [gear]: null, ac },
      words: () => `${name}’s ${worn.toLowerCase()}: destroyed`
    }
  }
  const attack = change.kind === 'weakenAttack' && block.attacks[change.at]
  if (!attack) return null
  const magicPlus = weakened(attack.magicPlus, change.by)
  return {
    after: { ...block, attacks: block.attacks.with(change.at, { ...attack, magicPlus }) },
    words: () => `${name}’s ${attack.name}: ${plusWords(attack.magicPlus, magicPlus)}`
  }
}

function altered(scene: Scene, one: Combatant, change: SheetChange): Altered<Character | StatBlock> {
  const { source, name, health } = one
  if (source.kind === 'monster') return alteredBlock(scene, name, source.statBlock, change)
  const character = characterOf(scene, one)
  return character ? alteredCharacter(scene, { ...character, health }, change) : null
}

/** To be asked before the change is made. */
export const sheetChangeWords = (scene: Scene, one: Combatant, change: SheetChange): string | null =>
  altered(scene, one, change)?.words() ?? null

/** What a change made of a sheet. `by` is what really changed. */
interface Successor {
  before: Character | undefined
  lists: Lists
  change: SheetChange
  source: Combatant['source']
  character: Character | null
  by: number | undefined
}

/** A simulation blunts the same sword in run after run, and so gets the same source, with the profiles that it has already. */
const successors = new WeakMap<Combatant['source'], Successor[]>()
const SUCCESSORS_REMEMBERED = 8

function successorOf(scene: Scene, one: Combatant, change: SheetChange): Successor | null {
  const [{ lists }, before] = [scene, characterOf(scene, one)]
  const known = successors.get(one.source) ?? []
  for (const each of known)
    if (each.before === before && each.lists === lists && alike(each.change, change)) return each
  const result = altered(scene, one, change)
  if (!result) return null
  const { after, by } = result
  const character = 'classes' in after ? after : null
  const successor = { before, lists, change, source: sourceWith(one.source, after), character, by }
  // A suit's damage goes with it, and is not the same from one time to the next.
  if (character && character.health.armourBlows !== one.health.armourBlows) {
    const { armourWear, armourDents, armourBlows } = character.health
    one.health = healthWith(one.health, { armourWear, armourDents, armourBlows })
  } else successors.set(one.source, [successor, ...known].slice(0, SUCCESSORS_REMEMBERED))
  return successor
}

/** The combatant gets a new source, and with it new profiles. Copies made before keep theirs. */
export function applySheetChange(scene: Scene, one: Combatant, change: SheetChange): void {
  const result = successorOf(scene, one, change)
  if (!result) return
  const after = result.character
  one.source = result.source
  if (!after) return
  // A change that was struck out is tried on a copy of its combatant, and must leave the scene alone.
  if (combatantOf(scene, one.id) !== one) return
  scene.characters = new Map(scene.characters).set(after.id, after)
  if (change.kind === 'xp' || change.kind === 'coins') {
    const { kind, rule } = change
    scene.accounts = [...scene.accounts, { characterId: after.id, kind, rule, by: result.by ?? change.by }]
  }
}
