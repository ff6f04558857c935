import { ZodError } from 'zod'
import { commands } from '@shared/commands'
import type { CommandSpec } from '@shared/commandSpec'
import { type ErrorData, Refusal } from '@shared/errors'
import {
  type Answer,
  isStale,
  MAX_REQUEST_CHARS,
  type Reply,
  type Request,
  requestSchema,
  type Role,
  type Shown
} from '@shared/protocol'
import { describeInvalid } from '@shared/validation'
import type { Campaign } from '../store/campaign'
import { codeOf, diskRefusal } from '../store/failures'
import { present } from '../store/kinds'
import { keepRecentName } from '../store/recentCampaigns'
import { followingTheClock } from './clock/following'
import type { Context } from './context'
import { handlers } from './index'

const REMEMBERED_REPLIES = 200
const specs = new Map<string, CommandSpec>(Object.entries(commands))
type Handler = (context: Context, input: unknown) => unknown

function errorData(error: unknown): ErrorData {
  const saving = /^(SQLITE_|ENOSPC$)/.test(codeOf(error))
  const refusal = saving ? diskRefusal(error, 'That was not saved', 'Everything before it is safe.') : error
  if (refusal instanceof Refusal)
    return { code: refusal.code, message: refusal.message, field: refusal.field }
  if (error instanceof ZodError) return { code: 'invalid', ...describeInvalid(error) }
  const cause = error instanceof Error ? error.message : String(error)
  return { code: 'internal', message: `Critbook failed and changed nothing: ${cause}` }
}

function parseRequest(text: string): Request {
  if (text.length > MAX_REQUEST_CHARS)
    throw new Refusal('too-large', 'That is too large: the limit is 10 MB.')
  try {
    return requestSchema.parse(JSON.parse(text))
  } catch {
    throw new Refusal('invalid', 'A request is JSON with an id, a revision, a command and its input.')
  }
}

/** The one door into the backend, whichever host a request came through. */
export class Dispatcher {
  /** Starts from the clock, so that a revision seen before a restart is never current after it. */
  private revision: number
  /** The campaign that was open at that revision. */
  private revised: Campaign | null = null
  private readonly replies = new Map<string, Promise<Reply>>()

  constructor(
    private readonly context: Context,
    private readonly onFault: (error: unknown) => void
  ) {
    this.revision = context.now().getTime()
    context.keeper.warn = (message) => context.notify({ kind: 'warning', message })
  }

  async dispatch(text: string, role: Role): Promise<Reply> {
    try {
      const request = parseRequest(text)
      const spec = specs.get(request.command)
      if (!spec) throw new Refusal('unknown-command', `There is no command “${request.command}”.`)
      if (role !== 'dm' && spec.openTo !== role) {
        throw new Refusal('forbidden', `“${request.command}” is only for the DM’s window.`)
      }
      const reply = await (spec.kind === 'query' ? this.run(request, spec) : this.once(request, spec))
      if (role === 'dm' || !reply.ok) return reply
      return { ok: true, value: reply.value, revision: reply.revision }
    } catch (error) {
      return this.failure(error)
    } finally {
      if (role === 'dm') this.context.keeper.backups?.shown()
    }
  }

  /** Tells every window that what it shows may be out of date. */
  changed(what: { changed?: string[]; by?: string } = {}): void {
    this.revised = this.context.keeper.campaign
    this.context.notify({ kind: 'changed', revision: ++this.revision, ...what })
  }

  private once(request: Request, spec: CommandSpec): Promise<Reply> {
    const reply = this.replies.get(request.id) ?? this.run(request, spec)
    this.replies.set(request.id, reply)
    for (const id of this.replies.keys()) {
      if (this.replies.size <= REMEMBERED_REPLIES) break
      this.replies.delete(id)
    }
    return reply
  }

  private async run(request: Request, spec: CommandSpec): Promise<Reply> {
    const { keeper } = this.context
    const input = spec.input.parse(request.input ?? {})
    while (keeper.busy && request.command !== 'job.cancel') await keeper.busy
    // A write that waited out a restore was meant for the file before it.
    if (keeper.campaign !== this.revised && !keeper.busy) this.changed()
    const writes = spec.kind !== 'query'
    if (writes && !spec.checksItself && request.revision !== null && request.revision !== this.revision) {
      throw new Refusal(
        'stale',
        'The campaign changed in another window, so that was not applied. Look again.'
      )
    }
    const { problem } = keeper
    try {
      keeper.check()
      if (keeper.problem !== problem) await keeper.busy
      const { campaign } = keeper
      // What is left over from a write that was rolled back.
      if (writes) campaign?.watch.takeChanges()
      const { value: result, reads } = this.perform(request.command, spec, input)
      // Only a promise is awaited, so that nothing comes between a write's revision check and the new revision.
      const value: unknown = (result instanceof Promise ? await result : result) ?? null
      if (!writes) {
        if (keeper.problem !== problem) this.changed()
        return { ok: true, value, reads, revision: this.revision }
      }
      const known = !(result instanceof Promise) && campaign === keeper.campaign && keeper.problem === problem
      const parts = known ? campaign?.watch.takeChanges() : undefined
      // A change to no part of the campaign was to something else, such as its backups.
      const changed = spec.kind === 'action' || parts?.length ? parts : undefined
      this.changed({ changed, by: request.id })
      // Here and not where it is renamed, since Undo and Redo change the name too.
      if (known && campaign && isStale([present.kind], changed))
        keepRecentName(this.context.dataDir, campaign)
      const fresh =
        changed &&
        request.showing?.map((shown) => (isStale(shown.reads, changed) ? this.answer(shown) : null))
      return { ok: true, value, changed, fresh, revision: this.revision }
    } catch (error) {
      const explained = keeper.explain(error)
      if (keeper.problem !== problem) this.changed()
      throw explained
    } finally {
      if (writes) keeper.written()
    }
  }

  private perform(command: string, spec: CommandSpec, input: unknown): Answer {
    const work = () => (handlers[command as keyof typeof handlers] as Handler)(this.context, input)
    if (spec.kind === 'action') {
      const { campaign } = this.context
      return { value: campaign.act(() => followingTheClock(this.context, work)) }
    }
    const { value, parts } = this.context.keeper.campaign?.watch.readBy(work) ?? { value: work(), parts: [] }
    // What a promise goes on to read cannot be told.
    return { value, reads: parts.length > 0 && !(value instanceof Promise) ? parts : undefined }
  }

  /** The write is saved by now, so a query that fails is left for the window to ask again, and to be told why. */
  private answer({ command, input }: Shown): Answer | null {
    const spec = specs.get(command)
    if (spec?.kind !== 'query') return null
    try {
      const { value, reads } = this.perform(command, spec, spec.input.parse(input ?? {}))
      if (value instanceof Promise) value.catch(() => {})
      return reads ? { value: value ?? null, reads } : null
    } catch {
      return null
    }
  }

  private failure(error: unknown): Reply {
    const data = errorData(error)
    if (data.code === 'internal') this.onFault(error)
    return { ok: false, error: data, revision: this.revision }
  }
}
