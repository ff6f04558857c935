import type { ZodError } from 'zod'
import { capitalised, grouped } from './words'

type Issue = ZodError['issues'][number]

function fault(issue: Issue): string {
  const unit =
    'origin' in issue ? ({ string: ' characters', array: ' items' }[String(issue.origin)] ?? '') : ''
  if (issue.code === 'too_big') return `must be at most ${grouped(Number(issue.maximum))}${unit}`
  if (issue.code === 'too_small') return unit ? 'is needed' : `must be at least ${issue.minimum}`
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`
  if (issue.code === 'invalid_type') {
    if (/received (undefined|null)/.test(issue.message)) return 'is needed'
    const expected: string = issue.expected
    return `must be ${{ int: 'a whole number', string: 'text', array: 'a list', object: 'an object' }[expected] ?? `a ${expected}`}`
  }
  return `is not valid. ${issue.message}`
}

/** The first thing wrong with an input, in a sentence that names the field. */
export function describeInvalid(error: ZodError): { message: string; field?: string } {
  const [issue] = error.issues
  if (!issue) return { message: 'The input is not valid.' }
  const last = issue.path.findLast((step) => typeof step === 'string') ?? 'the input'
  const name = capitalised(last.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
  return { message: `${name} ${fault(issue)}.`, field: issue.path.join('.') || undefined }
}
