import { Refusal } from '@shared/errors'
import { MOST_WEAPONS } from '@shared/party/characters'
import type { Holder } from '@shared/treasure/holders'
import { isWearable, type Item, nameForPlayers, type Thing } from '@shared/treasure/things'
import { grouped, listed } from '@shared/words'
import { isReady } from '../../rules/treasure/belongings'
import { stacked, takeOut, type ThingPick, withStory } from '../../rules/treasure/moves'
import { thingAloud } from '../../rules/recap/thingAloud'
import type { Campaign } from '../../store/campaign'
import { holderOf, newThing, saveThings, thingsOf } from './holders'
import { checkToHand, mislaidOf } from './mislaid'

/** Its `id` serves only so that other drafts may be `inside` it. */
export type ThingDraft = Partial<Thing> & Pick<Item, 'name'>

const MOST_NAMED = 6

/** "three torches and a bronze ring", as the players may hear them, without what is inside them. */
export function thingWords(things: readonly Thing[]): string {
  const ids = new Set(things.map(({ id }) => id))
  const outer = things.filter(({ inside }) => inside === null || !ids.has(inside))
  const names = outer.slice(0, MOST_NAMED).map((thing) => thingAloud(thing.count, nameForPlayers(thing)))
  if (outer.length > MOST_NAMED) names.push(`${grouped(outer.length - MOST_NAMED)} more`)
  return names.length > 0 ? listed(names) : ''
}

/**
 * Gives a holder new things, and answers with each as it arrived, under the id of the stack that it joined. It logs
 * nothing. A weapon is ready at once. Armour, and what works unknown magic, wait until they are put on.
 */
export function receive(
  campaign: Campaign,
  toId: number,
  drafts: readonly ThingDraft[],
  story = ''
): Thing[] {
  const { kind } = holderOf(campaign, toId)
  if (drafts.length === 0) return []
  const held = thingsOf(campaign, toId)
  const made = drafts.map((draft) => newThing(campaign, draft))
  const newIds = new Map(drafts.map(({ id }, at) => [id, made[at]?.id]))
  let room = MOST_WEAPONS - held.filter((thing) => thing.weapon && isReady(thing)).length
  const arriving = made.map((thing) => {
    const inside = (thing.inside && newIds.get(thing.inside)) ?? null
    const usable = thing.weapon
      ? room-- > 0
      : !thing.armour && !thing.shield && (thing.identified || thing.modifiers.length === 0)
    const inUse = !isWearable(thing) || (kind === 'character' && inside === null && usable)
    return withStory(
      { ...thing, inside, inUse, weapon: thing.weapon && { ...thing.weapon, hand: null } },
      story
    )
  })
  const { things, ids } = stacked(held, arriving, new Set(mislaidOf(campaign, toId).keys()))
  saveThings(campaign, toId, things)
  return arriving.map((thing, at) => ({ ...thing, id: ids[at] ?? thing.id }))
}

/** Loading a mule is no part of a sword's story. */
function storyOf(from: Holder, to: Holder): string {
  if (from.kind === 'hoard') return to.kind === 'hoard' ? '' : `found in ${from.name}`
  if (to.kind !== 'character') return ''
  if (from.kind === 'character') return `given by ${from.name} to ${to.name}`
  return from.kind === 'party' ? `given to ${to.name}` : ''
}

/** Moves things, with their contents, and answers as `receive` does. `story` is added to arms, magic and gems. */
export function handOver(
  campaign: Campaign,
  fromId: number,
  toId: number,
  picks: readonly ThingPick[],
  story?: string
): Thing[] {
  const [from, to] = [holderOf(campaign, fromId), holderOf(campaign, toId)]
  if (fromId === toId) throw new Refusal('invalid', `${to.name} has that already.`)
  const { left, taken } = takeOut(thingsOf(campaign, fromId), picks)
  if (taken.length === 0) return []
  checkToHand(campaign, fromId, taken)
  saveThings(campaign, fromId, left)
  return receive(campaign, toId, taken, story ?? storyOf(from, to))
}
