import type { PageKind, QuestState } from '@shared/world/pages'
import { lootWords } from '@shared/loot/lootWords'
import { addCoins } from '@shared/treasure/coins'
import { capitalised, grouped, listed } from '@shared/words'
import { fightSentences, joined } from './fightWords'
import { inWords } from './foeWords'
import type { Beat, Gains, Meeting, SessionStory } from './story'
import { thingAloud } from './thingAloud'

const MEETS: Record<Exclude<PageKind, 'place'>, string> = {
  person: 'met',
  faction: 'had dealings with',
  quest: 'took up the quest',
  note: 'learned of'
}
const QUEST_TURNS: Record<QuestState, string> = {
  open: 'you took up “%” once more',
  done: 'you saw “%” through to its end',
  failed: '“%” ended in failure'
}
const ARRIVALS = ['you came to', 'you went on to', 'you reached']
const THENS = ['then ', 'later ', 'after that ']
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }
const ordinal = (count: number) =>
  ORDINALS[count - 1] ??
  `${count}${ORDINAL_ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(count)] ?? 'th'}`

/** "The Drowned Rat" in the middle of a sentence. */
const named = (title: string) => title.replace(/^The /, 'the ')
/** A name is not Markdown, whatever marks are in it. */
const sentence = (words: string) => `${capitalised(words)}.`.replace(/[\\`*_[<]|%(?=%)/g, '\\$&')

function later(days: number): string {
  if (days === 1) return 'the next day '
  return days % 7 === 0 && days < 70
    ? `${days === 7 ? 'a week' : `${inWords(days / 7)} weeks`} later `
    : `${inWords(days)} days later `
}

/** "met Ann and Bob, and took up the quest “…”" */
function dealings(meetings: readonly Meeting[], placed: boolean): string {
  const clauses = Object.entries(MEETS).flatMap(([of, verb]) => {
    const met = meetings.filter((one) => one.of === of)
    const byHome = Map.groupBy(met, ({ home }) => (placed ? undefined : home))
    const whom = [...byHome]
      // Those with no place go last, so that they are not heard as sharing another's.
      .sort(([one], [other]) => Number(!one) - Number(!other))
      .map(
        ([home, some]) =>
          listed(some.map(({ name }) => (of === 'quest' ? `“${name}”` : named(name)))) +
          (home ? ` at ${named(home)}` : '')
      )
    return met.length > 0 ? `${verb}${of === 'quest' && met.length > 1 ? 's' : ''} ${joined(whom)}` : []
  })
  return clauses.length === 2 && !clauses[0]?.includes(' and ') ? clauses.join(' and ') : joined(clauses)
}

/** Tells beats in order, and keeps track of the time and place so that neither is said twice. */
class Teller {
  private day: number | null = null
  private place: string | undefined
  private told = { places: 0, wanderings: 0, fights: 0, thens: 0 }
  private before: Beat | undefined

  constructor(private readonly opening: string) {}

  tell({ beats, day }: SessionStory): string[] {
    this.day ??= day
    const sentences: string[] = []
    const waiting = [...beats]
    for (let beat = waiting.shift(); beat; beat = waiting.shift()) {
      if (beat.kind === 'note')
        sentences.push(
          /\n|^[-*>#|]/.test(beat.text) ? `\n\n${beat.text}\n\n` : beat.text.replace(/(?<=[\p{L}\d])$/u, '.')
        )
      else {
        const when = this.when(beat)
        const [first = '', ...rest] = this.sentencesOf(beat, waiting)
        sentences.push(...[when + first, ...rest].map(sentence))
      }
    }
    return sentences
  }

  private when(beat: Beat): string {
    const [days, before] = [beat.day - (this.day ?? beat.day), this.before]
    ;[this.day, this.before] = [beat.day, beat]
    if (days > 0) this.place = undefined
    if (!before) return this.opening
    if (days > 0) return later(days)
    if (
      beat.kind === 'fight' ||
      beat.kind === 'exploring' ||
      (beat.kind === 'meeting' && beat.of === 'place')
    )
      return THENS[this.told.thens++ % THENS.length] ?? ''
    return before.kind === 'fight' ? 'afterwards, ' : ''
  }

  private sentencesOf(beat: Exclude<Beat, { kind: 'note' }>, waiting: Beat[]): string[] {
    switch (beat.kind) {
      case 'fight':
        return fightSentences(beat, this.told.fights++)
      case 'exploring':
        this.place = undefined
        return [this.told.places + this.told.wanderings++ > 0 ? 'you explored further' : 'you went exploring']
      case 'death':
        return [`${beat.name} died`]
      case 'raising':
        return [`${beat.name} was raised from the dead`]
      case 'quest':
        return [QUEST_TURNS[beat.state].replace('%', () => beat.name)]
      case 'meeting':
        return this.meetings(beat, waiting)
    }
  }

  /** Takes with it the meetings or the fight that follow on the same day and in the same place. */
  private meetings(first: Beat & Meeting, waiting: Beat[]): string[] {
    const met: Meeting[] = first.of === 'place' ? [] : [first]
    for (
      let next = waiting[0];
      next?.kind === 'meeting' && next.of !== 'place' && next.day === first.day;
      next = waiting[0]
    ) {
      met.push(next)
      waiting.shift()
    }
    if (first.of !== 'place')
      return [`${this.place ? `at ${named(this.place)} ` : ''}you ${dealings(met, Boolean(this.place))}`]
    this.place = first.name
    const arrival = `${ARRIVALS[this.told.places++ % ARRIVALS.length]} ${named(first.name)}`
    if (met.length > 0) return [`${arrival}, where you ${dealings(met, true)}`]
    const [fight] = waiting
    if (fight?.kind !== 'fight' || fight.day !== first.day) return [arrival]
    this.before = waiting.shift()
    const [opening, ...rest] = fightSentences(fight, this.told.fights++)
    return [`${arrival}, where ${opening}`, ...rest]
  }
}

function awardWords(awards: Gains['awards']): string[] {
  const totals = [...Map.groupBy(awards, ({ name }) => name).values()].map((own) =>
    own.reduce((sum, { xp }) => sum + xp, 0)
  )
  const [only] = awards
  if (!only) return []
  const [least, most] = [Math.min(...totals), Math.max(...totals)]
  const reasons = [...new Set(awards.flatMap(({ reason }) => reason || []))]
  // Only a first word that is plainly no name loses its capital.
  const why = listed(
    reasons.map((reason) =>
      reason
        .replace(/^for /i, '')
        .replace(/^(?:The|An?|\w{2,}ing|Treasure|Gold|Loot)\b/, (word) => word.toLowerCase())
    )
  )
  const because = why && `${awards.every(({ reason }) => reason) ? ' ' : ', some of it '}for ${why}`
  if (totals.length === 1) return [`${only.name} earned ${grouped(most)} experience points${because}`]
  // A tenth more is only the bonus for a prime requisite.
  const amount =
    most > Math.ceil(least * 1.1)
      ? `between ${grouped(least)} and ${grouped(most)}`
      : `${least < most ? 'some ' : ''}${grouped(least)}`
  return [`you each earned ${amount} experience points${because}`]
}

function hauledWords(loot: Gains['loot']): string[] {
  if (loot.length === 0) return []
  const all = {
    coins: addCoins(...loot.map(({ coins }) => coins)),
    things: loot.flatMap(({ things }) => things)
  }
  return [`you came away with ${lootWords(all, thingAloud)}`]
}

function gainWords({ awards, levels, drained, loot }: Gains): string[] {
  const reached = [...new Map(levels.map((one) => [`${one.name} ${one.class}`, one])).values()]
  const rises = [...Map.groupBy(reached, ({ name }) => name)].map(([name, own]) => ({
    name,
    to: listed(own.map((one) => `${ordinal(one.level)} level${own.length > 1 ? ` as a ${one.class}` : ''}`))
  }))
  const risen = [...Map.groupBy(rises, ({ to }) => to)].map(
    ([to, who]) => `${listed(who.map(({ name }) => name))} reached ${to}`
  )
  const lost = drained.length > 0 ? `${listed([...new Set(drained)])} felt the life drained out of them` : ''
  return [lost, ...hauledWords(loot), ...awardWords(awards), joined(risen)].filter(Boolean)
}

function questWords(quests: readonly string[]): string[] {
  const titles = listed(quests.map((title) => `“${title}”`))
  if (quests.length === 0) return []
  return [
    quests.length > 1 ? `still before you are ${titles}` : `that leaves “${quests[0]}” still before you`
  ]
}

/** A paragraph for each game session, to be read aloud. One in which nothing was recorded gives its journal. */
export function recapWords(sessions: readonly SessionStory[], openQuests: readonly string[]): string {
  const opening =
    sessions.length === 1 ? 'last time, ' : sessions[0]?.beats.length ? 'it began when ' : 'then '
  const teller = new Teller(opening)
  const paragraphs = sessions.map((session) => {
    const [told, gains] = [teller.tell(session), gainWords(session).map(sentence)]
    const story = told.length > 0 ? told : [session.journal && `${session.journal}\n\n`]
    return [...story, ...gains].join(' ')
  })
  const written = paragraphs.filter((paragraph) => paragraph.trim())
  if (written.length === 0) return ''
  return [...written, ...questWords(openQuests).map(sentence)]
    .join('\n\n')
    .replace(/ ?\n\n[ \n]*/g, '\n\n')
    .trim()
}
