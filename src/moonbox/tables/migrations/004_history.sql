-- What the page of progress needs. A game from before these columns has NULL in all, until that page fills them in.
ALTER TABLE solo_games ADD COLUMN played REAL;      -- 0 if that is no longer known
ALTER TABLE solo_games ADD COLUMN name TEXT;
ALTER TABLE solo_games ADD COLUMN player TEXT;      -- The name as it reads, whatever its letter case and spacing
ALTER TABLE solo_games ADD COLUMN astra_score INTEGER;
ALTER TABLE solo_games ADD COLUMN points TEXT;      -- JSON: by score field
CREATE INDEX solo_games_by_time ON solo_games (ring, player, played);
CREATE INDEX solo_games_by_adventure ON solo_games (ring, player, adventure, played);

-- Each player's first try at a day's deal. It outlasts its table too.
CREATE TABLE daily_games (
    ring TEXT NOT NULL,
    player TEXT NOT NULL,
    day TEXT NOT NULL,
    name TEXT NOT NULL,
    origin TEXT NOT NULL,           -- The id that its table had where it began
    begun REAL NOT NULL,
    hinted INTEGER NOT NULL,
    score INTEGER,                  -- These three are NULL until the player has finished it.
    astra_score INTEGER,
    won INTEGER,
    PRIMARY KEY (ring, player, day)
) WITHOUT ROWID;
CREATE INDEX daily_games_by_day ON daily_games (day);

CREATE TABLE puzzles (
    ring TEXT NOT NULL,
    id TEXT NOT NULL,
    puzzle TEXT,                    -- JSON, or NULL for one that comes with moonbox
    due REAL,                       -- NULL once it is solved
    tried REAL NOT NULL,            -- 0 before the first answer
    PRIMARY KEY (ring, id)
) WITHOUT ROWID;
