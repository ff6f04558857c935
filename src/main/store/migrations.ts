/** "CrBk", in the file's header. */
export const APPLICATION_ID = 0x4372426b

/** Step n brings a file to format n + 1. A released step is never edited: add another. */
export const migrations: readonly string[] = [
  `CREATE TABLE record (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     kind TEXT NOT NULL,
     grouping TEXT NOT NULL,
     body TEXT NOT NULL
   ) STRICT;
   CREATE INDEX record_by_group ON record (kind, grouping);

   CREATE TABLE preference (key TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT, WITHOUT ROWID;

   CREATE TABLE action (
     id INTEGER PRIMARY KEY,
     label TEXT NOT NULL,
     undone INTEGER NOT NULL DEFAULT 0,
     first_entry INTEGER,
     last_entry INTEGER,
     changes TEXT NOT NULL
   ) STRICT;

   CREATE TABLE entry (
     id INTEGER PRIMARY KEY,
     undone INTEGER NOT NULL DEFAULT 0,
     fight_id INTEGER,
     body TEXT NOT NULL
   ) STRICT;
   CREATE INDEX entry_by_fight ON entry (fight_id);`
]
