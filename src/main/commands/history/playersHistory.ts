import { placeName } from '@shared/game/places'
import { type GameSession, sessionName } from '@shared/history/gameSessions'
import {
  countedFacts,
  type Entry,
  type EntryDraft,
  type Facts,
  recordedFacts,
  type TimelineEntry,
  type Who
} from '@shared/history/history'
import { wholeNote } from '@shared/history/notes'
import { same } from '@shared/alike'
import { plainText } from '@shared/prose/written'
import { fallOf } from '../../rules/recap/blows'
import { foesWords } from '../../rules/recap/foeWords'
import type { Campaign } from '../../store/campaign'
import { characters, gameSessions, pages } from '../../store/kinds'
import { pageFacts } from '../../store/pageKeys'
import { forPlayers, mayBeNamed } from '../world/forPlayers'
import { type FightInSight, foesInSight } from './foesInSight'
import { isPartysDealing, withPagesVeiled } from './playersTreasure'
import { inTimeline } from './views'
import { isVeiled, withoutTruth } from '@shared/treasure/veils'

/** What the players are told of an entry. Nothing else of it is copied. */
type Told = Pick<EntryDraft, 'summary' | 'detail' | 'actor' | 'target' | 'pageIds' | 'befell' | 'turnedIds'>

const EXPLORES = 'The party explores further.'
const TITLE_MET =
  /(?<=^The party (?:meets|visits|has dealings with|takes up|learns of|learns the name of) ).*(?=\.$)/
const TITLE_OF_QUEST = /(?<=^The quest “).*(?=”)/

/** The gap that a secret leaves would show that there was one. */
const closedUp = (line: string) =>
  line
    .replace(/ {2,}/g, ' ')
    .replace(/[:,;] \.$/, '.')
    .replace(/(?<=[.!?]) \.$/, '')
    .replace(/ (?=[.,;](?: |$))/g, '')

export const lineForPlayers = (campaign: Campaign, line: string) =>
  /%%|<!--|\[/.test(line) ? closedUp(plainText(forPlayers(campaign, line).text)) : line

export const sessionNameForPlayers = (campaign: Campaign, { number, title }: GameSession) =>
  sessionName({ number, title: lineForPlayers(campaign, title) })

function toldOfWorld(campaign: Campaign, { summary, pageIds = [], befell }: Entry): Told | null {
  const page = campaign.find(pages, pageIds[0] ?? 0)
  // What became of a trap is told without where, and its resetting not at all.
  if (befell && 'trap' in befell)
    return befell.trap === 'hidden' ? null : { summary: lineForPlayers(campaign, summary), befell }
  if (!befell) return null
  if (!page || !mayBeNamed(campaign, page))
    return 'met' in befell && befell.entered ? { summary: EXPLORES, befell } : null
  // Any other status is the DM's own word, such as "a vampire".
  const isQuest = pageFacts(page).kind === 'quest'
  const pattern = 'met' in befell ? TITLE_MET : isQuest && TITLE_OF_QUEST
  // The title that it had then may have said more than the one that the players know.
  return pattern && pattern.test(summary)
    ? { summary: summary.replace(pattern, () => page.title), pageIds: [page.id], befell }
    : null
}

/** For a blow whose own sentence names a hidden creature, or is no longer true. */
function retold(actor: Who | undefined, target: Who, facts: Facts, fall?: string): string | null {
  const { result, damage, healing, place, killed } = facts
  const where = place ? ` in the ${placeName(place)}` : ''
  const fate = killed ? 'dies' : fall
  const after = fate ? ` ${target.name} ${fate}.` : ''
  if (actor && result === 'miss') return `${actor.name} misses ${target.name}.`
  if (actor && result === 'fumble') return `${actor.name} fumbles against ${target.name}.`
  if (actor && result) return `${actor.name} hits ${target.name}${where} for ${damage}.${after}`
  if (damage > 0) return `${target.name} takes ${damage}${where}.${after}`
  return healing > 0 ? `${target.name} regains ${healing} hp.` : after.trim() || null
}

/** "Goblin" is not named by "Goblin 2", nor "Goblin 1" by "Goblin 12". */
function names(text: string, name: string): boolean {
  return text
    .split(name)
    .slice(1)
    .some((after) => !/^ ?\d/.test(after))
}

function toldOfPlay(campaign: Campaign, entry: Entry, facts: Facts, unseen: string[]): Told | null {
  const { kind, actor, target, detail } = entry
  const concerned = [actor, target].filter((who) => who !== undefined)
  const isOfParty = ({ characterId }: Who) =>
    (campaign.find(characters, characterId ?? 0)?.role ?? 'npc') !== 'npc'
  // Out of a fight, what an NPC does is done off stage.
  const onStage = entry.fightId !== undefined && kind !== 'advancement'
  if (concerned.length === 0 || target?.hidden || (!onStage && !concerned.every(isOfParty))) return null
  if (kind === 'check' && !facts.damage && !facts.killed && !(onStage && concerned.every(isOfParty)))
    return null

  const secret = unseen.filter((name) => !concerned.some((who) => !who.hidden && who.name === name))
  const isOpen = (text: string) => !secret.some((name) => names(text, name))
  const inSight = actor?.hidden ? undefined : actor
  const asRecorded = same(facts, recordedFacts(entry))
  const effects = detail?.effects?.filter(
    (line) => isOpen(line) && !isVeiled(line) && !(actor?.hidden && names(line, actor.name))
  )
  if (actor?.hidden || !asRecorded || !isOpen(entry.summary)) {
    const kept = asRecorded || (facts.damage > 0 && facts.killed === Boolean(entry.killed))
    const summary = target && retold(inSight, target, facts, kept ? fallOf(entry) : undefined)
    return summary ? { summary, actor: inSight, target, detail: kept ? { effects } : {} } : null
  }
  // An award for a fight gives that fight's name as its reason.
  const summary =
    kind === 'advancement' && entry.fightId ? entry.summary.replace(/(?<= XP): .*/s, '.') : entry.summary
  // What a rule reads from a chart between fights may be a rumour, or what waits ahead.
  const isUnread = detail?.declined ?? (kind === 'houseRule' && !onStage)
  const readings = isUnread ? [] : detail?.readings?.filter(({ text }) => isOpen(text))
  return {
    summary: lineForPlayers(campaign, withoutTruth(summary)),
    actor,
    target,
    turnedIds: entry.turnedIds,
    detail: { badge: detail?.badge, readings, effects: kind === 'time' ? undefined : effects }
  }
}

/** A footnote is the DM's, with its true names and its hoard's. */
function toldOfTreasure(campaign: Campaign, entry: Entry): Told | null {
  const { actor, target, detail: { loot, effects } = {} } = entry
  if (!isPartysDealing(campaign, entry)) return null
  const tell = (text: string) => lineForPlayers(campaign, withoutTruth(text))
  // What was found is told without where.
  const summary = loot ? tell(entry.summary) : withPagesVeiled(campaign, entry, entry.summary, tell)
  const detail = { loot, effects: effects?.filter((each) => !isVeiled(each)) }
  return summary ? { summary, actor, target, detail } : null
}

function told(campaign: Campaign, entry: Entry, facts: Facts, sight?: FightInSight): Told | null {
  if (entry.detail?.secret) return null
  switch (entry.kind) {
    case 'setup':
    case 'correction':
    case 'chart':
    case 'round':
      return null
    case 'session': {
      const session = campaign.find(gameSessions, entry.gameSessionId ?? 0)
      if (!session) return null
      return {
        summary: sessionNameForPlayers(campaign, session),
        detail: { text: forPlayers(campaign, session.notes).text }
      }
    }
    case 'note': {
      const { text } = forPlayers(campaign, wholeNote(entry))
      const [summary = '', ...rest] = text.split('\n')
      return text ? { summary, detail: { text: rest.join('\n') } } : null
    }
    case 'world':
      return toldOfWorld(campaign, entry)
    case 'treasure':
      if (!entry.actor?.combatantId) return toldOfTreasure(campaign, entry)
      break
    case 'fight': {
      const [ending] = / ends after \d+ rounds?\.$/.exec(entry.summary) ?? []
      return ending && entry.round ? { summary: `The fight${ending}` } : null
    }
    case 'time':
      if (!entry.target) {
        const [passing] = /^[\w ,]+ pass(?:es)?\.(?: It is day \d+\.)?/.exec(entry.summary) ?? []
        return passing ? { summary: passing } : null
      }
  }
  return toldOfPlay(campaign, entry, facts, sight?.unseen ?? [])
}

/** Remembers the fights that it is asked about, so make a new one after any change. */
export function sightOf(campaign: Campaign): (fightId: number) => FightInSight {
  const known = new Map<number, FightInSight>()
  return (fightId) => {
    const sight = known.get(fightId) ?? foesInSight(campaign, fightId)
    known.set(fightId, sight)
    return sight
  }
}

/** Gives each entry as the players may read it, with its facts as corrected, or null if it is not for them. */
export function playersHistory(campaign: Campaign, sightIn = sightOf(campaign)) {
  return (entry: Entry): TimelineEntry | null => {
    const facts = countedFacts(entry)
    const { id, kind, at, day, gameSessionId, fightId, round, starred } = entry
    const sight = fightId === undefined ? undefined : sightIn(fightId)
    const words = facts && told(campaign, entry, facts, sight)
    if (!words) return null
    const shown = inTimeline(campaign, {
      ...{ id, kind, at, day, gameSessionId, fightId, round, starred, undone: false },
      ...{ damage: facts.damage, healing: facts.healing, wounded: facts.wounded, killed: facts.killed },
      result: facts.result ?? undefined,
      place: facts.place ?? undefined,
      ...words
    })
    // A fight's own name is the DM's.
    const fight = sight && (sight.foes.length > 0 ? `The fight with ${foesWords(sight.foes)}` : 'A fight')
    return { ...shown, fight: fight ?? null }
  }
}

/** For entries read in order. A run of unnamed places is one line, though time passes between them. */
export function playersChronicle(campaign: Campaign) {
  const forThem = playersHistory(campaign)
  let last: TimelineEntry | undefined
  return (entry: Entry): TimelineEntry | null => {
    const shown = forThem(entry)
    if (!shown || (shown.kind === 'time' && !shown.target)) return shown
    const repeats =
      [last, shown].every((one) => one?.kind === 'world' && one.summary === EXPLORES) &&
      last?.gameSessionId === shown.gameSessionId
    last = shown
    return repeats ? null : shown
  }
}
