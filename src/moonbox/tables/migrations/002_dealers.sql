-- Each browser has at most one deal for paper sheets.
CREATE TABLE dealers (
    ring TEXT PRIMARY KEY,
    record TEXT NOT NULL,           -- JSON, with a format of its own
    decision INTEGER NOT NULL
) WITHOUT ROWID;
