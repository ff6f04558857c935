import { z } from 'zod'
import { action, noInput, query } from '../commandSpec'
import type { Fight } from '../fight/fights'
import type { Answers } from '../dice/questions'
import { idSchema } from '../game/basics'
import { LONGEST_TARGET } from '../prose/links'
import type { PageView } from '../world/commands'
import { type Trap, trapSchema } from './traps'

export interface Way {
  /** Null while its page is not written. */
  pageId: number | null
  title: string
  target: string
  /** The link's own words, where they are not the title: "the north door". */
  label: string
  visited: boolean
  /** A plain note, which nothing yet shows to be a place. */
  note: boolean
  /** Only a secret passage of the text links to it. */
  secret: boolean
}

export interface PartysPlace {
  page: PageView | null
  /** The players' history and the recap give its title. */
  named: boolean
  /** The places that it lies within, outermost first. */
  within: string[]
  ways: Way[]
  /** The living, front first. */
  marching: number[]
  back: { pageId: number; title: string } | null
}

export interface Arrival {
  pageId: number | null
  /** The turn that it was to take is left for the DM to review, with any dice already rolled for it. */
  turnWaits: boolean
  answers?: Answers
}

/** "1d6 [[Ghoul]]" */
export interface NamedCreature {
  key: string
  name: string
  number: string
  /** A fight at the page has ended with none of its kind standing. */
  beaten: boolean
}

export interface RoomContents {
  fights: (Pick<Fight, 'id' | 'name' | 'status'> & { foes: string })[]
  creatures: NamedCreature[]
  traps: (Trap & { effectWords: string[] })[]
}

const pageId = idSchema
const takesTurn = z.boolean().default(false)
const { id, pageId: _, ...trapFields } = trapSchema.shape

export const roomsCommands = {
  'rooms.here': query<PartysPlace>()(noInput),
  'rooms.contents': query<RoomContents>()(z.object({ pageId })),

  /** Null takes the party away from any page. */
  'rooms.go': action<Arrival>()(z.object({ pageId: pageId.nullable(), takesTurn })),
  /** Writes the page that a link names, beside the party's, and goes there. */
  'rooms.goToNew': action<Arrival>()(z.object({ target: z.string().max(LONGEST_TARGET), takesTurn })),
  /** Rolls an encounter with the creatures that the text of the party's place names, less the beaten while any are left, or `only` one kind, by its position. */
  'rooms.meet': action()(z.object({ only: z.int().min(0).nullable().default(null) })),
  /** With the creatures that its text names. */
  'rooms.prepareFight': action<number>()(z.object({ pageId })),
  /** Puts it on the fight screen. One that has not begun takes the party as it now is. */
  'rooms.startFight': action()(z.object({ fightId: idSchema })),

  'traps.add': action<number>()(z.object({ ...trapFields, pageId, name: trapFields.name.default('Trap') })),
  'traps.save': action()(trapSchema),
  'traps.mark': action()(z.object({ id, state: trapFields.state })),
  'traps.remove': action()(z.object({ id }))
}
