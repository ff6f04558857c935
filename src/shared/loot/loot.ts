import { z } from 'zod'
import { answersSchema } from '../dice/questions'
import { MAX_AWARD, type Recipient, SHARES } from '../advancement/advancement'
import { idSchema } from '../game/basics'
import { addCoins, type Coins, COPPERS, worthOf } from '../treasure/coins'
import { holderIdSchema } from '../treasure/holders'
import { MOST_HOARDED, MOST_OF_A_THING } from '../treasure/things'

export const MOST_SHARES = 100

/** Where treasure waits to be found: a fight, a page, or a hoard on its own. */
export interface Site {
  id: number
  kind: 'fight' | 'page' | 'hoard'
  name: string
}

export interface HoardView {
  id: number
  name: string
  liesAt: Site | null
  coins: Coins
  /** Without what is inside them. Only a gem's value is given. */
  things: { id: string; name: string; count: number; value: number | null; looksLike: string | null }[]
}

/** One treasure letter of one kind of foe. */
export interface FoeLetter {
  key: string
  letter: string
  foe: string
  /** Each creature has it. Otherwise it is the treasure of their lair. */
  carried: boolean
  /** How many are still to be made. */
  rolls: number
  chart: { key: string; name: string } | null
}

/** A lair is not taken for granted where its creatures have pockets too. */
export const isExpected = ({ carried, foe }: FoeLetter, all: readonly FoeLetter[]) =>
  carried || !all.some((other) => other.foe === foe && other.carried)

export interface SiteView {
  site: Site
  hoards: HoardView[]
  letters: FoeLetter[]
  /** Stat blocks whose treasure has words besides letters, as they are written. */
  unread: string[]
}

/** A stack that may be taken. */
export interface Spoil {
  key: string
  name: string
  looksLike: string | null
  count: number
  /** The foe that had it. Null for what lies in a hoard. */
  foe: string | null
  /** It may be taken in hand, or put on. */
  arms: 'weapon' | 'armour' | 'shield' | null
  /** In copper pieces, the gems that one of it is or holds. */
  gems: number
}

export interface Spoils {
  site: Site
  /** Changes with anything that is on offer, so that nothing is taken twice. */
  seen: string
  coins: Coins
  /** Those of fallen foes who have a sheet. */
  purses: { id: number; name: string; coins: Coins }[]
  things: Spoil[]
  people: (Recipient & { lootShare: number })[]
  /** Everyone who may be handed a thing. */
  takers: { id: number; name: string }[]
  /** What its foes are still worth. Null where there were none, or that award has been made. */
  xpDue: number | null
  /** 0 unless the campaign gives XP for gold. */
  xpForEachGp: number
}

export const divisionSchema = z.object({
  id: idSchema,
  seen: z.string().max(100),
  shares: z
    .array(
      z.object({
        id: holderIdSchema,
        loot: z.number().min(0).max(MOST_SHARES).default(1),
        xp: z.enum(SHARES).default('full')
      })
    )
    .max(500),
  makeChange: z.boolean().default(false),
  purses: z.array(idSchema).max(200).default([]),
  /** Whatever is not named here is left behind. */
  given: z
    .array(
      z.object({
        key: z.string().max(1000),
        to: holderIdSchema,
        count: z.int().min(1).max(MOST_OF_A_THING),
        wield: z.boolean().default(false)
      })
    )
    .max(4 * MOST_HOARDED)
    .default([]),
  /** In place of what the foes are worth. */
  xp: z.int().min(0).max(MAX_AWARD).nullable().default(null),
  primeBonus: z.boolean().default(true),
  /** For the DM's own rules about an award. */
  answers: answersSchema.optional()
})
export type Division = z.infer<typeof divisionSchema>

/** The coins that a division shares out, and the experience that it awards. */
export function takings(
  spoils: Spoils,
  { purses, given, xp }: Pick<Division, 'purses' | 'given' | 'xp'>
): { coins: Coins; foesXp: number; goldXp: number } {
  const emptied = spoils.purses.filter(({ id }) => purses.includes(id))
  const coins = addCoins(spoils.coins, ...emptied.map((purse) => purse.coins))
  const gemsIn = new Map(spoils.things.map(({ key, gems }) => [key, gems]))
  const worth = given.reduce((sum, { key, count }) => sum + count * (gemsIn.get(key) ?? 0), worthOf(coins))
  const foesXp = spoils.xpDue === null ? 0 : (xp ?? spoils.xpDue)
  const goldXp = Math.floor((worth * spoils.xpForEachGp) / COPPERS.gp)
  return { coins, foesXp, goldXp: Math.max(0, Math.min(goldXp, MAX_AWARD - foesXp)) }
}
