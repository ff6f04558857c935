import type { Author } from '../author'
import { blow } from './blow'
import { tables } from './referenceTables'
import { switches } from './switches'

export const hawke: Author = {
  id: 'hawke',
  name: 'Hawke',
  credit: 'After the hit location system by Hawke (2014).',
  switches,
  blow,
  tables
}
