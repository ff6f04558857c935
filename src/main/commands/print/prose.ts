import { Refusal } from '@shared/errors'
import type { Edition } from '@shared/prose/editions'
import { RECAP_TITLE, type Run } from '@shared/recap/recap'
import { PAGE_KIND_NAMES, type Picture } from '@shared/world/pages'
import type { PrintDocument } from '../../print/document'
import { proseDocument } from '../../print/pages'
import type { Campaign } from '../../store/campaign'
import { pages, pictures, present } from '../../store/kinds'
import { LinkFinder } from '../../store/linking'
import { recapText, runName } from '../recap/inCampaign'
import { forPlayers, pageForPlayers, type PlayersProse, portraitOf } from '../world/forPlayers'
import { pageView } from '../world/views'

/** Large enough to read aloud from. */
const HANDOUT_TYPE = 12

const bytesOf = (campaign: Campaign, picture?: Picture) => picture && campaign.pictureBytes.get(picture.hash)

const handout = (campaign: Campaign, prose: PlayersProse) => ({
  text: prose.text,
  typeSize: HANDOUT_TYPE,
  findPicture: ({ target }: { target: string }) => bytesOf(campaign, prose.pictures.get(target))
})

export function printedPage(campaign: Campaign, id: number, edition: Edition): PrintDocument {
  const page = campaign.get(pages, id)
  const { title, folder } = page
  const portrait = bytesOf(campaign, portraitOf(campaign, page))
  if (edition === 'players') {
    const prose = pageForPlayers(campaign, page)
    if (!prose)
      throw new Refusal(
        'refused',
        `${title} is not known to the players. Mark it as known, or print the DM’s edition.`
      )
    return proseDocument({ title, portrait, ...handout(campaign, prose) })
  }
  const { fields, others } = pageView(page)
  const aliases = fields.aliases.length > 0 && `Also called ${fields.aliases.join(', ')}`
  const finder = new LinkFinder(campaign)
  return proseDocument({
    title,
    subtitle: [PAGE_KIND_NAMES[fields.kind][0], fields.status, aliases, 'The DM’s edition']
      .filter(Boolean)
      .join(' · '),
    portrait,
    properties: others,
    text: fields.body,
    findPicture({ target }) {
      const reached = finder.find(target, folder)
      return reached?.kind === 'picture' ? bytesOf(campaign, campaign.get(pictures, reached.id)) : undefined
    }
  })
}

export function printedRecap(campaign: Campaign, run: Run): PrintDocument {
  const prose = forPlayers(campaign, recapText(campaign, run))
  const name = runName(campaign, run)
  if (!prose.text) throw new Refusal('refused', `The recap of ${name} has nothing in it for the players.`)
  const subtitle = `${campaign.read(present).name}, ${name}`
  const document = proseDocument({ title: RECAP_TITLE, subtitle, ...handout(campaign, prose) })
  return { ...document, title: `Recap of ${name}` }
}
