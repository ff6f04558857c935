import { z } from 'zod'
import { action, noInput, query } from '../commandSpec'
import { MAX_SESSION_NUMBER } from '../history/gameSessions'
import type { PageFields } from '../world/commands'
import { recapTextSchema, runSchema } from './recap'

export interface RecapView {
  /** Null until it is kept. */
  id: number | null
  text: string
  /** Drafting it again would change it. */
  differs: boolean
  /** Markdown: what the players get of it. */
  forPlayers: string
}

export interface Plans {
  /** The latest game session, which may be in play. */
  latest: { number: number; inPlay: boolean; page: PageFields | null } | null
  next: PageFields | null
  /** Markdown: the tasks that the next game session will inherit as it starts. */
  carried: string
}

export const recapCommands = {
  /** The latest first. `usualId` is the one most likely wanted. */
  'recap.sessions': query<{ sessions: { id: number; name: string }[]; usualId: number | null }>()(noInput),
  'recap.view': query<RecapView>()(runSchema),
  /** Keeps this text, or else the recap as it stands. Answers with its id. */
  'recap.keep': action<number>()(runSchema.extend({ text: recapTextSchema.optional() })),
  'recap.draftAgain': action()(runSchema),
  'recap.plans': query<Plans>()(noInput),
  /** For that game session, or the next. Answers with its page's id. */
  'recap.addPlan': action<number>()(
    z.object({ number: z.int().min(0).max(MAX_SESSION_NUMBER).nullable().default(null) })
  )
}
