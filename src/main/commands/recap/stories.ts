import { same } from '@shared/alike'
import type { GameSession } from '@shared/history/gameSessions'
import type { Entry } from '@shared/history/history'
import { wholeNote } from '@shared/history/notes'
import { findLinks } from '@shared/prose/links'
import { partsOf } from '@shared/prose/parts'
import { readProperties } from '@shared/world/frontMatter'
import { QUEST_STATES, type WorldPage } from '@shared/world/pages'
import { partyAtEnd } from '../../rules/recap/partyAtEnd'
import type { Beat, SessionStory } from '../../rules/recap/story'
import type { Campaign } from '../../store/campaign'
import { pages } from '../../store/kinds'
import { LinkFinder } from '../../store/linking'
import { LISTS, pageFacts } from '../../store/pageKeys'
import { playersHistory, sightOf } from '../history/playersHistory'
import { forPlayers, mayBeNamed } from '../world/forPlayers'

const MOST_QUESTS_READ = 500
const MOST_QUESTS_TOLD = 5

/** Only a page that may be named: a location in plain words is a property like any other, and the DM's. */
function homeOf(campaign: Campaign, page: WorldPage): string | undefined {
  const { values } = readProperties(partsOf(page.text).properties)
  const [location = ''] = values.find(([name]) => name.toLowerCase() === 'location')?.[1] ?? []
  const reached = new LinkFinder(campaign).find(findLinks(location)[0]?.target ?? location, page.folder)
  const place = reached?.kind === 'page' ? campaign.get(pages, reached.id) : undefined
  return place && mayBeNamed(campaign, place) ? place.title : undefined
}

function worldBeat(campaign: Campaign, { day, pageIds = [], befell }: Entry): Beat | undefined {
  if (befell && 'trap' in befell) return undefined
  const page = campaign.find(pages, pageIds[0] ?? 0)
  if (!page) return { day, kind: 'exploring' }
  const [{ title: name }, { kind }] = [page, pageFacts(page)]
  if (befell && 'met' in befell)
    return {
      day,
      kind: 'meeting',
      // A vault's rooms are often plain notes.
      of: kind === 'note' && befell.entered ? 'place' : kind,
      name,
      home: kind === 'person' ? homeOf(campaign, page) : undefined
    }
  const state = QUEST_STATES.find((one) => one === befell?.status)
  return state && { day, kind: 'quest', name, state }
}

/** The history keeps these as sentences alone. */
function addGains(story: SessionStory, { actor, summary }: Entry): void {
  const name = actor?.name ?? ''
  const rest = summary.slice(name.length)
  const [, xp, reason = ''] = /^ earns ([\d,]+) XP(?:: (.*))?\.$/s.exec(rest) ?? []
  const [, held, level] = /^ rises to (.+) (\d+)\.$/.exec(rest) ?? []
  if (xp) story.awards.push({ name, xp: Number(xp.replaceAll(',', '')), reason })
  if (held) story.levels.push({ name, class: held, level: Number(level) })
  if (rest.startsWith(' is drained ')) story.drained.push(name)
}

function beatOf(campaign: Campaign, entry: Entry): Beat | undefined {
  const { kind, day, summary, killed, starred, actor, target } = entry
  const name = (target ?? actor)?.name ?? ''
  if (kind === 'world') return worldBeat(campaign, entry)
  if (kind === 'note') return starred ? { day, kind, text: wholeNote(entry) } : undefined
  if (killed || (kind === 'advancement' && / is drained .* and dies\.$/.test(summary)))
    return { day, kind: 'death', name }
  return / is raised from the dead| lives again\.$/.test(summary) ? { day, kind: 'raising', name } : undefined
}

/** A party goes to and fro among rooms, and a story does not. */
function isToldAlready({ beats }: SessionStory, beat: Beat): boolean {
  if (beat.kind === 'exploring') {
    // A fight on the way does not make it a second exploring.
    const before = beats.findLast(({ kind, day }) => kind !== 'fight' || day !== beat.day)
    return before?.kind === 'exploring' && (before === beats.at(-1) || before.day === beat.day)
  }
  if (beat.kind !== 'meeting') return false
  if (beat.of === 'note') return beats.some((one) => one.kind === 'meeting' && one.name === beat.name)
  return beat.of === 'place' && beats.some((one) => same(one, beat))
}

/** What the players may be told of each game session. A fight that runs on into the next is told once. */
export function storiesOf(campaign: Campaign, sessions: readonly GameSession[]): SessionStory[] {
  const sightIn = sightOf(campaign)
  const forThem = playersHistory(campaign, sightIn)
  const fights = new Map<number, Beat & { kind: 'fight' }>()

  function addToFight(story: SessionStory, entry: Entry, fightId: number): void {
    let fight = fights.get(fightId)
    if (!fight) {
      const [first] = campaign.history.page(
        { fightId },
        { order: 'oldest', limit: 1 },
        { brief: true }
      ).entries
      const resumed = !sessions.some(({ id }) => id === first?.gameSessionId)
      fight = {
        kind: 'fight',
        day: entry.day,
        foes: sightIn(fightId).foes,
        party: [],
        entries: [],
        resumed,
        ended: false
      }
      fights.set(fightId, fight)
      story.beats.push(fight)
    }
    fight.entries.push(entry)
    if (entry.kind !== 'fight') return
    // The whole fight, since some may have fallen in an earlier game session.
    const recorded = [...campaign.history.walkFight(fightId)]
      .filter(({ id, undone }) => !undone && id <= entry.id)
      .reverse()
    const told = recorded.flatMap((one) => forThem(one) ?? [])
    fight.party = partyAtEnd(recorded, told, sightIn(fightId).unseen)
    fight.ended = true
  }

  return sessions.map(({ id, day, notes }) => {
    const journal = forPlayers(campaign, notes).text
    const story: SessionStory = { day, journal, beats: [], awards: [], levels: [], drained: [], loot: [] }
    for (const { entry: own } of campaign.history.walk({ gameSessionId: id })) {
      const entry = own.kind === 'session' ? null : forThem(own)
      if (!entry) continue
      if (entry.detail?.loot) story.loot.push(entry.detail.loot)
      if (entry.kind === 'treasure') continue
      if (entry.kind === 'advancement') addGains(story, entry)
      if (entry.fightId && entry.kind !== 'advancement') addToFight(story, entry, entry.fightId)
      else {
        const beat = beatOf(campaign, entry)
        if (beat && !isToldAlready(story, beat)) story.beats.push(beat)
      }
    }
    return story
  })
}

/** Those that are open today, and that the story has not just told of. */
export function openQuests(campaign: Campaign, stories: readonly SessionStory[]): string[] {
  const told = new Set(
    stories.flatMap(({ beats }) => beats.flatMap((beat) => ('name' in beat ? beat.name : [])))
  )
  return campaign
    .keyed(LISTS.openQuests, MOST_QUESTS_READ)
    .map(({ id }) => campaign.get(pages, id))
    .filter((page) => !told.has(page.title) && mayBeNamed(campaign, page))
    .slice(0, MOST_QUESTS_TOLD)
    .map(({ title }) => title)
}
