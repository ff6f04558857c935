import type { Overview, PartyMember } from '@shared/calendar/commands'
import { isRewarded } from '@shared/fight/fights'
import { LAST_DAY, localDate } from '@shared/history/gameSessions'
import { isWithParty } from '@shared/party/characters'
import { pendingAdvancement } from '../../rules/core/growth'
import { hitPoints } from '../../rules/core/health'
import { hurtsOf } from '../../rules/core/rest/hurts'
import { characterProfile } from '../../rules/core/sheet'
import type { Campaign } from '../../store/campaign'
import { characters, exploring, fights, gameSessions, NOT_RETIRED, pages, present } from '../../store/kinds'
import type { Context } from '../context'
import { inTimeline, sessionPage } from '../history/views'
import { rulesOf } from '../houseRules/inCampaign'
import { ownRulesOf } from '../houseRules/ownInCampaign'
import { openDebts } from '../ledger/debts'
import { owingOnCalendar } from '../ledger/fallingDue'
import { listsOf } from '../lists/inCampaign'
import { xpOf } from '../../rules/combat/spoils'
import { loadScene } from '../fight/scene'
import { dueFrom } from './agenda'

const LATEST_ENTRIES = 4
const COMING_NEXT = 4
/** Longer than any sitting, in milliseconds. */
const A_DAY = 24 * 60 * 60 * 1000

export function nextSessionNumber(campaign: Campaign): number {
  let number = (sessionPage(campaign, { limit: 1 }).entries[0]?.number ?? 0) + 1
  while (campaign.within(gameSessions, number).length > 0) number++
  return number
}

function party(campaign: Campaign): PartyMember[] {
  const [rules, lists] = [rulesOf(campaign), listsOf(campaign)]
  return campaign.within(characters, NOT_RETIRED).flatMap((character) => {
    if (!isWithParty(character)) return []
    const { id, name, health } = character
    const profile = characterProfile(character, rules, lists)
    const pending = pendingAdvancement(character, rules, lists)
    return {
      id,
      name,
      caption: profile.caption,
      hp: hitPoints(health, profile.maxHp.total),
      maxHp: profile.maxHp.total,
      dead: health.dead,
      advancement: pending.notes,
      levelDue: pending.levels + pending.rolls > 0,
      hurts: health.dead ? [] : hurtsOf(character, profile, rules)
    }
  })
}

function firstSteps(campaign: Campaign, members: PartyMember[]): Overview['firstSteps'] {
  const open = campaign.within(fights, 'open')
  if (open.some(({ round }) => round > 0) || campaign.latest(fights, 'ended', 1).length > 0) return null
  const switched = campaign.history.page({ kinds: ['setup'], text: 'house rules change' }, { limit: 1 })
  return {
    party: members.length > 0,
    rules: switched.entries.length > 0 || ownRulesOf(campaign).length > 0,
    world: campaign.count(pages) > 0,
    fight: open.length > 0
  }
}

/** By when it was started, since the date that it is played on may be typed. */
function isLeftOpen({ campaign, now }: Context, gameSessionId: number): boolean {
  const [first] = campaign.history.page(
    { gameSessionId },
    { order: 'oldest', limit: 1 },
    { brief: true }
  ).entries
  return first !== undefined && now().getTime() - Date.parse(first.at) > A_DAY
}

export function overview(context: Context): Overview {
  const { campaign, now } = context
  const { name, day, minute, gameSession, fightId } = campaign.read(present)
  const open = campaign
    .within(fights, 'open')
    .sort((a, b) => Number(b.id === fightId) - Number(a.id === fightId))
    .sort((a, b) => Number(a.status === 'prepared') - Number(b.status === 'prepared'))
  const unrewarded = campaign
    .latest(fights, 'ended', 1)
    .filter((fight) => !isRewarded(fight) && xpOf(loadScene(campaign, fight.id)).xpDue > 0)
  const place = campaign.find(pages, campaign.read(exploring).placeId ?? 0)
  const sessions = sessionPage(campaign, { limit: 2 }).entries
  const leftOpen = gameSession !== null && isLeftOpen(context, gameSession.id)
  const last = sessions.find(({ id }) => (id === gameSession?.id) === leftOpen)
  const [debts, members] = [openDebts(campaign), party(campaign)]
  return {
    name,
    day,
    minute,
    place: place ? { id: place.id, title: place.title } : null,
    comingNext: [...dueFrom(campaign, day), ...owingOnCalendar(campaign, day, LAST_DAY, 1)]
      .sort((a, b) => a.day - b.day)
      .slice(0, COMING_NEXT),
    undated: debts.filter(({ dueDay }) => dueDay === null).length,
    overdue: debts.filter(({ dueDay }) => dueDay !== null && dueDay < day).length,
    today: localDate(now()),
    gameSession: gameSession && campaign.get(gameSessions, gameSession.id),
    leftOpen,
    lastSession: last ? { id: last.id, number: last.number, title: last.title } : null,
    nextNumber: nextSessionNumber(campaign),
    latest: campaign.history
      .page({}, { limit: LATEST_ENTRIES })
      .entries.map((entry) => inTimeline(campaign, entry)),
    fights: [...open, ...unrewarded].map(({ id, name, status, round, xpAwarded }) => ({
      id,
      xpAwarded,
      name,
      status,
      round
    })),
    party: members,
    firstSteps: sessions.length > 0 ? null : firstSteps(campaign, members)
  }
}
