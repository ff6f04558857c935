import type { Author } from '../../author'
import type { OwnRules } from '../compile'

export type Steps = Pick<Author, 'sheet' | 'growth' | 'round' | 'throws' | 'magic' | 'life' | 'show'>

/** Plugs some moments into the engine. It gives only the steps that a rule waits for, so the rest cost nothing. */
export type Moments = (own: OwnRules) => Steps
