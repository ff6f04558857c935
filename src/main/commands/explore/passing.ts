import { timeWords } from '@shared/calendar/dayWords'
import { dayAndMinute, MINUTES_IN, minutesWords } from '@shared/campaign/clock'
import type { Asked } from '@shared/dice/questions'
import { Refusal } from '@shared/errors'
import type { Passing } from '@shared/explore/commands'
import { daySchema } from '@shared/history/gameSessions'
import { capitalised, counted } from '@shared/words'
import { historyEntries } from '../../rules/combat/oneLine'
import { createPlay, type RecordingPlay } from '../../rules/combat/play'
import { A_SLEEP } from '../../rules/combat/round/nights'
import { passTime } from '../../rules/combat/round/time'
import { happeningView } from '../../rules/combat/telling'
import { question } from '../../rules/dice/answerers'
import type { Ask } from '../../rules/dice/ask'
import { wanderersCome } from '../../rules/encounters/wandering'
import { checksDue, stintAt } from '../../rules/explore/stint'
import type { Scene } from '../../rules/scene/scene'
import { exploring } from '../../store/kinds'
import type { Context } from '../context'
import { letWaitingPass } from '../encounters/inCampaign'
import { meetOnChart } from '../encounters/wandering'
import { rollingAside } from '../fight/aside'
import { rulesAsk } from '../fight/asking'
import { keep } from '../fight/keeping'
import { loadParty } from '../fight/scene'
import { refuseInAFight } from './inCampaign'
import { isLit, lightLeft, sayingDarkness } from './lights'
import { firstToStrike } from './spendTime'
import { wanderingHere } from './wandering'

function playOut({ dice }: Context, loaded: Scene, { minutes, resting, answers, review }: Passing) {
  const { result, ...questioning } = question(answers, { dice, appRolls: () => true }, (ask) => {
    const play = createPlay(loaded, ask, review ?? undefined)
    const mornings = resting && minutes >= A_SLEEP ? [loaded.clock + minutes] : []
    passTime(play, { minutes, as: 'minutes', mornings, isResting: () => resting })
    return play
  })
  if (!result) throw new Error('The app rolls every die of passing time.')
  return { play: result, questioning }
}

/** More than a turn stops where the last light fails. */
function whileLit({ campaign }: Context, passing: Passing): Passing {
  const left = passing.minutes > MINUTES_IN.turns && lightLeft(campaign)
  return left ? { ...passing, minutes: Math.min(passing.minutes, left) } : passing
}

export function proposePassing(context: Context, wanted: Passing) {
  const { campaign } = context
  refuseInAFight(campaign)
  const [loaded, passing] = [loadParty(campaign), whileLit(context, wanted)]
  const { play, questioning } = playOut(context, loaded, passing)
  const happenings = play.recorded.map((each) => happeningView(each, questioning.asked))
  const proposal = { ...questioning, happenings, harms: doesHarm(play), wanderers: null }
  if (!loaded.rules.life.some(({ roll }) => roll)) return proposal
  const { met, minutes, answers, offered } = keepWatch(context, loaded, {
    ...passing,
    answers: questioning.answers
  })
  const asked = [...questioning.asked, ...offered]
  return { ...proposal, answers, asked, wanderers: offered.length > 0 ? { after: met && minutes } : null }
}

const doesHarm = ({ recorded }: RecordingPlay) =>
  recorded.some(({ outcomes }) =>
    outcomes.some(
      ({ change, before, after }) => change.kind === 'damage' || before.health.dead !== after.health.dead
    )
  )

/** "a turn", "3 turns", "2 hours" */
function spanOfTurns(minutes: number): string {
  if (minutes % MINUTES_IN.turns !== 0 || minutes >= MINUTES_IN.hours) return minutesWords(minutes)
  return minutes === MINUTES_IN.turns ? 'a turn' : counted(minutes / MINUTES_IN.turns, 'turn')
}

function sentence(minutes: number, resting: boolean): string {
  const span = spanOfTurns(minutes)
  if (resting) return `The party rests for ${span}.`
  return `${capitalised(span)} ${/^(a|1) \w+$/.test(span) ? 'passes' : 'pass'}.`
}

/** Makes the checks that fall due, and says how long the party has before something comes. */
function watch({ campaign }: Context, ask: Ask, clock: number, wanted: number) {
  const stint = stintAt(campaign.read(exploring).stint, clock)
  const here = wanderingHere(campaign)
  if (!here?.chart) return { stint: { ...stint, checkedAt: clock + wanted }, minutes: wanted, met: null }
  const checks = checksDue(stint, clock, here.everyTurns, wanted)
  const { minutes, struck } = firstToStrike(wanted, checks, ({ after }) =>
    wanderersCome(ask, here, `wandering${after}`)
  )
  const last = struck ?? checks.at(-1)
  return {
    stint: last ? { ...stint, checkedAt: clock + last.after } : stint,
    minutes,
    met: struck && { chart: here.chart.key, terrain: here.terrain }
  }
}

const checkOf = ({ question }: Asked) => /^wandering\d+/.exec(question.key)?.[0]

/** `offered` is what the DM's rules ask about a check that brings wanderers, or would have but for them. */
function keepWatch(context: Context, { clock }: Scene, { minutes, answers }: Passing) {
  const watched = question(answers, { dice: context.dice, appRolls: () => true }, (ask) => {
    const aside = rollingAside(context, ask)
    return { aside, ...watch(context, aside.ask, clock, minutes) }
  })
  const { result, asked } = watched
  if (!result) throw new Error('The app rolls every check for wanderers.')
  const choices = asked.filter(({ question }) => question.kind === 'choice')
  const atStake = choices
    .filter((each) => each.answer.by || (result.met && checkOf(each) === `wandering${result.minutes}`))
    .map(checkOf)
  return {
    ...result,
    answers: watched.answers,
    offered: asked.filter((each) => atStake.includes(checkOf(each)))
  }
}

export function pass(context: Context, wanted: Passing) {
  const { campaign } = context
  const passing = whileLit(context, wanted)
  refuseInAFight(campaign)
  const loaded = loadParty(campaign)
  if (!daySchema.safeParse(dayAndMinute(loaded.clock + passing.minutes).day).success)
    throw new Refusal('invalid', 'The calendar ends at day 10,000,000.', 'minutes')
  const whole = playOut(context, loaded, passing)
  if (!passing.review && (doesHarm(whole.play) || rulesAsk(loaded, whole.questioning)))
    return { needsReview: true, minutes: 0, met: false }

  const watched = keepWatch(context, loaded, { ...passing, answers: whole.questioning.answers })
  const { aside, stint, minutes, met, answers } = watched
  if (!passing.review && watched.offered.length > 0)
    return { needsReview: true, minutes: 0, met: false, answers }
  const { play, questioning } =
    minutes === passing.minutes
      ? whole
      : playOut(context, loaded, { ...passing, minutes, answers: whole.questioning.answers })
  const until = loaded.clock + minutes
  // Nobody spends an hour at a stretch in one place without sitting down.
  const rested = minutes >= (passing.resting ? MINUTES_IN.turns : MINUTES_IN.hours)
  const byLight = stint.byLight || isLit(campaign)
  campaign.write(exploring, { stint: { ...stint, until, byLight, ...(rested && { restedAt: until }) } })

  // Now, since this time may bring another in its place.
  letWaitingPass(context)
  const passed = sentence(minutes, passing.resting)
  // Like a fight's rounds, turns are no part of the story.
  const summary = `${passed} It is ${timeWords(dayAndMinute(until).minute)}.`
  const entries = historyEntries(play.recorded, questioning.asked)
  if (minutes > 0)
    sayingDarkness(campaign, () => keep(context, loaded, play, [{ kind: 'round', summary }, ...entries]))
  aside.keep()
  if (met) meetOnChart(context, met)
  campaign.nameAction(minutes > 0 ? passed : 'The check for wandering monsters')
  return { needsReview: false, minutes, met: met !== null }
}
