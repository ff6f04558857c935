import type { Entry } from '@shared/history/history'
import { listed } from '@shared/words'
import { deathsIn, fells, foeOf, isFriend, meansOf, namesOf, woundOf } from './blows'
import { foesWords, lastOf, someOf } from './foeWords'
import type { FightStory } from './story'
import { setback, triumph } from './turningBlows'

const LONG_FIGHT = 8
const OPENINGS = ['you fought', 'you ran into', 'you came to blows with', 'you faced']
const LONG_OPENINGS = ['you had a long, hard fight with', 'you fought a drawn-out battle with']
const LINKS = [', and in the end ', ' before ', ', and at last ']
const FINISHES = ['finished', 'dispatched', 'killed']

interface Ending {
  words: string
  won: boolean
}

const inTurn = (choices: readonly string[], turn: number) => choices[turn % choices.length] ?? ''

/** "a, and b": clauses want the comma that a list of names does without. */
export const joined = (clauses: readonly string[]): string =>
  clauses.length < 2 ? clauses.join('') : `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}`

const wasLost = ({ party }: FightStory) => party.length > 0 && party.every(({ state }) => state !== 'up')

/** What became of the foes. `last` is the last blow that felled one, unless that has been told. */
function foesEnd(story: FightStory, last: Entry | undefined, turn: number): Ending {
  const { foes, entries } = story
  const dead = deathsIn(story).map(({ target }) => foeOf(story, target))
  const felled = entries.filter(fells).map(({ target }) => foeOf(story, target))
  const beaten = foes.filter((foe) => dead.includes(foe) || (!foe.left && felled.includes(foe)))
  const others = foes.filter((foe) => !beaten.includes(foe))
  const won = foes.length > 0 && others.every(({ left }) => left)
  const gone = (['fled', 'surrendered'] as const).flatMap((how) => {
    const some = others.filter(({ left }) => left === how)
    if (some.length === 0) return []
    const areTheRest = some.length > 1 && some.length === others.length
    return `${areTheRest ? (beaten.length > 0 ? 'the rest' : 'they all') : someOf(some, foes)} ${how}`
  })
  const victim = foeOf(story, last?.target)
  if (won && last && victim && isFriend(last.actor)) {
    const whom = others.some(({ sort }) => sort === victim.sort)
      ? someOf([victim], foes)
      : lastOf(victim, foes)
    const deed = last.killed ? inTurn(FINISHES, turn) : 'brought down'
    return {
      words: joined([`${last.actor.name} ${deed} ${whom}${meansOf(last, 2 * turn + 1)}`, ...gone]),
      won
    }
  }
  const whom = others.length === 0 && foes.length > 1 ? 'them all' : someOf(beaten, foes)
  const verb = beaten.every((foe) => dead.includes(foe)) ? 'killed' : 'overcame'
  return {
    words: joined([...(beaten.length > 0 ? [`you ${verb} ${won ? '' : 'only '}${whom}`] : []), ...gone]),
    won
  }
}

/** To beat every foe in sight is no victory if nobody is left standing. */
function ending(story: FightStory, last: Entry | undefined, turn: number): Ending {
  const end = foesEnd(story, last, turn)
  if (!wasLost(story)) return end
  return { words: end.won ? `${end.words}, but the last of you fell` : 'the last of you fell', won: false }
}

function survivors(story: FightStory): string {
  const alive = story.party.filter(({ state }) => state === 'down').map(({ name }) => name)
  if (!wasLost(story) || alive.length === 0) return ''
  return `${listed(alive)} ${alive.length > 1 ? 'were' : 'was'} down, but still alive`
}

/** The falls, wounds and deaths that the turning blows did not tell. */
function cost(story: FightStory, told: readonly Entry[], won: boolean): string {
  const deaths = deathsIn(story).filter(({ target }) => isFriend(target))
  const untold = deaths.filter((death) => !told.includes(death))
  const bled = namesOf(untold.filter(({ summary }) => summary.includes(' bleeds ')))
  const died = namesOf(untold).filter((name) => !bled.includes(name))
  const suffered = story.entries.filter(
    (entry) => isFriend(entry.target) && !told.includes(entry) && !namesOf(deaths).includes(entry.target.name)
  )
  const toldDown = namesOf(told.filter((one) => isFriend(one.target) && fells(one)))
  const fallen = wasLost(story)
    ? []
    : namesOf(suffered.filter(fells)).filter((name) => !toldDown.includes(name))
  const wounds = namesOf(suffered).flatMap((name) => {
    const own = suffered.flatMap((entry) => (entry.target?.name === name && woundOf(entry)) || [])
    return own.length > 0 ? `${name} came away with ${listed([...new Set(own)])}` : []
  })
  const clauses = [
    fallen.length > 0 && `${listed(fallen)} went down${toldDown.length > 0 ? ' too' : ''}`,
    ...wounds,
    bled.length > 0 && `${listed(bled)} bled to death`,
    died.length > 0 && `${listed(died)} did not survive`
  ].filter((clause) => clause !== false)
  return (won && untold.length > 0 ? 'it was dearly won: ' : '') + joined(clauses)
}

function opening({ foes, entries, resumed, ended }: FightStory, turn: number): string {
  const against = foes.length > 0 ? foesWords(foes) : 'something that you never saw'
  if (resumed) return `you went on with the fight against ${against}`
  const wasLong = ended && entries.some(({ round = 0 }) => round >= LONG_FIGHT)
  return `${inTurn(wasLong ? LONG_OPENINGS : OPENINGS, turn)} ${against}`
}

/**
 * Sentences without capitals or full stops. The first begins "you", for a time or a place to go before it.
 * `turn` counts the fights already told, so that no two running are told in the same words.
 */
export function fightSentences(story: FightStory, turn: number): string[] {
  const { entries, ended } = story
  const last = ended ? entries.findLast((one) => fells(one) && foeOf(story, one.target)) : undefined
  const [bad, good] = [setback(story, 2 * turn + 3), triumph(story, last, 2 * turn)]
  const moments = [bad, good].filter((one) => one !== undefined)
  moments.sort((one, other) => (one.blows[0]?.id ?? 0) - (other.blows[0]?.id ?? 0))
  const told = moments.flatMap(({ blows }) => blows)
  const turns = moments
    .map(({ words, reply }, at) => (at > 0 && reply) || words)
    .join(moments[0] === bad ? ', but ' : ', though ')
  const { words: end, won } = ended
    ? ending(story, told.some((one) => one === last) ? undefined : last, turn)
    : { words: '', won: false }

  const hero = `${told[0]?.actor?.name} `
  const link = bad && won ? ', but in the end ' : inTurn(LINKS, turn)
  const closing = !bad && end.startsWith(hero) ? `, and in the end ${end.slice(hero.length)}` : link + end
  const middle = moments.length === 1 && end ? [turns + closing] : [turns, end && `in the end ${end}`]
  const sentences = [opening(story, turn), ...middle, cost(story, told, won), survivors(story)]
  return [...sentences, ended ? '' : 'the fight was still going when we stopped'].filter(Boolean)
}
