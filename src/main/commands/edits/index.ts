import { z, ZodError } from 'zod'
import { same } from '@shared/alike'
import { Drift, withChanges } from '@shared/edits/changes'
import { type Edit, type EditOutcome, type editsCommands, MOST_EDITS_AT_ONCE } from '@shared/edits/commands'
import { Refusal } from '@shared/errors'
import { describeInvalid } from '@shared/validation'
import { single } from '../../store/collection'
import { followingTheClock } from '../clock/following'
import type { Context, Handlers } from '../context'
import { editedRecords } from './records'

/** Kept in the file, since a page that closed before its reply came sends its edits again on another day. */
const latestEdits = single(
  'latest edits',
  z.object({
    made: z
      .array(z.tuple([z.string(), z.enum(['saved', 'merged'])]))
      .max(2 * MOST_EDITS_AT_ONCE + 1)
      .default([])
  })
)

function make(context: Context, edit: Edit): EditOutcome {
  const { campaign } = context
  const { made } = campaign.preference(latestEdits)
  const earlier = made.find(([id]) => id === edit.id)
  if (earlier) return { is: earlier[1] }

  const record = editedRecords[edit.kind](context, edit.record)
  if (!record) return { is: 'gone' }
  const before: Record<string, unknown> = { ...record.fields }
  const { value: after, merged } = withChanges(before, edit)
  const unknown = Object.keys(after).find((field) => !Object.hasOwn(before, field))
  if (unknown !== undefined) throw new Refusal('invalid', `That ${edit.kind} has no “${unknown}”.`)
  const changed = Object.keys(before).filter((field) => !same(before[field], after[field]))

  const is = merged ? 'merged' : 'saved'
  campaign.act(() => {
    if (edit.run) campaign.joinRun(`${edit.kind} ${edit.record} ${edit.run}`)
    if (changed.length > 0)
      followingTheClock(context, () =>
        record.save(Object.fromEntries(changed.map((field) => [field, after[field] ?? null])))
      )
    campaign.prefer(latestEdits, { made: [...made.slice(-2 * MOST_EDITS_AT_ONCE), [edit.id, is]] })
  })
  return { is }
}

function outcomeOf(context: Context, edit: Edit): EditOutcome {
  if (context.keeper.campaign?.path !== edit.campaign) return { is: 'elsewhere' }
  try {
    return make(context, edit)
  } catch (error) {
    if (error instanceof Drift)
      return error.how === 'gone' ? { is: 'gone' } : { is: 'moved', stored: error.stored }
    if (error instanceof ZodError) return { is: 'refused', message: describeInvalid(error).message }
    if (error instanceof Refusal) return { is: 'refused', message: error.message }
    throw error
  }
}

export const editsHandlers: Handlers<typeof editsCommands> = {
  'edit.save'(context, { edits }) {
    // Each save of a run starts from the one before, so it cannot be made without it.
    const failed = new Map<string | undefined, EditOutcome>()
    return edits.map((edit) => {
      const outcome = failed.get(edit.run) ?? outcomeOf(context, edit)
      if (edit.run && outcome.is !== 'saved' && outcome.is !== 'merged') failed.set(edit.run, outcome)
      return outcome
    })
  }
}
