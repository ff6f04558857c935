import type { Health } from '@shared/effects/health'
import type { CarriedWeapon } from '@shared/party/characters'
import type { Profile } from '@shared/profile/profile'
import { numeral } from '@shared/words'
import { poolsOf } from '../rules/core/counters'
import { authors } from '../rules/authors'
import {
  ailments,
  attackLines,
  centred,
  GUARD_COLUMNS,
  guardCells,
  hitPointsText,
  nameAndCaption,
  NONE,
  saveCells,
  saveColumns,
  withoutEmptyColumns
} from './creature'
import { bold, type PrintDocument, type Table } from './document'

export interface PartyMember {
  name: string
  profile: Profile
  health: Health
  weapons: readonly CarriedWeapon[]
}

export function partyCard(campaignName: string, party: readonly PartyMember[]): PrintDocument {
  const poolsHeld = ({ profile, health }: PartyMember) => poolsOf({ authors }, profile, health)
  const poolNames = [...new Set(party.flatMap(poolsHeld).map(({ counter }) => counter.name))]
  const poolCells = (member: PartyMember) =>
    poolNames.map((name) => {
      const pool = poolsHeld(member).find(({ counter }) => counter.name === name)
      return pool ? `${pool.left} of ${pool.total.total}` : NONE
    })
  const tables: Table[] = [
    {
      kind: 'table',
      title: 'At a glance',
      columns: [
        { title: 'Character', grow: true },
        ...centred('Hit points'),
        ...GUARD_COLUMNS,
        ...saveColumns()
      ],
      rows: party.map(({ name, profile, health }) => [
        nameAndCaption(name, profile.caption),
        hitPointsText(profile, health),
        ...guardCells(profile),
        ...saveCells(profile)
      ])
    },
    {
      kind: 'table',
      title: 'Arms and wounds',
      columns: [
        { title: 'Character' },
        ...centred('Move', ...poolNames),
        { title: 'Attacks', grow: true },
        { title: 'Wounds and conditions', grow: true }
      ],
      rows: party.map(({ name, profile, health, weapons }) => [
        bold(name),
        numeral(profile.movement.total),
        ...poolCells({ name, profile, health, weapons }),
        attackLines(profile, weapons),
        ailments(health)
          .map(({ name, does }) => (does ? `${name}: ${does}` : name))
          .join('\n') || NONE
      ])
    }
  ]
  return {
    title: `${campaignName}, party card`,
    landscape: true,
    sections: [
      {
        title: 'The party',
        subtitle: campaignName,
        typeSize: 12,
        blocks: tables.map((table) => ({ ...withoutEmptyColumns(table), wide: true })),
        legend: 'A save is the number needed on a d20. Wounds and conditions are counted in every figure.'
      }
    ]
  }
}
