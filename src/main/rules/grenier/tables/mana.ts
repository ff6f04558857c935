/** Table 1.4, in hundredths: the multiplier for levels 1–4, 5–8 and so on to 24. */
export const MANA_PERCENT = [145, 135, 125, 115, 110, 105] as const
export const LEVELS_PER_MANA_ROW = 4

/** The score at 1st level, multiplied at each level reached after it, and rounded down once at the end. */
export function manaPool(score: number, level: number): number {
  let pool = BigInt(score)
  let scale = 1n
  for (let reached = 2; reached <= level; reached++) {
    pool *= BigInt(MANA_PERCENT[Math.floor((reached - 1) / LEVELS_PER_MANA_ROW)] ?? 100)
    scale *= 100n
  }
  return Number(pool / scale)
}

/** Half the caster's level, rounded up so that a 1st-level mage has spells. */
export function spellLevelAt(level: number): number {
  return Math.ceil(level / 2)
}
