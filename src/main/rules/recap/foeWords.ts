import { grouped, listed, withArticle } from '@shared/words'
import type { Foe } from './story'

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ')
export const inWords = (count: number): string => NUMBERS[count] ?? grouped(count)

const PLURALS: [RegExp, string][] = [
  [/^man-at-/, 'men-at-'],
  [/(?<!hu|sha)man$/, 'men'],
  [/(?<=el|ol|ar|ie)f$/, 'ves'],
  [/(?<=kni)fe$/, 'ves'],
  [/(?<=[^aeiou])y$/, 'ies'],
  [/(?<=folk|fish|sheep|deer|drow|men|dead)$/, ''],
  [/(?<=s|x|z|ch|sh)$/, 'es']
]

export function plural(noun: string): string {
  const [ending, instead] = PLURALS.find(([one]) => one.test(noun)) ?? [/$/, 's']
  return noun.replace(ending, instead)
}

/** "Giant, hill" is a hill giant. */
const nounOf = (sort: string) =>
  sort
    .replace(/ *\(.*\)/, '')
    .split(', ')
    .reverse()
    .join(' ')
    .toLowerCase()

const hasFellows = (foe: Foe, all: readonly Foe[]) =>
  all.some(({ id, sort }) => id !== foe.id && sort === foe.sort)
const bySort = (foes: readonly Foe[]) => [...Map.groupBy(foes, ({ id, sort }) => sort ?? id).values()]

/** As they are first met: "Grishnak, an ogre and two wolves". */
export function foesWords(foes: readonly Foe[]): string {
  return listed(
    bySort(foes).map(({ 0: first, length }) => {
      if (!first?.sort) return first?.name ?? ''
      return length > 1 ? `${inWords(length)} ${plural(nounOf(first.sort))}` : withArticle(nounOf(first.sort))
    })
  )
}

/** Some of those already met: "the ogre", "one of the wolves", "two of the goblins", "the bandits". */
export function someOf(some: readonly Foe[], all: readonly Foe[]): string {
  return listed(
    bySort(some).map(({ 0: first, length }) => {
      if (!first?.sort) return first?.name ?? ''
      const [noun, { length: met }] = [nounOf(first.sort), all.filter(({ sort }) => sort === first.sort)]
      if (length === met) return `the ${met > 1 ? plural(noun) : noun}`
      return `${inWords(length)} of the ${plural(noun)}`
    })
  )
}

/** One of them, in fewer words: "a wolf", or "the ogre" if it had no fellows. */
export const oneOf = (foe: Foe, all: readonly Foe[]): string =>
  hasFellows(foe, all) ? foesWords([foe]) : someOf([foe], all)

/** "the last wolf", or only "the ogre" if it had no fellows. */
export function lastOf(foe: Foe, all: readonly Foe[]): string {
  return foe.sort && hasFellows(foe, all) ? `the last ${nounOf(foe.sort)}` : someOf([foe], all)
}
