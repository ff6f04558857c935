import { ref, watch } from 'vue'
import type { CommandName, OutputOf } from '@shared/commands'
import { useToasts } from '../ui/toasts'
import { type Arguments, call, messageOf, wasCancelled } from './client'

const failures = ref(0)

/** For a field, which must stop showing a value that a toast has just refused. */
export function onReportedFailure(listener: () => void): void {
  watch(failures, listener)
}

/** Shows a failure as a toast, and then answers undefined. */
export async function reporting<Value>(work: Promise<Value>): Promise<Value | undefined> {
  try {
    return await work
  } catch (error) {
    if (wasCancelled(error)) return undefined
    useToasts().fail(messageOf(error))
    failures.value++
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
