import { folded } from '@shared/words'

/** The page with that name, or else all that have a word which begins so. A search also finds pages by their text. */
export function pagesMeant<Page extends { name: string }>(typed: string, found: readonly Page[]): Page[] {
  const wanted = folded(typed)
  if (!wanted) return []
  const exact = found.find(({ name }) => folded(name) === wanted)
  return exact ? [exact] : found.filter(({ name }) => ` ${folded(name)}`.includes(` ${wanted}`))
}
