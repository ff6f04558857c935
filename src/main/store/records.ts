import type { Database } from 'better-sqlite3'
import { Refusal } from '@shared/errors'
import type { Collection, Single, Stored } from './collection'

export interface Row {
  kind: string
  grouping: string
  body: string
}

/** A row before and after an action; null where it did not exist. */
export interface RowChange {
  id: number
  before: Row | null
  after: Row | null
}

/** Enough for everything in play, while reading years of old fights cannot fill memory. */
const MOST_CACHED = 4000

/** Records are shared from a cache, so altering one in place would slip past undo. */
function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen)
  }
  return value
}

/** The campaign's present state. The file is locked to this process, so what was read stays true. */
export class Records {
  private readonly cache = new Map<number, { row: Row; value: unknown }>()
  private readonly singles = new Map<string, { id: number | null; value: unknown }>()
  /** The ids in each kind or group that has been read, until a record is added, removed or regrouped. */
  private readonly members = new Map<string, number[]>()
  private changes: Map<number, RowChange> | null = null
  private readonly sql

  constructor(db: Database) {
    this.sql = {
      row: db.prepare<[number], Row>('SELECT kind, grouping, body FROM record WHERE id = ?'),
      ids: db.prepare<[string], number>('SELECT id FROM record WHERE kind = ? ORDER BY id').pluck(),
      group: db
        .prepare<[string, string, number, number], number>(
          'SELECT id FROM record WHERE kind = ? AND grouping = ? AND id < ? ORDER BY id DESC LIMIT ?'
        )
        .pluck(),
      holds: db.prepare(
        'SELECT 1 FROM record NOT INDEXED WHERE id > ? AND kind = ? AND body ->> ? = ? LIMIT 1'
      ),
      insert: db.prepare('INSERT INTO record (id, kind, grouping, body) VALUES (?, ?, ?, ?)'),
      update: db.prepare('UPDATE record SET body = ? WHERE id = ?'),
      regroup: db.prepare('UPDATE record SET grouping = ? WHERE id = ?'),
      remove: db.prepare('DELETE FROM record WHERE id = ?')
    }
  }

  all<Item extends Stored>(from: Collection<Item>): Item[] {
    return this.listed(from, from.kind, () => this.sql.ids.all(from.kind))
  }

  /** Oldest first. */
  within<Item extends Stored>(from: Collection<Item>, group: string | number): Item[] {
    const read = () => this.sql.group.all(from.kind, String(group), Number.MAX_SAFE_INTEGER, -1).reverse()
    return this.listed(from, `${from.kind}/${group}`, read)
  }

  /** One page of a group, newest first. */
  latest<Item extends Stored>(
    from: Collection<Item>,
    group: string | number,
    limit: number,
    beforeId = Number.MAX_SAFE_INTEGER
  ): Item[] {
    return this.sql.group.all(from.kind, String(group), beforeId, limit).map((id) => this.get(from, id))
  }

  /** Whether a record made after `afterId` holds this value at a JSON path. It stops at the first. */
  holds<Item extends Stored>(from: Collection<Item>, path: string, value: number, afterId: number): boolean {
    return this.sql.holds.get(afterId, from.kind, path, value) !== undefined
  }

  find<Item extends Stored>(from: Collection<Item>, id: number): Item | undefined {
    const known = this.cache.get(id)
    const row = known?.row ?? this.sql.row.get(id)
    if (row?.kind !== from.kind) return undefined
    if (known) return known.value as Item
    return this.keep(row, from.schema.parse({ ...JSON.parse(row.body), id }))
  }

  get<Item extends Stored>(from: Collection<Item>, id: number): Item {
    const item = this.find(from, id)
    if (!item) throw new Refusal('not-found', `That ${from.kind} is not in the campaign.`)
    return item
  }

  /** Fills in the schema's defaults, so a draft needs only what differs from them. */
  add<Item extends Stored>(to: Collection<Item>, draft: Partial<Omit<Item, 'id'>>): Item {
    const item = to.schema.parse({ ...draft, id: 1 })
    const row = rowOf(to, item)
    return this.keep(row, { ...item, id: this.put(null, null, row) })
  }

  save<Item extends Stored>(to: Collection<Item>, item: Item): void {
    if (this.get(to, item.id) === item) return
    const row = rowOf(to, to.schema.parse(item))
    this.put(item.id, this.rowAt(item.id), row)
    this.keep(row, item)
  }

  remove<Item extends Stored>(from: Collection<Item>, id: number): void {
    this.get(from, id)
    this.put(id, this.rowAt(id), null)
  }

  read<Value>(from: Single<Value>): Value {
    return this.single(from).value as Value
  }

  write<Value>(to: Single<Value>, values: Partial<Value>): void {
    const { id, value: before } = this.single(to)
    const value = frozen(to.schema.parse({ ...(before as Value), ...values }))
    const row = { kind: to.kind, grouping: '', body: JSON.stringify(value) }
    this.singles.set(to.kind, { id: this.put(id, id === null ? null : this.rowAt(id), row), value })
  }

  /** Runs `work` and lists the rows that it changed. Nothing may be written outside it. */
  track<Result>(work: () => Result): { result: Result; changes: RowChange[] } {
    const written = (this.changes = new Map<number, RowChange>())
    try {
      const result = work()
      return {
        result,
        changes: [...written.values()].filter(({ before, after }) => before?.body !== after?.body)
      }
    } finally {
      this.changes = null
    }
  }

  /** Writes changes that undo or redo has worked out. */
  protected restore(changes: readonly RowChange[]): void {
    for (const { id, before, after } of changes) {
      this.store(id, before, after)
      this.singles.delete((before ?? after)?.kind ?? '')
    }
  }

  /** After a rollback, the cache may hold what the file does not. */
  forget(): void {
    this.cache.clear()
    this.singles.clear()
    this.members.clear()
  }

  private listed<Item extends Stored>(from: Collection<Item>, key: string, read: () => number[]): Item[] {
    const ids = this.members.get(key) ?? read()
    this.members.set(key, ids)
    return ids.map((id) => this.get(from, id))
  }

  private keep<Item extends Stored>(row: Row, item: Item): Item {
    this.cache.set(item.id, { row, value: frozen(item) })
    for (const oldest of this.cache.keys()) {
      if (this.cache.size <= MOST_CACHED) break
      this.cache.delete(oldest)
    }
    return item
  }

  private single<Value>(from: Single<Value>): { id: number | null; value: unknown } {
    let known = this.singles.get(from.kind)
    if (!known) {
      const id = this.sql.ids.get(from.kind) ?? null
      const body = id === null ? undefined : this.rowAt(id)?.body
      known = { id, value: frozen(from.schema.parse(JSON.parse(body ?? '{}'))) }
      this.singles.set(from.kind, known)
    }
    return known
  }

  protected rowAt(id: number): Row | null {
    return this.cache.get(id)?.row ?? this.sql.row.get(id) ?? null
  }

  private put(knownId: number | null, before: Row | null, after: Row | null): number {
    if (!this.changes) throw new Error('Records may be written only within an action.')
    const id = this.store(knownId, before, after)
    this.changes.set(id, { id, before, ...this.changes.get(id), after })
    return id
  }

  private store(id: number | null, before: Row | null, after: Row | null): number {
    if (before?.grouping !== after?.grouping) this.members.clear()
    if (id === null || !before) {
      return Number(this.sql.insert.run(id, after?.kind, after?.grouping, after?.body).lastInsertRowid)
    }
    if (!after) this.sql.remove.run(id)
    if (after && after.body !== before.body) this.sql.update.run(after.body, id)
    if (after && after.grouping !== before.grouping) this.sql.regroup.run(after.grouping, id)
    this.cache.delete(id)
    return id
  }
}

function rowOf<Item extends Stored>(of: Collection<Item>, item: Item): Row {
  const { id, ...body } = item
  return { kind: of.kind, grouping: String(of.groupOf?.(item) ?? ''), body: JSON.stringify(body) }
}
