import { Refusal } from '@shared/errors'
import type { Loot } from '@shared/history/history'
import { divideCoins } from '@shared/loot/dividing'
import { type Division, type Site, type Spoils, takings } from '@shared/loot/loot'
import { lootWords, tallied } from '@shared/loot/lootWords'
import { addCoins, type Coins, isEmpty, negated } from '@shared/treasure/coins'
import { PARTY } from '@shared/treasure/holders'
import { countedName, nameForPlayers, type Thing } from '@shared/treasure/things'
import { grouped } from '@shared/words'
import { thingAloud } from '../../rules/recap/thingAloud'
import type { Campaign } from '../../store/campaign'
import { fights, hoards, pages } from '../../store/kinds'
import { giveAward } from '../advancement/awards'
import type { Context } from '../context'
import { holderOf, saveCoins, thingsOf } from '../holders/holders'
import { handOver, receive } from '../holders/moving'
import { concerning, pay } from '../holders/paying'
import { markLooted } from './letters'
import { hoardsOf, removeHoard, siteOf } from './sites'
import { coinsToTake, type Offer, spoilsOf } from './spoils'
import { wield } from './wielding'

const heard = (things: readonly Thing[]): Loot['things'] =>
  tallied(things.map((thing) => ({ name: nameForPlayers(thing), count: thing.count })))

function check(spoils: Spoils, { seen, shares, given }: Division): void {
  if (seen !== spoils.seen)
    throw new Refusal('refused', 'The loot has changed, or has been divided already. Look it over again.')
  const takers = new Set(spoils.takers.map(({ id }) => id))
  if (![...shares.map(({ id }) => id), ...given.map(({ to }) => to)].every((id) => takers.has(id)))
    throw new Refusal('invalid', 'Loot goes only to the party, its members and its mounts.')
  if (new Set(shares.map(({ id }) => id)).size < shares.length)
    throw new Refusal('invalid', 'A character can have only one share.', 'shares')
}

/** Answers with what each taker was handed. */
function handOut(campaign: Campaign, site: Site, offers: readonly Offer[], given: Division['given']) {
  const byKey = new Map(offers.map((offer) => [offer.spoil.key, offer]))
  const gifts = given.map((gift) => {
    const offer = byKey.get(gift.key)
    if (!offer) throw new Refusal('not-found', 'That thing is not among the loot.')
    return { ...gift, offer, thing: { ...offer.thing, count: gift.count } }
  })
  for (const [{ spoil }, parts] of Map.groupBy(gifts, ({ offer }) => offer)) {
    if (parts.reduce((sum, { count }) => sum + count, 0) > spoil.count)
      throw new Refusal('invalid', `There is only ${grouped(spoil.count)} × ${spoil.name} to hand out.`)
  }
  // Each holder's things are rewritten once for each taker, however many change hands.
  const lots = Map.groupBy(gifts, ({ to, offer, wield: alone }, at) =>
    alone || offer.holderId === null ? at : `${offer.holderId} to ${to}`
  )
  for (const lot of lots.values()) {
    const [first] = lot
    if (!first) continue
    const { to, key, count, offer } = first
    const picks = [...Map.groupBy(lot, ({ thing }) => thing.id)].map(([id, parts]) => ({
      id,
      count: parts.reduce((sum, part) => sum + part.count, 0)
    }))
    if (offer.holderId === null) markLooted(campaign, site.id, key, count)
    const arrived =
      offer.holderId === null
        ? receive(campaign, to, [first.thing], offer.story)
        : handOver(campaign, offer.holderId, to, picks, offer.story)
    if (first.wield && arrived[0]) wield(campaign, to, arrived[0].id)
  }
  return gifts
}

function coinsByTaker(coins: Coins, { shares, makeChange }: Division): Map<number, Coins> {
  const { each, left } = divideCoins(
    coins,
    shares.map(({ loot }) => loot),
    makeChange
  )
  const piles = new Map(shares.map(({ id }, at) => [id, each[at] ?? {}]))
  return piles.set(PARTY, addCoins(piles.get(PARTY) ?? {}, left))
}

/** Moves the coins and things, with an entry for the whole and one for each who takes something. */
function shareOut(campaign: Campaign, spoils: Spoils, offers: Offer[], division: Division, coins: Coins) {
  const { site } = spoils
  const gifts = handOut(campaign, site, offers, division.given)
  const things = gifts.map(({ thing }) => thing)
  const loot = { coins, things: heard(things) }
  const fightId = site.kind === 'fight' ? site.id : undefined
  const page = campaign.listedAs(pages, campaign.find(hoards, site.id)?.atId ?? site.id)
  const truths = things
    .filter(({ identified }) => !identified)
    .map((thing) => `${countedName(thing.count, nameForPlayers(thing))}: ${thing.name}`)
  const foundId = campaign.log({
    kind: 'treasure',
    summary: `The party finds ${lootWords(loot, thingAloud)}.`,
    fightId,
    pageIds: page && [page.id],
    detail: { loot, footnote: [site.name, ...truths.slice(0, 20)].join(' · ') }
  })

  const reason = `Loot: ${site.name}`
  for (const { id, coins: purse } of spoils.purses.filter((one) => division.purses.includes(one.id)))
    pay(campaign, { from: id, to: null, coins: purse, reason: `Looted: ${site.name}` }, foundId)
  for (const hoard of hoardsOf(campaign, site)) {
    saveCoins(campaign, hoard.id, addCoins(hoard.coins, negated(coinsToTake(hoard.coins))))
    if (thingsOf(campaign, hoard.id).length === 0) removeHoard(campaign, hoard.id)
  }
  const piles = coinsByTaker(coins, division)
  const other = { id: page?.id ?? null, name: site.name }
  for (const id of new Set([...piles.keys(), ...gifts.map(({ to }) => to)])) {
    const own = gifts.flatMap(({ to, thing }) => (to === id ? thing : []))
    const taken = { coins: piles.get(id) ?? {}, things: heard(own) }
    if (isEmpty(taken.coins) && own.length === 0) continue
    const taker = holderOf(campaign, id)
    const verb = { party: 'keeps', mount: 'carries' }[taker.kind as string] ?? 'takes'
    const summary = `${taker.name} ${verb} ${lootWords(taken, thingAloud)}.`
    const entryId = campaign.log({ kind: 'treasure', summary, fightId, ...concerning(taker) })
    if (!isEmpty(taken.coins))
      pay(campaign, { from: null, to: id, other, coins: taken.coins, reason }, entryId)
  }
}

/** Answers with the names of those who can now level up. */
export function divide(context: Context, division: Division): string[] {
  const { campaign } = context
  const site = siteOf(campaign, division.id)
  const fight = campaign.find(fights, site.id)
  if (fight && fight.status !== 'ended') throw new Refusal('refused', `End ${fight.name} first.`)
  const { spoils, offers } = spoilsOf(campaign, site)
  check(spoils, division)
  const { coins, foesXp, goldXp } = takings(spoils, division)
  const isLoot = !isEmpty(coins) || division.given.length > 0
  const shares = division.shares
    .filter(({ id, xp }) => xp !== 'none' && spoils.people.some(({ characterId }) => characterId === id))
    .map(({ id, xp }) => ({ characterId: id, share: xp }))
  const amount = shares.length > 0 ? foesXp + goldXp : 0
  if (!isLoot && amount === 0) {
    const lack = foesXp > 0 ? 'Give at least one character a share.' : 'There is nothing to divide or award.'
    throw new Refusal('invalid', lack)
  }

  if (isLoot) shareOut(campaign, spoils, offers, division, coins)
  const { primeBonus, answers } = division
  const reason = goldXp === 0 ? '' : foesXp > 0 ? `${site.name.slice(0, 180)}, and treasure` : 'Treasure'
  // An award for gold alone leaves the foes' worth still to be given.
  const fightId = foesXp > 0 ? fight?.id : undefined
  const gains =
    amount > 0
      ? giveAward(context, { amount, split: 'divided', shares, primeBonus, reason, fightId, answers })
      : []
  if (isLoot) campaign.nameAction(`Divide the loot of ${site.name}`)
  return gains
    .filter(({ classes }) => classes.some(({ reaches }) => reaches))
    .map(({ characterId }) => holderOf(campaign, characterId).name)
}
