import { Refusal } from '@shared/errors'
import type { lootCommands } from '@shared/loot/commands'
import { coinWords } from '@shared/treasure/coins'
import { thingAloud } from '../../rules/recap/thingAloud'
import { takeOut } from '../../rules/treasure/moves'
import { hoards, treasureLetters } from '../../store/kinds'
import type { Handlers } from '../context'
import { saveCoins, saveThings, thingsOf } from '../holders/holders'
import { divide } from './dividing'
import { bindLetter, foesLetters } from './letters'
import {
  findSite,
  hoardsOf,
  hoardView,
  logUnseen,
  removeHoard,
  siteOf,
  unfoundHoard,
  treasureOf
} from './sites'
import { spoilsOf } from './spoils'
import { rollStocking, stock } from './stocking'

export const lootHandlers: Handlers<typeof lootCommands> = {
  'loot.hoards'({ campaign }, { limit, nowhere }) {
    const found = campaign
      .latest(hoards, 'hoard', nowhere ? -1 : limit + 1)
      .filter(({ atId }) => !nowhere || atId === null)
    return {
      hoards: found.slice(0, limit).map((hoard) => hoardView(campaign, hoard)),
      more: found.length > limit
    }
  },

  'loot.site'({ campaign }, { id }) {
    const site = findSite(campaign, id)
    if (!site) return null
    return {
      site,
      hoards: hoardsOf(campaign, site).map((hoard) => hoardView(campaign, hoard)),
      ...(site.kind === 'fight' ? foesLetters(campaign, id) : { letters: [], unread: [] })
    }
  },

  'loot.newHoard'({ campaign }, { name }) {
    logUnseen(campaign, `A hoard is begun: ${name}.`)
    return campaign.add(hoards, { kind: 'hoard', name }).id
  },

  'loot.changeHoard'({ campaign }, { id, name, atId }) {
    const hoard = unfoundHoard(campaign, id)
    const site = atId ? siteOf(campaign, atId) : null
    if (site?.kind === 'hoard') throw new Refusal('invalid', 'A hoard lies at a page or in a fight.')
    campaign.save(hoards, {
      ...hoard,
      name: name ?? hoard.name,
      atId: atId === undefined ? hoard.atId : atId
    })
    if (name) logUnseen(campaign, `The hoard ${hoard.name} is now called ${name}.`)
    if (atId !== undefined)
      logUnseen(campaign, `The hoard ${hoard.name} now lies ${site ? `at ${site.name}` : 'nowhere'}.`)
  },

  'loot.deleteHoard'({ campaign }, { id }) {
    logUnseen(campaign, `The hoard ${unfoundHoard(campaign, id).name} is deleted.`)
    removeHoard(campaign, id)
  },

  'loot.strike'({ campaign }, { id, thingId }) {
    const { name, coins } = unfoundHoard(campaign, id)
    const things = thingsOf(campaign, id)
    const thing = things.find((one) => one.id === thingId)
    if (thingId === null) saveCoins(campaign, id, {})
    else if (thing) saveThings(campaign, id, takeOut(things, [{ id: thingId, count: thing.count }]).left)
    else throw new Refusal('not-found', 'That thing is no longer in the hoard.')
    const what = thing ? thingAloud(thing.count, thing.name) : coinWords(coins)
    logUnseen(campaign, `${treasureOf(name)} loses ${what}.`)
  },

  'loot.roll': (context, stocking) => rollStocking(context, stocking).questioning,
  'loot.stock': stock,

  'loot.letters': ({ campaign }) =>
    campaign.all(treasureLetters).map(({ letter, chart }) => ({ letter, chart })),
  'loot.bindLetter': ({ campaign }, { letter, chart }) => bindLetter(campaign, letter, chart),

  'loot.spoils'({ campaign }, { id }) {
    const site = findSite(campaign, id)
    return site && spoilsOf(campaign, site).spoils
  },
  'loot.divide': divide
}
