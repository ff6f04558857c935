import type { Field } from '@shared/fightActions'
import type { Combatant } from '@shared/fights'
import { placeName } from '@shared/places'
import type { AttackProfile } from '@shared/profile'
import { capitalised, signed } from '@shared/words'
import type { Rules } from '../../author'
import type { Scene } from '../scene'
import { CALLED_SHOT, hasPointBlank, RANGE_NAMES, SITUATIONS } from './toHit'

/** The field, shown only while one of these attacks is chosen. */
function forAttacks(attacks: readonly AttackProfile[], field: Field): Field[] {
  if (attacks.length === 0) return []
  return [{ ...field, when: { field: 'weapon', oneOf: attacks.map(({ id }) => id) } }]
}

export function choiceField(name: string, label: string, key: string, labels: [string, string][]): Field {
  const options = labels.map(([value, text]) => ({ value, label: text }))
  return { kind: 'choice', name, label, key, options, preset: options[0]?.value ?? '' }
}

export function calledShotField(rules: Rules): Field {
  const places = rules.authors.flatMap(({ blow }) => blow?.calledShots?.(rules) ?? [])
  return choiceField('calledShot', 'Called shot', 'c', [
    ['none', 'None'],
    ...places.map(({ place, penalty }): [string, string] => [
      place,
      `${capitalised(placeName(place))} ${signed(penalty)}`
    ]),
    ['other', `${places.length > 0 ? 'Something else' : 'Called'} ${signed(CALLED_SHOT)}`]
  ])
}

/** The choices that go with this combatant's attacks, under the rules in force. */
export function blowFields(scene: Scene, actor: Combatant): Field[] {
  const { attacks } = scene.profileOf(actor)
  const missiles = attacks.filter(({ reach }) => reach !== 'melee')
  const ranges = Object.entries(RANGE_NAMES).filter(
    ([range]) => range !== 'pointBlank' || missiles.some(hasPointBlank)
  )
  const twoTyped = attacks.filter(({ damageTypes }) => damageTypes.length > 1)
  const types = [...new Set(twoTyped.flatMap(({ damageTypes }) => damageTypes))]
  const stabbing = attacks.filter(({ backstabMultiplier }) => backstabMultiplier !== null)
  return [
    ...forAttacks(missiles, choiceField('range', 'Range', 'r', ranges)),
    ...forAttacks(
      twoTyped,
      choiceField(
        'damageType',
        'Damage type',
        'y',
        types.map((type) => [type, capitalised(type)])
      )
    ),
    calledShotField(scene.rules),
    ...scene.rules.authors.flatMap(({ blow }) => blow?.fields?.(scene, actor) ?? []),
    ...forAttacks(stabbing, {
      kind: 'toggle',
      name: 'backstab',
      label: 'Backstab +4',
      key: 'k',
      preset: false
    }),
    ...Object.entries(SITUATIONS).map(([name, { label, value, key }]): Field => ({
      kind: 'toggle',
      name,
      label: `${label} ${signed(value)}`,
      key,
      preset: false
    })),
    { kind: 'number', name: 'modifier', label: 'Other modifier', preset: 0, min: -99, max: 99 }
  ]
}
