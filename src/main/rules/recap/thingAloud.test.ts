import { expect, it } from 'vitest'
import { thingAloud } from './thingAloud'

it.each([
  [1, 'Sweet red potion', 'a sweet red potion'],
  [1, 'Axe +1', 'an axe +1'],
  [1, 'Chain mail', 'chain mail'],
  [1, 'Bracers', 'bracers'],
  [3, 'Potion of healing', 'three potions of healing'],
  [2, 'Knife', 'two knives'],
  [20, 'Arrow +2', '20 arrows +2'],
  [8, 'Rations (1 day)', 'eight rations (1 day)'],
  [2, 'Lamp oil', '2 × lamp oil'],
  [1, 'The Black Blade', 'The Black Blade'],
  [2, 'Oswin’s notes', '2 × Oswin’s notes']
])('says %i × %s as “%s”', (count, name, said) => expect(thingAloud(count, name)).toBe(said))
