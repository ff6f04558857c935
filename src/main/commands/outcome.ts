import { type ErrorData, Refusal } from '@shared/errors'

/** What a worker thread answers. A thrown refusal would lose its code on the way. */
export type Outcome = { result: unknown } | { refusal: ErrorData }

export function outcomeOf(work: () => unknown): Outcome {
  try {
    return { result: work() }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { refusal: { code: error.code, message: error.message, field: error.field } }
  }
}

export function resultOf(outcome: Outcome): unknown {
  if ('result' in outcome) return outcome.result
  throw new Refusal(outcome.refusal.code, outcome.refusal.message, outcome.refusal.field)
}
