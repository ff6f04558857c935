/** Each field of a stat block, with the ways in which people spell its label. */
const SPELLINGS = {
  name: 'name|monster(?: name)?|creature(?: name)?|npc',
  ac: String.raw`armou?r class|a\.?c\.?`,
  hitDice: String.raw`hit di(?:ce|e)|h\.?d\.?(?: ?/ ?(?:level|lvl))?`,
  hitPoints: String.raw`(?:avg\.? |average )?(?:hit points|h\.?p\.?s?|htk)`,
  thac0: 'thac[0oø]|to hit ac 0',
  attacks: String.raw`(?:(?:no\.?|nr\.?|num\.?|number|#) ?(?:of )?)(?:attacks?|att?k?s?\.?)|(?:melee )?attacks?(?: routine| ?(?:per|/) ?(?:round|rd))?|atts?|atks?|at|noa`,
  missiles: '(?:missile|ranged) attacks?',
  damage: String.raw`(?:damage|dmg\.?|dam\.?)(?: ?(?:/|per) ?(?:attacks?|att?k?\.?))?|d`,
  movement: 'movement(?: rate)?|move|mv|mov|speed',
  size: 'size|sz',
  morale: 'morale|ml',
  xp: String.raw`(?:level ?/ ?)?(?:x\.?p\.?|exp\.?|experience(?: points)?)(?: value)?|xpv`,
  magicResistance: String.raw`magic res(?:istance|ist|\.)?|mr`,
  specialAttacks: 'special attacks?|spec\\.? att\\.?|sa|special(?: abilities)?',
  specialDefences: 'special defen[cs]es?|spec\\.? def\\.?|sd',
  /** Labels that mark where a value ends. Their lines are kept in the notes. */
  other: String.raw`climate(?: ?/ ?terrain)?|terrain|frequency|organi[sz]ation|activ(?:e time|ity cycle)|diet|senses|lair (?:chance|probability)|loot|intelligence|int\.?|str|dex|con|wis|cha|treasure(?: type)?|tt|alignment|align\.?|al\.?|(?:no\.?|number|#) ?(?:of )?(?:appearing|encountered|app\.?|enc\.?)|na|% in lair|psionic ability|saves?(?: as)?|saving throws?|sv|sw|special weakness(?:es)?`
} as const

export type FieldName = keyof typeof SPELLINGS

const source = (spelling: string) => spelling.replaceAll(' ?', '[ _]?').replace(/(?<!\[) /g, '[ _-]?')
const WHOLE = Object.entries(SPELLINGS).map(
  ([field, spelling]) => [field as FieldName, new RegExp(`^(?:${source(spelling)})$`, 'i')] as const
)

/** Finds candidates in running text. The longest spelling of "special…" must be tried first. */
export const LABEL = new RegExp(
  String.raw`(?<![\p{L}\d/#])(?:${[SPELLINGS.specialDefences, SPELLINGS.other, ...Object.values(SPELLINGS)].map(source).join('|')})(?![\p{L}/'’])`,
  'giu'
)

/** The field that a whole cell names: "Armour Class:", "THAC0", "Move (squares)". */
export function fieldNamed(cell: string): FieldName | null {
  if (cell.length > 40) return null
  const label = cell.replace(/\s+/g, ' ').replace(/ ?(?:\([^()]*\))? ?[:=]? ?$/, '')
  return WHOLE.find(([, pattern]) => pattern.test(label.trim()))?.[0] ?? null
}

/** Two of these together make a creature. */
export const CORE_FIELDS: readonly FieldName[] = ['ac', 'hitDice', 'hitPoints', 'thac0', 'attacks', 'damage']

export interface Entry {
  field: FieldName
  /** As it was written. */
  label: string
  value: string
}

/** One creature's text, sorted by label and not yet understood. */
export interface Block {
  line: number
  name: string
  entries: Entry[]
  prose: string[]
  flags: string[]
}

export function valueOf(block: Block, field: FieldName): string | undefined {
  return block.entries.find((entry) => entry.field === field)?.value
}
