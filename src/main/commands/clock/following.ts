import { present } from '../../store/kinds'
import { takeMeals } from '../calendar/meals'
import type { Context } from '../context'
import { letWaitingPass, waitingEncounter } from '../encounters/inCampaign'
import { spentBy } from '../fight/timeSpent'
import { keepDues } from '../ledger/arrears'

/** Runs an action's work. However that moves the clock, the rest follows here, in the same step of undo. */
export function followingTheClock<Result>(context: Context, work: () => Result): Result {
  const { campaign } = context
  const [{ day }, waiting] = [campaign.read(present), waitingEncounter(campaign)]
  const { result, spent } = spentBy(campaign, work)
  for (const span of spent) if (span.in !== 'passage') takeMeals(campaign, span.from, span.to)
  // One that waits may still join a fight, and one that this time has brought has only just come.
  if (spent.some((span) => span.in !== 'fight') && waitingEncounter(campaign)?.id === waiting?.id)
    letWaitingPass(context)
  keepDues(campaign, day)
  return result
}
