import { type Effect, effectsSchema } from '@shared/effects/effects'
import type { Span, Suggestion } from '@shared/effects/suggestions'
import { type ChartFinder, namedRolls } from '../charts/namedCharts'
import { effectsInClauses, type Sentence } from './clauses'
import type { Draft } from './phrases'
import { namedSufferer, type Who } from './sufferers'
import { CARRYING_ON, firstTerm, type Term } from './terms'
import { GAME_WORDS } from './vocabulary'
import { Wording } from './wording'

const LONGEST = 1000
const SENTENCE_ENDS = /[;!?\n]|\.(?!\d)/g

const otherBranch = ({ branch }: Term) => (branch === 'passed' ? 'failed' : 'passed')

/** Reads one row, a sentence at a time. */
class RowReader {
  /** The last test, which "otherwise" or "on a failure" goes on with. */
  private last: { term: Term; draft: Draft; who: Who } | null = null

  constructor(private readonly wording: Wording) {}

  sentence(sentence: Sentence): Draft[] {
    const { wording, last } = this
    const opening = sentence.start + wording.rest(sentence).search(/[a-z\d]|$/)
    for (const [pattern, meant] of last ? CARRYING_ON : []) {
      const [words] = wording.find(pattern, sentence)
      if (!last || words?.start !== opening || firstTerm(wording, sentence)?.start === opening) continue
      const branch = meant ?? otherBranch(last.term)
      wording.take(words)
      if ([last.draft[branch]].flat().length) wording.doubt(words)
      last.draft[branch] = this.within(sentence, { start: words.end, end: sentence.end }, last.who)
      this.last = last
      return []
    }
    this.checkLast()
    const drafts = this.within(sentence, sentence, sentence.usual)
    // "If no helm, the skull is crushed. The target dies." may be one thought or two.
    if (last && drafts.some(({ kind }) => kind === 'death')) wording.doubt(sentence)
    return drafts
  }

  /** A test that nothing hangs on has not been understood. */
  checkLast(): void {
    const { term, draft } = this.last ?? {}
    if (term && ![draft?.passed, draft?.failed].flat().some(Boolean)) this.wording.doubt(term)
    this.last = null
  }

  private within(sentence: Sentence, span: Span, otherwise: Who): Draft[] {
    const { wording } = this
    const term = firstTerm(wording, span)
    if (!term || this.isPartOfPhrase(term)) return effectsInClauses(sentence, span, otherwise)
    wording.take(term)
    const before = { start: span.start, end: term.start }
    const instead = this.takeInstead(term, { start: term.end, end: span.end })
    const after = { start: term.end, end: instead?.start ?? span.end }
    const lastClause =
      wording.split(/[,:(]/g, before).findLast((clause) => /\S/.test(wording.rest(clause))) ?? before
    const opensClause = /(?:^|[,:(]|\b(?:and|but))\s*$/.test(wording.text.slice(before.start, before.end))
    const follows = /[a-z\d]/.test(wording.text.slice(after.start, after.end))
    const backwards = term.governs === 'before' || (term.governs === 'either' && !(opensClause && follows))
    const own = backwards ? { ...lastClause, end: before.end } : after
    const who = this.sufferer(sentence, term, own) ?? otherwise

    const first = effectsInClauses(sentence, backwards ? { ...before, end: own.start } : before, otherwise)
    const governed = this.within(sentence, own, who)
    const spared = !governed.length && /\bno effect\b/.test(wording.text.slice(own.start, own.end))
    // "Stunned 1 round (no effect if helmed)" takes back what came before it.
    const other = instead
      ? this.within(sentence, { start: instead.end, end: span.end }, who)
      : spared
        ? first.splice(0)
        : []
    const draft: Draft = { ...term.test, who, [term.branch]: governed, [otherBranch(term)]: other }
    // With "X and Y unless…" or "a chance of X, Y", the term may be meant for both or for one.
    const twofold =
      governed.length > 1 &&
      (backwards ? /\band\b/ : term.governs === 'after' ? /~\W*,\W*~/ : /$^/).test(wording.rest(own))
    if (twofold || (!governed.length && !spared && term.governs !== 'nothing'))
      wording.doubt(
        governed.length ? term : { start: Math.min(term.start, own.start), end: Math.max(term.end, own.end) }
      )
    this.last = { term, draft, who }
    return [...first, draft, ...(backwards ? effectsInClauses(sentence, after, otherwise) : [])]
  }

  /** The words, if any, after which a sentence tells of the other way that its term may go. */
  private takeInstead(term: Term, within: Span): Span | undefined {
    const [words] = CARRYING_ON.filter(
      ([, branch]) => (branch ?? otherBranch(term)) === otherBranch(term) && term.governs !== 'nothing'
    )
      .flatMap(([pattern]) => this.wording.find(pattern, within))
      .sort((a, b) => a.start - b.start)
    if (words) this.wording.take(words)
    return words
  }

  /** A weapon's own save is one effect. */
  private isPartOfPhrase({ start }: Term): boolean {
    return (
      /\b(?:weapon|sword|axe|blade|mace|spear) (?:is )?(?:breaks|broken|shatters|destroyed) $/.test(
        this.wording.text.slice(0, start)
      ) && this.wording.text.startsWith('unless it saves', start)
    )
  }

  private sufferer(sentence: Sentence, term: Term, governed: Span): Who | null {
    const { wording } = this
    const atEnd = (span: Span) => namedSufferer(wording, sentence, { start: span.end, end: span.end })
    return atEnd(term) ?? (term.test.kind === 'chance' ? atEnd(governed) : null)
  }
}

/**
 * What a row's words call for, if every clause that sounds like a rule is understood. Otherwise nothing,
 * and the words that were not. `usual` is who suffers on this chart.
 */
export function suggestEffects(text: string, usual: Who, find?: ChartFinder): Suggestion {
  if (text.length > LONGEST) return { effects: [], unread: [] }
  const wording = new Wording(text)
  const rolls = find ? namedRolls(text, find) : []
  for (const roll of rolls) wording.take(roll)
  const reader = new RowReader(wording)
  const drafts: Draft[] = []
  for (const span of wording.split(SENTENCE_ENDS, { start: 0, end: text.length }))
    if (/[\p{L}\d]/u.test(text.slice(span.start, span.end)))
      drafts.push(...reader.sentence({ ...span, wording, usual, rolls, earlier: drafts }))
  reader.checkLast()

  const unread = wording.doubts()
  // A row of story or of treasure has numbers too, and nothing to be sorry about.
  if (unread.length)
    return { effects: [], unread: drafts.length || GAME_WORDS.test(wording.text) ? unread : [] }
  const once = [
    ...new Map(
      drafts.map((draft, at) => [draft.kind === 'death' ? `death ${String(draft.who)}` : at, draft])
    ).values()
  ]
  const effects: Effect[] | undefined = effectsSchema.safeParse(JSON.parse(JSON.stringify(once))).data
  return effects ? { effects, unread } : { effects: [], unread: [{ start: 0, end: text.length }] }
}
