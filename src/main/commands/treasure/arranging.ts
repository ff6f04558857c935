import { Refusal } from '@shared/errors'
import { MOST_WEAPONS } from '@shared/party/characters'
import type { Holder } from '@shared/treasure/holders'
import { isArms, isWearable, MOST_OF_A_THING, nameForPlayers, type Thing } from '@shared/treasure/things'
import type { Moved } from '@shared/treasure/views'
import { grouped } from '@shared/words'
import { isReady } from '../../rules/treasure/belongings'
import { stacked, takeOut, thingIn } from '../../rules/treasure/moves'
import { thingAloud } from '../../rules/recap/thingAloud'
import type { Campaign } from '../../store/campaign'
import { characters } from '../../store/kinds'
import { holderOf, newThingId, saveThings, thingsOf } from '../holders/holders'
import { checkToHand, mislaidOf } from '../holders/mislaid'
import { drop, type Input } from './dealing'
import { agentOf, entryAbout, moved, whereAt } from './telling'

const slotOf = ({ armour, shield }: Thing): 'armour' | 'shield' | null =>
  armour ? 'armour' : shield ? 'shield' : null
const wordsFor = (thing: Thing, count = thing.count) => thingAloud(count, nameForPlayers(thing))
const weaponsReady = (things: readonly Thing[]) =>
  things.filter((thing) => thing.weapon && isReady(thing)).length
export const replacing = (things: readonly Thing[], changed: Thing): Thing[] =>
  things.map((thing) => (thing.id === changed.id ? changed : thing))

/** `deed` follows the name of whoever does it. */
function logged(campaign: Campaign, holder: Holder, deed: string, thing: Thing, id: string): Moved {
  const said = `${agentOf(holder)} ${deed}${whereAt(holder)}.`
  const inHoard = `In ${holder.name}, the DM ${deed}.`
  campaign.log(entryAbout(holder.kind === 'hoard' ? inHoard : said, [thing], [holder]))
  return moved(campaign, holder.kind === 'hoard' ? inHoard : said, id)
}

/** Changes some of a thing, which then joins any that it has become like. Gives the list, and the thing's id in it. */
function withSome(
  campaign: Campaign,
  holderId: number,
  things: readonly Thing[],
  pick: { id: string; count?: number },
  change: Partial<Thing>
): { things: Thing[]; id: string } {
  const { left, taken } = takeOut(things, [pick])
  const before = thingIn(taken, pick.id)
  checkToHand(campaign, holderId, [before])
  const changed = { ...before, ...change }
  // The sheet has ids of its own, which must not leave it.
  const keepsId = !isReady(before) && !left.some(({ id }) => id === pick.id)
  const id = keepsId ? pick.id : newThingId(campaign)
  const contents = taken.flatMap((thing) =>
    thing === before ? [] : thing.inside === pick.id ? { ...thing, inside: id } : thing
  )
  const apart = new Set(mislaidOf(campaign, holderId).keys())
  const joined = stacked([...left, ...contents], [{ ...changed, id }], apart)
  return { things: joined.things, id: joined.ids[0] ?? id }
}

const putAway = ({ weapon }: Thing): Partial<Thing> => ({
  inUse: false,
  weapon: weapon && { ...weapon, hand: null }
})

export function split(campaign: Campaign, { holderId, id, count }: Input<'things.split'>): Moved {
  const things = thingsOf(campaign, holderId)
  const thing = thingIn(things, id)
  if (count >= thing.count)
    throw new Refusal('refused', `Split off fewer than the ${grouped(thing.count)} that there are.`, 'count')
  checkToHand(campaign, holderId, [thing])
  const hasRoom = thing.weapon ? weaponsReady(things) < MOST_WEAPONS : !isWearable(thing)
  const part = {
    ...thing,
    ...putAway(thing),
    inUse: thing.inUse && hasRoom,
    id: newThingId(campaign),
    count,
    kills: 0
  }
  saveThings(campaign, holderId, [...replacing(things, { ...thing, count: thing.count - count }), part])
  const deed = `splits ${wordsFor(thing)} into ${grouped(thing.count - count)} and ${grouped(count)}`
  return logged(campaign, holderOf(campaign, holderId), deed, thing, part.id)
}

export function put(campaign: Campaign, { holderId, id, count, into }: Input<'things.put'>): Moved {
  const holder = holderOf(campaign, holderId)
  let things = thingsOf(campaign, holderId)
  const thing = thingIn(things, id)
  const what = wordsFor(thing, count)
  if (into === null) {
    const outer = things.find((each) => each.id === thing.inside)
    if (thing.inside === null) throw new Refusal('refused', `${thing.name} is not in anything.`)
    const toHand = Boolean(thing.weapon) && holder.kind === 'character' && weaponsReady(things) < MOST_WEAPONS
    const out = withSome(campaign, holderId, things, { id, count }, { inUse: toHand || !isWearable(thing) })
    saveThings(campaign, holderId, out.things)
    return logged(
      campaign,
      holder,
      `takes ${what} out${outer ? ` of ${wordsFor(outer, 1)}` : ''}`,
      thing,
      out.id
    )
  }

  const container = thingIn(things, into)
  if (!container.container || isArms(container) || container.count === 0)
    throw new Refusal('refused', `${container.name} is not a container.`)
  if (thing.inside === into) throw new Refusal('refused', `${thing.name} is in ${container.name} already.`)
  if (id === into || !takeOut(things, [{ id, count }]).left.includes(container))
    throw new Refusal('refused', `${thing.name} cannot go inside itself.`)
  // Of several sacks, one is filled.
  if (container.count > 1)
    things = [
      ...replacing(things, { ...container, count: 1 }),
      { ...container, id: newThingId(campaign), count: container.count - 1 }
    ]
  const stowed = withSome(
    campaign,
    holderId,
    things,
    { id, count },
    { inside: into, ...(isWearable(thing) && putAway(thing)) }
  )
  saveThings(campaign, holderId, stowed.things)
  const { said } = logged(campaign, holder, `puts ${what} in ${wordsFor(container, 1)}`, thing, stowed.id)
  return moved(campaign, said, stowed.id, [holderId, stowed.id])
}

export function wield(campaign: Campaign, { holderId, id, inUse }: Input<'things.wield'>): Moved {
  const holder = holderOf(campaign, holderId)
  if (holder.kind !== 'character')
    throw new Refusal('refused', 'Only a character can wield or wear a thing. Give it to one first.')
  let things = thingsOf(campaign, holderId)
  const thing = thingIn(things, id)
  const [name, slot, { weapon }] = [wordsFor(thing, 1), slotOf(thing), thing]
  if (!isWearable(thing)) throw new Refusal('refused', `${thing.name} is not arms, and has no modifiers.`)
  if (thing.count === 0) throw new Refusal('refused', `${thing.name}: there are none left.`)
  const wasInUse = thing.inUse && thing.inside === null
  if (inUse ? wasInUse && (weapon?.hand ?? (weapon ? null : 'main')) === 'main' : !wasInUse)
    throw new Refusal('stale', `${thing.name} is ${inUse ? 'in use' : 'put away'} already.`)

  if (!inUse) {
    const away = withSome(campaign, holderId, things, { id }, putAway(thing))
    saveThings(campaign, holderId, away.things)
    return logged(campaign, holder, `${weapon ? 'puts away' : 'takes off'} ${name}`, thing, away.id)
  }
  if (weapon) {
    checkToHand(campaign, holderId, [thing])
    if (!wasInUse && weaponsReady(things) >= MOST_WEAPONS)
      throw new Refusal('too-large', `${holder.name} can have no more than ${MOST_WEAPONS} weapons to hand.`)
    saveThings(
      campaign,
      holderId,
      replacing(things, { ...thing, inUse, inside: null, weapon: { ...weapon, hand: 'main' } })
    )
    return logged(campaign, holder, `wields ${name}`, thing, id)
  }
  const old = slot && things.find((each) => each[slot] && isReady(each))
  // The suit that comes off joins no stack yet, since the one that goes on may be from it.
  if (old)
    things = things.map((each) => (each === old ? { ...old, inUse: false, id: newThingId(campaign) } : each))
  const worn = withSome(campaign, holderId, things, { id, count: 1 }, { inUse })
  saveThings(campaign, holderId, worn.things)
  const deed = `${slot === 'shield' ? 'takes up' : 'puts on'} ${name}${old ? ` in place of ${wordsFor(old, 1)}` : ''}`
  return logged(campaign, holder, deed, thing, slot ?? worn.id)
}

export function identify(campaign: Campaign, { holderId, id, identified }: Input<'things.identify'>): Moved {
  const [holder, things] = [holderOf(campaign, holderId), thingsOf(campaign, holderId)]
  const thing = thingIn(things, id)
  if (thing.identified === identified)
    throw new Refusal('stale', `${thing.name} is ${identified ? 'identified' : 'unidentified'} already.`)
  const after = { ...thing, identified }
  saveThings(campaign, holderId, replacing(things, after))
  const said = identified
    ? `${nameForPlayers(thing)} is identified as ${thing.name}.`
    : `${thing.name} is now known only as ${nameForPlayers(after)}.`
  campaign.log({ ...entryAbout(said, [], [holder]), ...(!identified && { kind: 'setup' }) })
  return moved(campaign, said, id)
}

export function recount(campaign: Campaign, { holderId, id, by }: Input<'things.recount'>): Moved {
  const [holder, things] = [holderOf(campaign, holderId), thingsOf(campaign, holderId)]
  const thing = thingIn(things, id)
  const count = thing.count + by
  if (count < 1) return drop(campaign, { holderId, id })
  if (count > MOST_OF_A_THING)
    throw new Refusal('too-large', `The limit is ${grouped(MOST_OF_A_THING)} of a thing.`)
  saveThings(campaign, holderId, replacing(things, { ...thing, count }))
  const deed = `counts one ${by > 0 ? 'more' : 'fewer'}: ${wordsFor(thing, count)}`
  return moved(
    campaign,
    logged(campaign, holder, deed, thing, id).said,
    id,
    by > 0 ? [holderId, id] : undefined
  )
}

export function restore(campaign: Campaign, { holderId, id }: Input<'things.restore'>): Moved {
  const [holder, things] = [holderOf(campaign, holderId), thingsOf(campaign, holderId)]
  const thing = thingIn(things, id)
  const { armour } = thing
  const character = campaign.find(characters, holderId)
  if (armour && armour.wear + armour.dents > 0) {
    if (character && isReady(thing))
      campaign.save(characters, {
        ...character,
        health: { ...character.health, armourWear: 0, armourDents: 0, armourBlows: [] }
      })
    else
      saveThings(
        campaign,
        holderId,
        replacing(things, { ...thing, armour: { ...armour, wear: 0, dents: 0 } })
      )
    return logged(campaign, holder, `has ${wordsFor(thing, 1)} made as new`, thing, id)
  }
  const weaponMishaps = character?.health.weaponMishaps.filter(({ attackId }) => attackId !== id)
  if (!character || !weaponMishaps || weaponMishaps.length === character.health.weaponMishaps.length) {
    checkToHand(campaign, holderId, [thing])
    throw new Refusal('refused', `Nothing is wrong with ${thing.name}.`)
  }
  campaign.save(characters, { ...character, health: { ...character.health, weaponMishaps } })
  return logged(campaign, holder, `recovers ${wordsFor(thing, 1)}`, thing, id)
}
