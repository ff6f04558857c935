import type { Side } from '@shared/basics'

export interface Joining {
  fightId: number
  side: Side
  hidden: boolean
}
