import { z } from 'zod'
import { idSchema } from '../basics'
import { type BestiaryEntry, statBlockSchema } from '../monsters'
import { action, noInput, query } from './define'

export const bestiaryCommands = {
  /** Built-in creatures and the campaign's own, by name. */
  'bestiary.list': query<BestiaryEntry[]>()(noInput),
  /** Without an id it adds a monster. */
  'bestiary.save': action<BestiaryEntry>()(z.object({ id: idSchema.optional(), statBlock: statBlockSchema })),
  'bestiary.remove': action()(z.object({ id: idSchema }))
}
