import type { OwnRulesView, RuleRow, RuleView } from '@shared/ownRules/commands'
import { faultsOf } from '@shared/ownRules/faults'
import { MOMENTS } from '@shared/ownRules/moments'
import { overlapsOf } from '@shared/ownRules/overlaps'
import type { OwnRule } from '@shared/ownRules/ownRules'
import { findReadyMade } from '../../builtins/readyMadeRules'
import { authors } from '../../rules/authors'
import { rulesInForce, switchesOn } from '../../rules/inForce'
import { chartsOfRule } from '../../rules/ownRules/chartLinks'
import type { Campaign } from '../../store/campaign'
import { houseRules, ownRules, ruleFirings } from '../../store/kinds'
import { ownRulesOf } from '../houseRules/ownInCampaign'
import { knownIn } from './known'
import { differs } from './readyMade'

const authorsRules = (campaign: Campaign) => rulesInForce(campaign.read(houseRules))

function firingsOf(campaign: Campaign, { key }: OwnRule) {
  const { count = 0, stopped = null } = campaign.read(ruleFirings)[key] ?? {}
  return { fired: count, stopped }
}

function whenItActs({ parts }: OwnRule): RuleRow['acts'] {
  if (parts.length === 0) return 'never'
  return parts.every(({ when }) => when === 'always' || MOMENTS[when].onlyRead) ? 'always' : 'atMoments'
}

export function ownRulesView(campaign: Campaign): OwnRulesView {
  const { on } = authorsRules(campaign)
  const known = knownIn(campaign)
  return {
    authors: authors
      .filter(({ switches }) => switches.some((each) => each.kind === 'part' && on(each)))
      .map(({ name }) => name),
    rules: ownRulesOf(campaign).map((rule) => ({
      ...{ id: rule.id, key: rule.key, name: rule.name, on: rule.on },
      acts: whenItActs(rule),
      faults: faultsOf(rule, known).length,
      ...firingsOf(campaign, rule)
    }))
  }
}

export function ruleView(campaign: Campaign, id: number): RuleView | null {
  const rule = campaign.find(ownRules, id)
  if (!rule) return null
  const known = knownIn(campaign)
  const shipped = findReadyMade(rule.key)
  // One that is off is shown what it would meet.
  const played = ownRulesOf(campaign).filter((each) => each.on || each.id === id)
  return {
    rule,
    ...firingsOf(campaign, rule),
    faults: faultsOf(rule, known),
    overlaps: overlapsOf(played, switchesOn(authorsRules(campaign)))
      .filter(({ keys }) => keys.includes(rule.key))
      .map(({ text }) => text),
    chartNames: Object.fromEntries(chartsOfRule(rule).map((key) => [key, known.chartName(key)])),
    readyMade: shipped ? (differs(rule, shipped) ? 'differs' : 'same') : null
  }
}
