import type { Campaign } from '../../store/campaign'

/** Time that the party has lived through, unlike a clock that the DM has only set. */
export interface Spent {
  from: number
  to: number
  /** A `passage` is days, a journey or a night, which works out its own meals. */
  in: 'fight' | 'play' | 'passage'
}

const underWay = new WeakMap<Campaign, Spent[]>()

export function noteSpent(campaign: Campaign, spent: Spent): void {
  underWay.get(campaign)?.push(spent)
}

/** Does an action's work, and gathers the time that it spends. */
export function spentBy<Result>(campaign: Campaign, work: () => Result): { result: Result; spent: Spent[] } {
  const spent: Spent[] = []
  underWay.set(campaign, spent)
  try {
    return { result: work(), spent }
  } finally {
    underWay.delete(campaign)
  }
}
