import { same } from '@shared/alike'
import { dayAndMinute } from '@shared/campaign/clock'
import { goingShort } from '../../rules/core/rest/hardship'
import { afterMeals, isOnTheRoad, needsCounted } from '../../rules/travel/meals'
import type { Campaign } from '../../store/campaign'
import { characters, road } from '../../store/kinds'
import { rulesOf } from '../houseRules/inCampaign'
import { companyOf, saveBaggage, supplyWords } from './passing'

/** For time that passes with no night's sleep: the meals of each midnight between two readings of the clock. */
export function takeMeals(campaign: Campaign, from: number, to: number): void {
  const days = dayAndMinute(to).day - dayAndMinute(from).day
  if (days <= 0 || needsCounted(rulesOf(campaign)).length === 0) return
  const atHand = campaign.read(road).waterAtHand ? ['water' as const] : []
  const { company, supplies, wantsAfter } = afterMeals(companyOf(campaign), rulesOf(campaign), days, atHand)
  for (const one of company.people.filter(isOnTheRoad)) {
    const after = goingShort(one, { wants: wantsAfter(one) }).reduce((each, { apply }) => apply(each, 0), one)
    if (!same(after, campaign.get(characters, one.id))) campaign.save(characters, after)
  }
  saveBaggage(campaign, company.baggage)
  const words = supplies.flatMap(supplyWords)
  if (words.length > 0) campaign.log({ kind: 'time', summary: `${words.join('. ')}.` })
}
