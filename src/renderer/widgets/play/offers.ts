import type { Asked } from '@shared/dice/questions'
import { capitalised } from '@shared/words'

/** The choices that the DM's own rules have put so far. */
export function offersIn(asked: readonly Asked[]) {
  return asked.flatMap(({ question, answer }) => {
    if (question.kind !== 'choice' || !question.houseRule) return []
    const { key, label, options, preset, upTo, houseRule } = question
    const { name: rule, sort, whose } = houseRule
    const chosen = answer.choice ?? preset
    const words = whose ? `${whose}: ${label}` : capitalised(label)
    const yesOrNo = options.map((option) => option.label).join() === 'No,Yes'
    return { key, words, rule, sort, options, upTo, chosen, changed: chosen !== preset, yesOrNo }
  })
}

/** What one press of its key makes of it. */
export function nextOption({ options, chosen }: ReturnType<typeof offersIn>[number]): number {
  return options[(options.findIndex(({ value }) => value === chosen) + 1) % options.length]?.value ?? chosen
}

/** No action has these for anything else. */
const KEYS = ['V', 'Z', 'J']

const isPut = ({ sort }: { sort: string }) => sort !== 'onRequest'

/**
 * While a die is awaited the line has the latest offers, which led to it. Once that has moved it on, it stays with the
 * latest, or the last die would give each key back to an earlier question.
 */
export function followsLatest(did: boolean, offers: ReturnType<typeof offersIn>, awaited: boolean): boolean {
  return offers.filter(isPut).length > KEYS.length && (did || awaited)
}

/**
 * Those on the line, with their keys. With `latest` they are the last three and not the first.
 * An offer keeps its key when earlier ones make way.
 */
export function offersShown(
  offers: ReturnType<typeof offersIn>,
  { everything = false, latest = false } = {}
) {
  const put = offers.filter(isPut)
  const from = latest ? Math.max(0, put.length - KEYS.length) : 0
  const unasked = put.slice(from, from + KEYS.length)
  const stays = (offer: (typeof offers)[number]) => offer.changed && !put.slice(0, from).includes(offer)
  const rest = offers.filter((offer) => !unasked.includes(offer) && (everything || stays(offer)))
  const keys = KEYS.map((_, at) => KEYS[(from + at) % KEYS.length])
  return [...unasked, ...rest].map((offer) => ({
    ...offer,
    press: offer.upTo === undefined ? keys.shift() : undefined
  }))
}
