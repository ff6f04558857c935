import type { z } from 'zod'

export interface Stored {
  id: number
}

/** A kind of record. Undo restores all of them alike, so a new kind needs only its definition. */
export interface Collection<Item extends Stored> {
  kind: string
  schema: z.ZodType<Item>
  /** An indexed key for reading some without reading all: a combatant's fight, a fight's status. */
  groupOf?(item: Item): string | number
}

/** A record of which a campaign has one, with defaults until it is first written. */
export interface Single<Value> {
  kind: string
  schema: z.ZodType<Value>
}

export function collection<Item extends Stored>(
  kind: string,
  schema: z.ZodType<Item>,
  groupOf?: (item: Item) => string | number
): Collection<Item> {
  return { kind, schema, groupOf }
}

export function single<Value>(kind: string, schema: z.ZodType<Value>): Single<Value> {
  return { kind, schema }
}
