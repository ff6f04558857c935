import type { Modifier, State } from './modifiers'

export interface NamedModifiers {
  name: string
  modifiers: Modifier[]
  states?: State[]
}

const protection = (thing: string, plus: number): NamedModifiers => ({
  name: `${thing} of protection +${plus}`,
  modifiers: [
    { stat: 'ac', value: -plus },
    { stat: 'saves', value: plus }
  ]
})

/** Offered by name when an item or a condition is added, with their modifiers filled in. */
export const COMMON_ITEMS: NamedModifiers[] = ['Ring', 'Cloak'].flatMap((thing) =>
  [1, 2, 3].map((plus) => protection(thing, plus))
)

export const COMMON_CONDITIONS: NamedModifiers[] = [
  { name: 'Bless', modifiers: [{ stat: 'toHit', value: 1 }] },
  { name: 'Curse', modifiers: [{ stat: 'toHit', value: -1 }] },
  {
    name: 'Blinded',
    modifiers: [
      { stat: 'toHit', value: -4 },
      { stat: 'ac', value: 4 }
    ]
  },
  { name: 'Invisible', modifiers: [], states: ['invisible'] },
  { name: 'Paralysed', modifiers: [], states: ['helpless'] }
]
