import { same } from '@shared/alike'
import type { Settlings } from '@shared/calendar/charges'
import { outcomeOf, type Passing } from '@shared/calendar/passingDays'
import type { Supply } from '@shared/calendar/supplies'
import { dayAndMinute } from '@shared/campaign/clock'
import type { Questioning } from '@shared/dice/questions'
import { Refusal } from '@shared/errors'
import { daySchema } from '@shared/history/gameSessions'
import { characterWho, type EntryDraft } from '@shared/history/history'
import { rollRecords } from '@shared/history/rolls'
import { isOfOwnRule } from '@shared/ownRules/asking'
import type { Character } from '@shared/party/characters'
import { PARTY } from '@shared/treasure/holders'
import { counted, listed } from '@shared/words'
import { historyEntries } from '../../rules/combat/oneLine'
import { houseRuleLines, isByHouseRule } from '../../rules/combat/round/days'
import { firingsIn } from '../../rules/ownRules/running'
import type { Recovered } from '../../rules/core/rest'
import { type Company, needsCounted } from '../../rules/travel/meals'
import type { Lived, Passage } from '../../rules/travel/passage'
import type { Campaign } from '../../store/campaign'
import { characters, fights, hoards, present } from '../../store/kinds'
import { noteSpent } from '../fight/timeSpent'
import { saveThings, thingsOf } from '../holders/holders'
import { rulesOf } from '../houseRules/inCampaign'
import { chargesFor } from '../ledger/charging'
import type { Falling } from '../ledger/fallingDue'
import { countFirings } from '../houseRules/ownInCampaign'
import { dueFrom } from './agenda'
import { keepSheets } from '../holders/sheets'

export function baggageOf(campaign: Campaign): Company['baggage'] {
  if (needsCounted(rulesOf(campaign)).length === 0) return []
  const ids = [PARTY, ...campaign.within(hoards, 'mount').map(({ id }) => id)]
  return ids.map((id) => ({ id, things: thingsOf(campaign, id) }))
}

export const companyOf = (campaign: Campaign): Company => ({
  people: campaign.all(characters),
  baggage: baggageOf(campaign)
})

export function saveBaggage(campaign: Campaign, baggage: Company['baggage']): void {
  for (const { id, things } of baggage)
    if (!same(things, thingsOf(campaign, id))) saveThings(campaign, id, things)
}

export function checkDay(day: number): void {
  if (!daySchema.safeParse(day).success)
    throw new Refusal('invalid', 'The calendar ends at day 10,000,000.', 'days')
}

const isWorthShowing = ({ character, outcomes, repairs, remarks }: Recovered) =>
  character.health.wounds.length + outcomes.length + repairs.length + remarks.length > 0

export function supplyWords({ need, used, short }: Supply): string[] {
  const going = short.map(({ name, days }) => `${name} for ${counted(days, 'day')}`)
  return [
    ...(used > 0 ? [`${counted(used, 'day’s', 'days’')} ${need} used`] : []),
    ...(short.length > 0 ? [`Without ${need}: ${listed(going)}`] : [])
  ]
}

interface Telling {
  /** The outcome that the DM saw, if any. */
  previewed?: string
  entry: Pick<EntryDraft, 'summary'>
  /** "Ragna rests for 4 days and heals 4." */
  told(character: Character, healing: number, before: Character): string
}

/** The preview and the writing that Pass days, a journey and a night have in common. */
export function passingOf(
  campaign: Campaign,
  { from, to }: Passage,
  { recovered, supplies, baggage, loaded, play }: Lived,
  questioning: Questioning,
  settlings: Settlings,
  daily: Falling[] = []
) {
  const [firstDay, day] = [dayAndMinute(from).day + 1, dayAndMinute(to).day]
  checkDay(day)
  const money = chargesFor(campaign, firstDay, day, settlings, daily)
  function withHouseRules(one: Recovered): Recovered {
    const { outcomes, remarks } = houseRuleLines(play, one.characterId)
    return { ...one, outcomes: [...one.outcomes, ...outcomes], remarks: [...one.remarks, ...remarks] }
  }
  const byHouseRules = historyEntries(play.recorded.filter(isByHouseRule), questioning.asked)
  const recoveries = recovered
    .map(withHouseRules)
    .filter(isWorthShowing)
    .map(({ character, ...recovery }) => recovery)
  const outcome = { day, recoveries, supplies, charges: money.charges }

  function preview(): Passing {
    const open = campaign.within(fights, 'open')
    return {
      ...questioning,
      ...outcome,
      counted: needsCounted(rulesOf(campaign)),
      due: dueFrom(campaign, firstDay).filter((due) => due.day <= day),
      unfinished: open.filter(({ status }) => status !== 'prepared').map(({ name }) => name)
    }
  }

  function keepOne({ character, outcomes, overruled }: Recovered, told: Telling['told']): void {
    const before = campaign.get(characters, character.id)
    if (!same(before, character)) campaign.save(characters, character)
    if (outcomes.length === 0) return
    const { id, name, health, training } = before
    const who = characterWho(character)
    // What the DM's rules did has entries of its own.
    const healing = byHouseRules.reduce(
      (sum, { target, damage = 0, healing = 0 }) =>
        target?.characterId === id ? sum + damage - healing : sum,
      health.damage - character.health.damage
    )
    const lines = (skipped: boolean) =>
      outcomes.filter((each) => each.skipped === skipped).map(({ text }) => text)
    const rolls = rollRecords(
      questioning.asked.filter(({ question }) => question.key.startsWith(`${id}.`) && !isOfOwnRule(question))
    )
    campaign.log({
      kind: 'time',
      summary: told(character, healing, before),
      target: who,
      healing: Math.max(0, healing),
      detail: { rolls, effects: lines(false), declined: lines(true), overruled }
    })
    // Grades belong on the character's line of advancement, however they came.
    if (training && !character.training) {
      const summary = `${name} finishes training with the ${training.weapon.toLowerCase()}.`
      campaign.log({ kind: 'advancement', summary, actor: who })
    }
  }

  function keep({ previewed, entry, told }: Telling): void {
    if (previewed !== undefined && previewed !== outcomeOf(outcome))
      throw new Refusal(
        'stale',
        'The campaign changed after that preview, so no days have passed. Look again.'
      )
    campaign.write(present, dayAndMinute(to))
    noteSpent(campaign, { from, to, in: 'passage' })
    const effects = supplies.flatMap(supplyWords)
    campaign.log({ kind: 'time', ...entry, ...(effects.length > 0 && { detail: { effects } }) })
    for (const one of recovered) keepOne(one, told)
    for (const each of byHouseRules) campaign.log(each)
    saveBaggage(campaign, baggage)
    // After those, since the characters above were worked out with their purses as they were.
    money.apply()
    keepSheets(campaign, loaded, play.scene)
    countFirings(campaign, firingsIn(play))
  }
  return { preview, keep }
}
