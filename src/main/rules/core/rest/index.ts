import type { Character } from '@shared/party/characters'
import type { OutcomeView } from '@shared/history/happenings'
import { findEntry, type Lists } from '@shared/lists/lists'
import type { PassingDays, Recovery } from '@shared/calendar/passingDays'
import { MINUTES_A_DAY } from '@shared/campaign/clock'
import { counted } from '@shared/words'
import type { Rules } from '../../author'
import type { Ask } from '../../dice/ask'
import { afterTrainingDays } from '../growth'
import { afterLevelDays, levelDaysLeft } from '../growth/levelTraining'
import { characterProfile } from '../sheet'
import { bleedingStops, healing, magicReturns } from './body'
import { armourRepair, isArmourer, isRuined, repairsFor, shieldThrownAway, weaponsFound } from './gear'
import { goingShort, weariness } from './hardship'
import { type Living, type Mending, type Stay, withHealth } from './mending'

export interface Recovered extends Recovery {
  character: Character
}

export interface DaysOrder extends Pick<PassingDays, 'days' | 'regimens' | 'everyone' | 'review'> {
  /** Where it is not whole days that pass. `days` then counts the nights' sleep. */
  minutes?: number
  livingOf?(character: Character): Partial<Living>
}

function trainingGoesOn({ training }: Character, { days, regimen, onTheRoad }: Stay): Mending[] {
  if (!training || onTheRoad || regimen.pace === 'work') return []
  const weapon = training.weapon.toLowerCase()
  const left = training.daysLeft - days
  return [
    {
      key: 'training',
      text: () =>
        left > 0
          ? `Trains with the ${weapon}: ${counted(left, 'day')} left`
          : `Finishes training, and gains the next grade with the ${weapon}`,
      apply: (character) => afterTrainingDays(character, days)
    }
  ]
}

function levelTrainingGoesOn(before: Character, { days, regimen, onTheRoad }: Stay): Mending[] {
  if (levelDaysLeft(before) === 0 || onTheRoad || regimen.pace === 'work') return []
  const left = levelDaysLeft(before) - days
  return [
    {
      key: 'levelTraining',
      text: () =>
        left > 0 ? `Trains for a level: ${counted(left, 'day')} left` : 'Finishes training, and may level up',
      apply: (character) => afterLevelDays(character, days)
    }
  ]
}

/** A magical ward has damage points of its own, which would hide the suit's. */
function unwarded(character: Character): Character {
  const conditions = character.health.conditions.filter(({ wardPoints }) => wardPoints === null)
  return withHealth(character, { conditions })
}

/** These need no night's sleep. */
const RULES_OF_ANY_HOUR = [bleedingStops, goingShort, weariness]
const RULES_OF_REST = [
  ...RULES_OF_ANY_HOUR,
  healing,
  magicReturns,
  armourRepair,
  weaponsFound,
  shieldThrownAway,
  trainingGoesOn,
  levelTrainingGoesOn
]

const runsOutOfTime = ({ health }: Character, { minutes }: Stay) =>
  health.conditions.some(({ fatal, lasts, left }) => fatal && lasts !== 'untilRemoved' && left <= minutes)

function remarksOn(character: Character, stay: Stay): string[] {
  const [{ health }, { profile, regimen }] = [character, stay]
  if (runsOutOfTime(character, stay)) return ['Rest does nothing for the dying. Any cure must come first.']
  return [
    ...(regimen.pace !== 'rest' && regimen.pace !== 'bed' && health.damage > 0
      ? ['Nothing heals without rest.']
      : []),
    ...(regimen.pace === 'work' && (character.training || levelDaysLeft(character) > 0)
      ? ['Training waits while they work.']
      : []),
    ...health.wounds
      .filter(({ toHeal }) => toHeal === null)
      .map(({ name }) => `Rest will not mend “${name}”.`),
    ...(isRuined(profile) ? ['The armour is ruined beyond repair.'] : [])
  ]
}

/** Whether natural healing is left to the nights as they pass. */
export const healsNightly = ({ life }: Rules): boolean => life.some((steps) => steps.healsNightly)

/** What rest mends in each of the living, after the DM's review. */
export function afterRest(
  party: readonly Character[],
  order: DaysOrder,
  { rules, lists, ask }: { rules: Rules; lists: Lists; ask: Ask }
): Recovered[] {
  const ofRest = RULES_OF_REST.filter((rule) => rule !== healing || !healsNightly(rules))
  const armourer = party.find(isArmourer) ?? null
  return party.flatMap((before) => {
    if (before.health.dead) return []
    const stay: Stay = {
      rules,
      days: order.days,
      minutes: order.minutes ?? order.days * MINUTES_A_DAY,
      healingDays: order.days,
      bedDays: 0,
      wants: null,
      forced: { days: 0, spent: false },
      onTheRoad: false,
      ...order.livingOf?.(before),
      regimen: order.regimens[before.id] ?? order.everyone,
      profile: characterProfile(unwarded(before), rules, lists),
      warrior: before.classes.some(
        (held) => !held.former && findEntry(lists.classes, held.class)?.group === 'warrior'
      ),
      armourer,
      ask
    }
    let character = before
    const outcomes: OutcomeView[] = []
    const overruled: string[] = []
    const inForce = stay.days > 0 ? ofRest : RULES_OF_ANY_HOUR
    const mendings = runsOutOfTime(before, stay) ? [] : inForce.flatMap((rule) => rule(before, stay))
    for (const mending of mendings) {
      const key = `${before.id}.${mending.key}`
      const { skip: skipped = false, amount: value = mending.amount?.value ?? 0 } = order.review[key] ?? {}
      outcomes.push({
        key,
        skipped,
        text: mending.text(value),
        amount: mending.amount && { ...mending.amount, value }
      })
      if (skipped) continue
      character = mending.apply(character, value)
      if (mending.overrules) overruled.push(mending.overrules)
    }
    const [repairs, remarks] = [repairsFor(before, stay.profile), remarksOn(before, stay)]
    return { characterId: before.id, name: before.name, character, repairs, outcomes, remarks, overruled }
  })
}
