import type { Author } from './author'
import { brunborg } from './brunborg'
import { grenier } from './grenier'
import { hawke } from './hawke'

/** Steps run in this order. Brunborg builds on Grenier's numbers, and Hawke reads the blow last. */
export const authors: readonly Author[] = [grenier, brunborg, hawke]
