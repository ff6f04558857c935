/** The built-in charts that are offered first where treasure is rolled. */
export const TREASURE_CHARTS = [
  { value: 'treasure-pockets', label: 'Treasure: pocket money' },
  { value: 'treasure-small-lair', label: 'Treasure: small lair' },
  { value: 'treasure-middling-lair', label: 'Treasure: middling lair' },
  { value: 'treasure-great-lair', label: 'Treasure: great lair' },
  { value: 'treasure-gems', label: 'Treasure: gems' },
  { value: 'treasure-potions', label: 'Treasure: potions and scrolls' },
  { value: 'treasure-magic', label: 'Treasure: magic items' }
]
