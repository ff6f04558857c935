import { type Item, MOST_CARRIED, MOST_OF_A_THING, type Thing, thingSchema } from '@shared/treasure/things'
import { veiled } from '@shared/treasure/veils'
import { counted, grouped, signed } from '@shared/words'
import { plainName } from './belongings'

/** What a house rule may do to someone's things. */
export type ThingChange =
  | { how: 'break' | 'weaken' | 'use' | 'gain'; thingId: string; by: number }
  | { how: 'get'; item: Item; by: number }

/** Stands in for an id until the campaign gives the thing one. */
export const NEW_THING = 'new:'

export const weakened = (plus: number, by: number): number => Math.max(-99, Math.min(99, plus - by))

export const plusWords = (from: number, to: number): string => `${signed(from)} → ${signed(to)}`

const LOWER_IS_BETTER = ['ac', 'initiative', 'toBeHit']

/** Arms lose their plus. Anything else loses its bonuses or, having none, its charges. */
function weaker(thing: Thing, by: number): { after: Thing; words: string } | null {
  const slot = (['weapon', 'armour', 'shield'] as const).find((each) => thing[each])
  const piece = slot && thing[slot]
  if (piece) {
    const magicPlus = weakened(piece.magicPlus, by)
    const after = { ...thing, [slot]: { ...piece, magicPlus } }
    const name = thing.name === plainName(thing) ? plainName(after) : thing.name
    const words = thing.identified
      ? plusWords(piece.magicPlus, magicPlus)
      : `its plus changes by ${signed(-by)}`
    return { after: { ...after, name }, words }
  }
  if (!thing.modifiers.some(({ sets }) => !sets)) return thing.charges === null ? null : drawnOn(thing, by)
  const modifiers = thing.modifiers.map((each) =>
    each.sets
      ? each
      : { ...each, value: weakened(each.value, LOWER_IS_BETTER.includes(each.stat) ? -by : by) }
  )
  return { after: { ...thing, modifiers }, words: `its bonuses change by ${signed(-by)}` }
}

function drawnOn(thing: Thing, by: number): { after: Thing; words: string } {
  const charges = Math.max(0, Math.min(9999, (thing.charges ?? 0) - by))
  return { after: { ...thing, charges }, words: `${thing.charges} → ${counted(charges, 'charge')}` }
}

function recounted(thing: Thing, by: number, gone: string): { after: Thing | null; words: string } {
  const count = Math.max(0, Math.min(MOST_OF_A_THING, thing.count + by))
  // Ammunition stays, to be restocked.
  if (count === 0 && !thing.shotFrom) return { after: null, words: gone }
  return { after: { ...thing, count }, words: `${grouped(thing.count)} → ${grouped(count)}` }
}

/** Plain arms are common nouns, and a plus that is about to be told as changing is not told twice. */
function inASentence(thing: Thing, { how }: ThingChange): string {
  if (!thing.identified || thing.name !== plainName(thing)) return thing.name
  return (how === 'weaken' ? thing.name.replace(/ [+−]\d+$/, '') : thing.name).toLowerCase()
}

/** The things afterwards, and the words for it. Null when there is nothing to change. */
export function afterThingChange(
  things: readonly Thing[],
  change: ThingChange,
  owner: string
): { things: Thing[]; words: string } | null {
  const { by } = change
  if (change.how === 'get') {
    if (things.length >= MOST_CARRIED) return null
    const { item } = change
    const slot = item.armour ? 'armour' : item.shield ? 'shield' : null
    const inUse = slot ? by === 1 && !things.some((thing) => thing[slot] && thing.inUse) : !item.weapon
    let number = things.length
    while (things.some(({ id }) => id === NEW_THING + number)) number++
    const thing = thingSchema.parse({
      ...item,
      id: NEW_THING + number,
      count: Math.min(MOST_OF_A_THING, by),
      inUse
    })
    return {
      things: [...things, thing],
      words: `${owner} gains ${by === 1 ? '' : `${grouped(by)} × `}${item.name}`
    }
  }
  const thing = things.find(({ id }) => id === change.thingId)
  if (!thing) return null
  const result =
    change.how === 'weaken'
      ? weaker(thing, by)
      : change.how === 'break'
        ? recounted(thing, -by, 'destroyed')
        : change.how === 'gain'
          ? recounted(thing, by, '')
          : thing.charges === null
            ? recounted(thing, -by, 'used up')
            : drawnOn(thing, by)
  if (!result) return null
  const { after, words } = result
  return {
    things: things.flatMap((each) =>
      each === thing
        ? (after ?? [])
        : !after && each.inside === thing.id
          ? { ...each, inside: thing.inside }
          : each
    ),
    words: `${owner}’s ${veiled(thing, inASentence(thing, change))}: ${words}`
  }
}
