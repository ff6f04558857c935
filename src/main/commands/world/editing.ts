import type { z } from 'zod'
import { Refusal } from '@shared/errors'
import { partsOf } from '@shared/prose/parts'
import type { worldCommands } from '@shared/world/commands'
import { factsOf, readProperties, withFacts, withProperties } from '@shared/world/frontMatter'
import { type PageKind, pathOf, type QuestState, type WorldPage } from '@shared/world/pages'
import type { Campaign } from '../../store/campaign'
import { exploring, pages, present } from '../../store/kinds'
import { KEYS } from '../../store/linkKeys'
import { LISTS, pageFacts } from '../../store/pageKeys'
import { lastMeeting } from './inCampaign'

type Input<Name extends keyof typeof worldCommands> = z.output<(typeof worldCommands)[Name]['input']>

const MEETS: Record<PageKind, string> = {
  person: 'meets',
  place: 'visits',
  faction: 'has dealings with',
  quest: 'takes up',
  note: 'learns of'
}
const QUEST_TURNS: Record<QuestState, string> = {
  open: 'is open again',
  done: 'is done',
  failed: 'has failed'
}

/** The page at that path, in any letter case. */
export function pageAt(campaign: Campaign, path: string): WorldPage | undefined {
  const found = campaign
    .keyed(`${KEYS.named(path)}${pages.kind}\t`)
    .find(({ rest }) => rest.split('/').length === path.split('/').length)
  return found && campaign.get(pages, found.id)
}

function checkFree(
  campaign: Campaign,
  place: Pick<WorldPage, 'title' | 'folder'>,
  field: string,
  id?: number
): void {
  const other = pageAt(campaign, pathOf(place))
  if (other && other.id !== id)
    throw new Refusal(
      'invalid',
      `There is already a page called ${other.title}${place.folder && ` in ${place.folder}`}.`,
      field
    )
}

export function createPage(campaign: Campaign, { kind, body, ...place }: Input<'world.create'>): number {
  checkFree(campaign, place, 'title')
  campaign.nameAction(`Add the page ${place.title}`)
  const plainNote = kind === 'note' && factsOf({ ...place, text: body }).kind === kind
  return campaign.add(pages, { ...place, text: plainNote ? body : withFacts(body, { kind }) }).id
}

function logStatus(campaign: Campaign, before: WorldPage, after: WorldPage): void {
  const [was, { kind, status }] = [pageFacts(before), pageFacts(after)]
  if (!status || status === was.status || kind !== was.kind) return
  const summary =
    kind === 'quest'
      ? `The quest “${after.title}” ${QUEST_TURNS[status as QuestState]}.`
      : `${after.title} is now ${status}.`
  campaign.log({ kind: 'world', summary, pageIds: [after.id], befell: { status } })
}

export function editPage(
  campaign: Campaign,
  { id, title, folder, properties, body, ...facts }: Input<'world.edit'>
): void {
  const before = campaign.get(pages, id)
  const place = { title: title ?? before.title, folder: folder ?? before.folder }
  const moved = pathOf(place) !== pathOf(before)
  if (moved) checkFree(campaign, place, title === undefined ? 'folder' : 'title', id)
  const { fault } = readProperties(properties ?? '')
  if (fault) throw new Refusal('invalid', fault, 'properties')

  const { head } = partsOf(before.text)
  const written = body === undefined ? before.text : `${head}${/---$/.test(head) ? '\n' : ''}${body}`
  const text = properties === undefined ? written : withProperties(written, properties)
  // A page that was a person by its folder stays one when it leaves.
  const { kind } = factsOf({ text, folder: before.folder })
  const keptKind = kind !== 'note' && factsOf({ text, folder: place.folder }).kind !== kind ? kind : undefined
  const renamed = place.title !== before.title
  const formerTitles = renamed
    ? [...new Set([before.title, ...before.formerTitles])].slice(0, 20)
    : before.formerTitles
  campaign.nameAction(
    renamed ? `Rename ${before.title} to ${place.title}` : `${moved ? 'Move' : 'Edit'} ${before.title}`
  )
  campaign.save(pages, {
    ...before,
    ...place,
    formerTitles,
    text: withFacts(text, { kind: keptKind, ...facts })
  })
  logStatus(campaign, before, campaign.get(pages, id))
}

export function moveFolder(campaign: Campaign, { from, to }: Input<'world.moveFolder'>): void {
  const within = [LISTS.folder(from), LISTS.subfolders(from)].flatMap((list) => campaign.keyed(list))
  for (const { id } of within)
    editPage(campaign, {
      id,
      folder: `${to}${campaign.get(pages, id).folder.slice(from.length)}`.replace(/^\//, '')
    })
  campaign.nameAction(`Move the folder ${from}`)
}

export function meet(campaign: Campaign, id: number): void {
  const page = campaign.get(pages, id)
  const { day, gameSession } = campaign.read(present)
  const last = lastMeeting(campaign, id, true)
  if (last?.day === day && last.gameSessionId === (gameSession?.id ?? null))
    throw new Refusal('refused', 'That is already recorded for today.')
  const { kind, known } = pageFacts(page)
  // Walking in has been told already, and all that is new is what the place is called.
  const isHere = campaign.read(exploring).placeId === id || lastMeeting(campaign, id)?.day === day
  campaign.log({
    kind: 'world',
    summary: `The party ${isHere && !last && !known ? 'learns the name of' : MEETS[kind]} ${page.title}.`,
    pageIds: [id],
    befell: { met: true }
  })
}
