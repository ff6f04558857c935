import { Refusal } from '@shared/errors'
import type { ReadyMadeRow } from '@shared/ownRules/commands'
import { everyEffect } from '@shared/ownRules/effects'
import { MOMENTS } from '@shared/ownRules/moments'
import type { RuleBody } from '@shared/ownRules/ownRules'
import { sentenceOf } from '@shared/ownRules/sentence'
import { folded } from '@shared/words'
import { findReadyMade, readyMadeRules } from '../../builtins/readyMadeRules'
import type { Campaign } from '../../store/campaign'
import { ownRulesOf } from '../houseRules/ownInCampaign'

export function readyMadeWithKey(key: string): RuleBody {
  const rule = findReadyMade(key)
  if (!rule) throw new Refusal('not-found', `There is no ready-made rule “${key}”.`)
  return rule
}

/** What the editor changes. */
export function wordingOf({ name, words, reminder, credit, counters, parts }: RuleBody) {
  return { name, words, reminder, credit, counters, parts }
}

/** The store spells a class, race or weapon as its list does. */
const written = (rule: RuleBody) =>
  JSON.stringify(wordingOf(rule), (field, value) => (field === 'names' ? value.map(folded) : value))

export const differs = (rule: RuleBody, shipped: RuleBody) => written(rule) !== written(shipped)

/** That of its first moment, unless it gives XP or heals, whenever it may do so. */
function areaOf({ parts }: RuleBody): ReadyMadeRow['area'] {
  const effects = everyEffect(parts.flatMap((part) => part.effects))
  if (effects.some((effect) => effect.kind === 'xp' && effect.how === 'add')) return 'Advancement'
  if (effects.some((effect) => effect.kind === 'hitPoints' && effect.how === 'add')) return 'Harm and healing'
  return MOMENTS[parts[0]?.when ?? 'always'].group
}

export function readyMadeRows(campaign: Campaign): ReadyMadeRow[] {
  const used = new Map(ownRulesOf(campaign).map((rule) => [rule.key, rule]))
  return readyMadeRules().map((shipped) => {
    const { key, name, words, credit } = shipped
    const rule = used.get(key)
    return {
      ...{ key, name, words, credit },
      area: areaOf(shipped),
      sentence: sentenceOf(shipped),
      inUse: rule ? { id: rule.id, on: rule.on, differs: differs(rule, shipped) } : null
    }
  })
}
