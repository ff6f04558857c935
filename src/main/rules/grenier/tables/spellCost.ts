/** Table 1.5. */
export const SPELL_COST = {
  perLevel: 4,
  inSchool: -1,
  outOfSchool: 1,
  empoweredTimes: 2,
  /** The die for the caster levels that empowering adds. */
  empoweredDie: 4
} as const
