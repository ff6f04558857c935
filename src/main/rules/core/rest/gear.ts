import type { Character } from '@shared/party/characters'
import type { Regimen } from '@shared/calendar/passingDays'
import type { Condition } from '@shared/effects/health'
import type { Profile } from '@shared/profile/profile'
import { capitalised } from '@shared/words'
import { hasState } from '../health'
import { type Mending, type Stay, withHealth } from './mending'
import { veiled } from '@shared/treasure/veils'
import { thingOfWeapon } from '../../treasure/belongings'

export function isArmourer({ nonWeaponProficiencies, health, retired }: Character): boolean {
  return !health.dead && !retired && nonWeaponProficiencies.some(({ name }) => /^armou?rer$/i.test(name))
}

export function isRuined({ armour }: Profile): boolean {
  return armour?.damagePoints?.left === 0
}

export function repairsFor({ health }: Character, profile: Profile): Regimen['repair'][] {
  if (isRuined(profile) || health.armourWear + health.armourDents === 0) return []
  const untried = health.armourWear > 0 && health.armourBlows.length > 0
  return untried ? ['none', 'field', 'shop'] : ['none', 'shop']
}

/** Each blow is tried once and gives back a d3, but never more than it cost. */
export function fieldRepair(blows: readonly number[], faces: readonly number[]): number {
  const mended = blows.reduce((sum, cost, index) => sum + Math.min(cost, faces[index] ?? 0), 0)
  // A house rule may take a die below 0.
  return Math.max(0, mended)
}

export function armourRepair(character: Character, { regimen, profile, armourer, ask }: Stay): Mending[] {
  if (regimen.repair === 'none' || !repairsFor(character, profile).includes(regimen.repair)) return []
  const { armourWear, armourBlows } = character.health
  const name = character.armour?.name.toLowerCase() ?? 'armour'
  const points = profile.armour?.damagePoints
  const gain = (mended: number) =>
    points ? `: ${points.left} → ${points.left + Math.min(mended, armourWear)} damage points` : ''

  if (regimen.repair === 'shop') {
    return [
      {
        key: 'armour',
        text: () => `A shop mends the ${name}${gain(armourWear)}`,
        apply: (each) => withHealth(each, { armourWear: 0, armourDents: 0, armourBlows: [] })
      }
    ]
  }
  const { faces = [] } = ask({
    kind: 'roll',
    key: `${character.id}.armour`,
    label: `Repair of ${character.name}’s armour`,
    note: `The blows cost ${armourBlows.join(', ')}`,
    sides: armourBlows.map(() => 3),
    rollerId: (armourer ?? character).id
  })
  return [
    {
      key: 'armour',
      amount: { value: Math.min(armourWear, fieldRepair(armourBlows, faces)), unit: 'points' },
      text: (mended) => `${armourer?.name ?? 'Someone'} mends the ${name} in the field${gain(mended)}`,
      apply: (each, mended) =>
        withHealth(each, { armourWear: Math.max(0, armourWear - mended), armourBlows: [] }),
      overrules: armourer ? undefined : 'Nobody in the party has the armourer proficiency.'
    }
  ]
}

export function weaponName({ weapons }: Character, id: string): string {
  const carried = weapons.find((weapon) => weapon.id === id)
  if (carried?.about?.identified === false) return veiled(thingOfWeapon(carried))
  return carried ? capitalised(carried.name || carried.weapon) : 'A weapon'
}

export function shieldThrownAway({ health }: Character): Mending[] {
  if (!hasState(health, 'brokenShield')) return []
  const whole = ({ states }: Condition) => !states.includes('brokenShield')
  return [
    {
      key: 'shield',
      text: () => 'The shield was broken, and leaves the sheet',
      apply: (each) => ({
        ...withHealth(each, { conditions: each.health.conditions.filter(whole) }),
        shield: null
      })
    }
  ]
}

/** There is time to find whatever was dropped or lost; what was destroyed leaves the sheet. */
export function weaponsFound(character: Character): Mending[] {
  return character.health.weaponMishaps.map((mishap, index) => {
    const destroyed = mishap.fate === 'destroyed'
    const name = weaponName(character, mishap.attackId)
    return {
      key: `weapon${index}`,
      text: () =>
        destroyed
          ? `${name} was destroyed, and leaves the sheet`
          : `${name} was ${mishap.fate}, and is recovered`,
      apply: (each) => ({
        ...withHealth(each, { weaponMishaps: each.health.weaponMishaps.filter((other) => other !== mishap) }),
        weapons: each.weapons.filter(({ id }) => !destroyed || id !== mishap.attackId)
      })
    }
  })
}
