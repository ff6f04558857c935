import { z } from 'zod'
import { type Handout, type PlayerView, type Shown, shownSchema } from './playerView'
import { change, noInput, query } from '../commandSpec'

export const playerCommands = {
  /** Gives an address where the page must open the window itself. */
  'windows.openPlayerScreen': query<{ url: string } | null>()(noInput),
  'player.view': query<PlayerView>('player')(noInput),
  'player.handout': query<Handout | null>('player')(noInput),
  /** Null puts it away. */
  'player.show': change()(z.object({ shown: shownSchema.nullable() })),
  'player.shown': query<Shown | null>()(noInput)
}
