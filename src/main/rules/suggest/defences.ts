import type { Immunities } from '@shared/effects/immunities'

const SILVER =
  /\bsilver(?:ed)?(?: weapons?)?(?:,| or| and) (?:\+\d|magic)|(?:\+\d|magic\w*|better)(?: weapons?)? (?:or|and) silver/i
const PLUS =
  /\+([1-5]) (?:(?:magic\w* )?(?:weapons? )?or (?:better|greater|higher)|(?:magic\w* )?weapons? (?:needed |required )?to hit)|(?:only (?:be )?(?:\w+ )?by|needs?|requires?) (?:an? )?\+([1-5])/i
const MAGIC =
  /\b(?:(?:hit|harmed|hurt|damaged|struck|affected) only by|only (?:be )?(?:hit|harmed|hurt|damaged|struck|affected) by) magic|\bmagic\w* weapons? (?:needed |required )?to hit|\bimmune to (?:normal|non-?magical|mundane) weapons/i

/** "+2 or better weapon to hit", "hit only by silver or +1 weapons", "harmed only by magic". */
export function weaponsNeeded(defences: string): Pick<Immunities, 'weaponPlus' | 'silver'> {
  const silver = SILVER.test(defences)
  const [, plus, other] = PLUS.exec(defences) ?? []
  return {
    weaponPlus: Number(plus ?? other ?? (silver || MAGIC.test(defences))),
    silver: silver ? 'full' : 'none'
  }
}
