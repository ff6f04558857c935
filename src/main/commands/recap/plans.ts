import { partsOf } from '@shared/prose/parts'
import type { Plans } from '@shared/recap/commands'
import { NEXT_PLAN, planTitle, PLANS_FOLDER, tasksToCarry } from '@shared/recap/plans'
import type { WorldPage } from '@shared/world/pages'
import type { Campaign } from '../../store/campaign'
import { pages, present } from '../../store/kinds'
import { sessionPage } from '../history/views'
import { pageAt } from '../world/editing'
import { pageFields } from '../world/views'

const planCalled = (campaign: Campaign, title: string) => pageAt(campaign, `${PLANS_FOLDER}/${title}`)
const bodyOf = (page?: WorldPage) => partsOf(page?.text ?? '').body

/** The latest game session's plan, and what the next would inherit from it. */
function leftOver(campaign: Campaign, next: WorldPage | undefined) {
  const [latest] = sessionPage(campaign, { limit: 1 }).entries
  const plan = latest && planCalled(campaign, planTitle(latest.number))
  return { latest, plan, tasks: tasksToCarry(bodyOf(plan), bodyOf(next)) }
}

export function plansOf(campaign: Campaign): Plans {
  const next = planCalled(campaign, NEXT_PLAN)
  const { latest, plan, tasks } = leftOver(campaign, next)
  return {
    latest: latest
      ? {
          number: latest.number,
          inPlay: campaign.read(present).gameSession?.id === latest.id,
          page: plan ? pageFields(plan) : null
        }
      : null,
    next: next ? pageFields(next) : null,
    carried: tasks
  }
}

export function addPlan(campaign: Campaign, number: number | null): number {
  const title = number === null ? NEXT_PLAN : planTitle(number)
  campaign.nameAction(`Add the page ${title}`)
  return (planCalled(campaign, title) ?? campaign.add(pages, { title, folder: PLANS_FOLDER })).id
}

/** Call just before a game session is added. The next plan becomes its own, with the tasks that the last left unticked. */
export function takeUpPlan(campaign: Campaign, number: number): void {
  const title = planTitle(number)
  // The DM may have written a page of that name by hand. The next plan then waits for the game session after.
  const plan = planCalled(campaign, title) ?? planCalled(campaign, NEXT_PLAN)
  const { latest, tasks } = leftOver(campaign, plan)
  const carried = tasks && `## Carried over from game session ${latest?.number}\n\n${tasks}\n`
  if (plan)
    campaign.save(pages, {
      ...plan,
      title,
      text: carried ? `${plan.text.trimEnd()}\n\n${carried}`.trimStart() : plan.text
    })
  else if (carried) campaign.add(pages, { title, folder: PLANS_FOLDER, text: carried })
}

/** A plan is found by its game session's number, so it follows a change of that. */
export function renumberPlan(campaign: Campaign, from: number, to: number): void {
  const plan = planCalled(campaign, planTitle(from))
  if (plan && !planCalled(campaign, planTitle(to))) campaign.save(pages, { ...plan, title: planTitle(to) })
}
