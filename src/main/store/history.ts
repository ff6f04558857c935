import type { Database } from 'better-sqlite3'
import type { Entry } from '@shared/history'

export class History {
  constructor(private readonly db: Database) {}

  append(entry: Omit<Entry, 'id' | 'undone'>): number {
    const insert = this.db.prepare('INSERT INTO entry (fight_id, body) VALUES (?, ?)')
    return Number(insert.run(entry.fightId, JSON.stringify(entry)).lastInsertRowid)
  }

  markUndone([first, last]: [number, number], undone: boolean): void {
    this.db.prepare('UPDATE entry SET undone = ? WHERE id BETWEEN ? AND ?').run(Number(undone), first, last)
  }

  /** Newest first. */
  ofFight(fightId: number, limit: number, beforeId = Number.MAX_SAFE_INTEGER): Entry[] {
    return this.db
      .prepare<[number, number, number], { id: number; undone: number; body: string }>(
        'SELECT id, undone, body FROM entry WHERE fight_id = ? AND id < ? ORDER BY id DESC LIMIT ?'
      )
      .all(fightId, beforeId, limit)
      .map(({ id, undone, body }) => ({ ...JSON.parse(body), id, undone: undone === 1 }))
  }
}
