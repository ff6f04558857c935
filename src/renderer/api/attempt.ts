import type { CommandName, OutputOf } from '@shared/commands'
import { Refusal } from '@shared/errors'
import { useToasts } from '../ui/toasts'
import { type Arguments, call, messageOf } from './client'

/** Shows a failure as a toast, and then answers undefined. */
export async function reporting<Value>(work: Promise<Value>): Promise<Value | undefined> {
  try {
    return await work
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'cancelled')) useToasts().fail(messageOf(error))
    return undefined
  }
}

/** `call`, for a command whose refusal has no better place than a toast. */
export function attempt<Name extends CommandName>(
  name: Name,
  ...input: Arguments<Name>
): Promise<OutputOf<Name> | undefined> {
  return reporting(call(name, ...input))
}
