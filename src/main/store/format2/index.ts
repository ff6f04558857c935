import type { Database } from 'better-sqlite3'
import type { Progress } from '../migrations'
import type { Row } from '../patches'
import { Conversion, type Rows, unitOf } from './conversion'
import { OldRecords } from './format1'
import { reindexCorrected } from './highlights'
import { convertUndoLog, oldSteps } from './undoLog'

// A blow writes fewer pages: a fight's entries are found through the search index, and totals follow the entries.
const TABLES = `
  DROP INDEX entry_by_fight;

  CREATE TABLE totals (subject TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;
  CREATE TABLE totals_reach (entry_id INTEGER NOT NULL) STRICT;
  INSERT INTO totals SELECT grouping, body FROM record WHERE kind = 'tally';
  INSERT INTO totals_reach SELECT coalesce(max(id), 0) FROM entry;

  CREATE TABLE listing (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    rank TEXT NOT NULL,
    summary TEXT NOT NULL
  ) STRICT;
  CREATE INDEX listing_by_name ON listing (kind, folded);
  CREATE INDEX listing_by_rank ON listing (kind, rank);

  CREATE TABLE link (target TEXT NOT NULL, source INTEGER NOT NULL, PRIMARY KEY (target, source)) STRICT, WITHOUT ROWID;

  CREATE TABLE picture (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;

  CREATE VIRTUAL TABLE words USING fts5(name, text, content='', contentless_delete=1, detail=column, tokenize='ascii')`

/** How many steps of undo, or old fights, come between two reports of progress. */
const PIECE = 100

/** Only what the undo log or an open fight can reach is held in memory. Older fights are converted one at a time. */
export function* toFormat2(db: Database): Generator<Progress> {
  db.exec(TABLES)
  reindexCorrected(db)
  const rows = <Bound extends unknown[]>(where: string) =>
    db.prepare<Bound, Row & { id: number }>(`SELECT id, kind, grouping, body FROM record WHERE ${where}`)
  const sql = {
    row: rows<[number]>('id = ?'),
    ofFight: rows<[number, string]>("id = ? OR (kind = 'combatant' AND grouping = ?)"),
    outsideFights: rows<[]>(
      "id IN (SELECT id FROM record INDEXED BY record_by_group WHERE kind NOT IN ('fight', 'combatant'))"
    ),
    fights: db
      .prepare<[string], number>("SELECT id FROM record WHERE kind = 'fight' AND grouping = ?")
      .pluck(),
    put: db.prepare('INSERT OR REPLACE INTO record (id, kind, grouping, body) VALUES (?, ?, ?, ?)')
  }
  let lastId =
    db.prepare<[], number>("SELECT seq FROM sqlite_sequence WHERE name = 'record'").pluck().get() ?? 0
  const newId = () => ++lastId
  const write = (converted: Rows) => {
    for (const [id, { kind, grouping, body }] of converted) sql.put.run(id, kind, grouping, body)
  }
  const loadFight = (into: OldRecords, id: number) => {
    for (const row of sql.ofFight.all(id, String(id))) into.set(row.id, row)
  }

  const steps = oldSteps(db)
  const reached = new Set(sql.fights.all('open'))
  for (const patch of steps.flatMap(({ patches }) => patches)) {
    const row = 'hunks' in patch ? sql.row.get(patch.id) : (patch.before ?? patch.after)
    if (row?.kind === 'fight' || row?.kind === 'combatant') reached.add(unitOf(patch.id, row))
  }
  const older = sql.fights.all('ended').filter((id) => !reached.has(id))
  const total = steps.length + older.length

  const records = new OldRecords()
  for (const row of sql.outsideFights.all()) records.set(row.id, row)
  for (const id of reached) loadFight(records, id)
  const undoLog = convertUndoLog(db, steps, records, newId)
  let step = undoLog.next()
  for (; !step.done; step = undoLog.next()) if (step.value % PIECE === 0) yield { done: step.value, total }
  db.exec("DELETE FROM record WHERE kind IN ('lists', 'tally')")
  step.value.forEach(write)

  for (const [index, id] of older.entries()) {
    if (index % PIECE === 0) yield { done: steps.length + index, total }
    const fight = new OldRecords()
    loadFight(fight, id)
    write(new Conversion(fight, newId).rowsOf(id))
  }
  // Some of the new ids are only in the undo log, and must not be given again.
  db.prepare("UPDATE sqlite_sequence SET seq = ? WHERE name = 'record'").run(BigInt(lastId))
}
