import type { worldCommands } from '@shared/world/commands'
import { exploring, pages, pictures } from '../../store/kinds'
import { LISTS } from '../../store/pageKeys'
import type { Handlers } from '../context'
import { clearPage } from '../holders/leaving'
import { closeAccounts } from '../ledger/leaving'
import { namesOf } from './forPlayers'
import { createPage, editPage, meet, moveFolder } from './editing'
import { destinationFinder } from './inCampaign'
import { vacate } from './leaving'
import { firstPageIn, folderList, pageList, tagsInUse } from './lists'
import { mentionsOf } from './mentions'
import { pagePast } from './past'
import { addPicture, pictureAddress } from './pictures'
import { placeSettings } from './placeSettings'
import { completions, search } from './search'
import { excerptOf, pageView } from './views'

export const worldHandlers: Handlers<typeof worldCommands> = {
  'world.list'({ campaign }, { folder, kind, tag, limit }) {
    if (!kind && !tag) return folderList(campaign, folder, limit)
    return pageList(campaign, kind ? LISTS.kind(kind) : LISTS.tag(tag ?? ''), limit)
  },
  'world.firstPage': ({ campaign }) =>
    campaign.listedAs(pages, campaign.read(exploring).placeId ?? 0)?.id ?? firstPageIn(campaign, ''),
  'world.tags': ({ campaign }) => tagsInUse(campaign),
  'world.openQuests': ({ campaign }, { limit }) => pageList(campaign, LISTS.openQuests, limit),

  'world.page'({ campaign }, { id }) {
    const page = campaign.find(pages, id)
    return page ? pageView(page) : null
  },
  'world.placeSettings': ({ campaign }, { id }) => placeSettings(campaign, id),
  'world.past': ({ campaign }, { id, limit }) => pagePast(campaign, id, limit),
  'world.backlinks'({ campaign }, { id, limit }) {
    const page = campaign.find(pages, id)
    const found = page ? mentionsOf(campaign, page, limit + 1) : []
    return { found: found.slice(0, limit), more: found.length > limit }
  },
  'world.resolve'({ campaign }, { targets, folder, inHistory }) {
    const find = destinationFinder(campaign)
    return targets.map((target) => ({ target, leadsTo: find(target, folder, inHistory) }))
  },
  'world.excerpt': ({ campaign }, { kind, key, part }) => excerptOf(campaign, kind, key, part),
  'world.complete': ({ campaign }, { text, kinds }) => completions(campaign, text, kinds),
  'world.search': ({ campaign }, { text, pagesOnly }) => search(campaign, text, pagesOnly),
  'world.picture'({ campaign }, { id }) {
    const picture = campaign.find(pictures, id)
    return picture ? pictureAddress(campaign, picture) : null
  },

  'world.create': ({ campaign }, draft) => createPage(campaign, draft),
  'world.edit': ({ campaign }, changes) => editPage(campaign, changes),
  'world.remove'({ campaign }, { id }) {
    const page = campaign.get(pages, id)
    campaign.nameAction(`Delete the page ${page.title}`)
    const returned = clearPage(campaign, id)
    closeAccounts(campaign, id, namesOf(campaign, page))
    vacate(campaign, id)
    campaign.remove(pages, id)
    return returned
  },
  'world.moveFolder': ({ campaign }, move) => moveFolder(campaign, move),
  'world.meet': ({ campaign }, { id }) => meet(campaign, id),
  'world.addPicture': ({ campaign }, { name, base64 }) =>
    addPicture(campaign, name, Buffer.from(base64, 'base64'))
}
