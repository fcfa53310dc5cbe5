-- A table is its record: `setup` and the rows of `moves`. Its match is rebuilt by replay.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    setup TEXT NOT NULL,            -- JSON: the record without its moves
    host_key TEXT NOT NULL,
    invitation_key TEXT NOT NULL,
    real_dice INTEGER NOT NULL,
    seeded INTEGER NOT NULL,
    campaign TEXT,
    campaign_so_far TEXT NOT NULL,  -- JSON: the campaign's record before this adventure
    seats TEXT NOT NULL,            -- JSON: names, keys, decisions and drafts
    hints INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    next TEXT,
    played REAL NOT NULL,
    -- These three follow from the moves. They spare the shelf and the start a replay, and show up lost moves.
    length INTEGER NOT NULL,
    bots_due INTEGER NOT NULL,
    result TEXT                     -- JSON: winners and totals, once it is over
);
CREATE INDEX tables_by_campaign ON tables (campaign) WHERE campaign IS NOT NULL;
CREATE INDEX tables_with_bots_due ON tables (bots_due) WHERE bots_due;

CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER,                   -- NULL for chance
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE keyrings (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    ring TEXT NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (table_id, ring, key)
) WITHOUT ROWID;
CREATE INDEX keyrings_by_ring ON keyrings (ring);

-- These two outlast the tables that they came from.
CREATE TABLE last_players (
    ring TEXT NOT NULL,
    game TEXT NOT NULL,
    seats TEXT NOT NULL,            -- JSON
    played REAL NOT NULL,
    PRIMARY KEY (ring, game)
) WITHOUT ROWID;

CREATE TABLE solo_games (
    ring TEXT NOT NULL,
    table_id TEXT NOT NULL,
    adventure INTEGER NOT NULL,
    level INTEGER NOT NULL,
    score INTEGER NOT NULL,
    won INTEGER NOT NULL,
    hinted INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (ring, table_id)
) WITHOUT ROWID;
