import { z } from 'zod'
import { idSchema } from '../game/basics'
import type { MonsterPreview } from './imported'
import { type BestiaryEntry, type MonsterNumbers, statBlockSchema } from './monsters'
import type { MonsterSuggestions } from './suggestions'
import { type Encoding, readingChoicesSchema } from '../imports/fileReading'
import { action, jobId, query } from '../commandSpec'

export const bestiaryCommands = {
  'bestiary.get': query<BestiaryEntry | null>()(z.object({ key: z.string().max(200) })),
  /** Without an id it adds a monster. */
  'bestiary.save': action<BestiaryEntry>()(z.object({ id: idSchema.optional(), statBlock: statBlockSchema })),
  'bestiary.remove': action()(z.object({ id: idSchema })),
  'bestiary.numbers': query<MonsterNumbers>()(z.object({ statBlock: statBlockSchema })),
  'bestiary.suggestions': query<MonsterSuggestions>()(z.object({ statBlock: statBlockSchema })),
  'bestiary.fileText': query<{ text: string; encoding?: Encoding; warning: string | null }>()(
    readingChoicesSchema.extend({ job: jobId.default(''), base64: z.string() })
  ),
  'bestiary.preview': query<MonsterPreview>()(
    readingChoicesSchema.extend({ job: jobId.default(''), text: z.string() })
  ),
  'bestiary.import': action<BestiaryEntry[]>()(
    z.object({ statBlocks: z.array(statBlockSchema).min(1).max(10_000) })
  )
}
