-- A dump of a database of format 4. format-4.json has its keys, and what a server must answer from it.
BEGIN TRANSACTION;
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
INSERT INTO "daily_games" VALUES('4f71a46fb0b7752ceb4be780c5b9949d','o''hara','2027-01-05','O''Hara','1f762f2d18eb',1.79879126685708665847e+09,0,NULL,NULL,NULL);
INSERT INTO "daily_games" VALUES('4f71a46fb0b7752ceb4be780c5b9949d','zoë 🦄','2027-01-04','Zoë 🦄','21f5c7fb6fc8',1.79879126670707154269e+09,0,6,24,0);
CREATE TABLE dealers (
    ring TEXT PRIMARY KEY,
    record TEXT NOT NULL,           -- JSON, with a format of its own
    decision INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE keyrings (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    ring TEXT NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (table_id, ring, key)
) WITHOUT ROWID;
INSERT INTO "keyrings" VALUES('0dfc0c9307a6','4f71a46fb0b7752ceb4be780c5b9949d','19f726d537ef8ffebadc35bbc6c8cf71');
INSERT INTO "keyrings" VALUES('0dfc0c9307a6','4f71a46fb0b7752ceb4be780c5b9949d','58d21408b56aea150b9779adc8c3e66f');
INSERT INTO "keyrings" VALUES('1f762f2d18eb','4f71a46fb0b7752ceb4be780c5b9949d','66296df1603591a923c28f197df7cea5');
INSERT INTO "keyrings" VALUES('1f762f2d18eb','4f71a46fb0b7752ceb4be780c5b9949d','fbff7b8c2bfa8616a8e73c7c986c2cf6');
INSERT INTO "keyrings" VALUES('21f5c7fb6fc8','4f71a46fb0b7752ceb4be780c5b9949d','040495eb9ac93a702ce2458ce5c0e7a4');
INSERT INTO "keyrings" VALUES('21f5c7fb6fc8','4f71a46fb0b7752ceb4be780c5b9949d','6904bf4f300ac598bea65be2c8cabfa3');
CREATE TABLE last_players (
    ring TEXT NOT NULL,
    game TEXT NOT NULL,
    seats TEXT NOT NULL,            -- JSON
    played REAL NOT NULL,
    PRIMARY KEY (ring, game)
) WITHOUT ROWID;
INSERT INTO "last_players" VALUES('4f71a46fb0b7752ceb4be780c5b9949d','welcome-to-the-moon','[{"name": "O''Hara", "figure": "", "bot": null, "open": false}]',1.79879126685708665847e+09);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER,                   -- NULL for chance
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('0dfc0c9307a6',1,NULL,'missions A1 B1 C2');
INSERT INTO "moves" VALUES('0dfc0c9307a6',2,NULL,'card 15 energy');
INSERT INTO "moves" VALUES('0dfc0c9307a6',3,NULL,'card 7 water');
INSERT INTO "moves" VALUES('0dfc0c9307a6',4,NULL,'card 8 water');
INSERT INTO "moves" VALUES('1f762f2d18eb',1,NULL,'card 4 astronaut');
INSERT INTO "moves" VALUES('1f762f2d18eb',2,NULL,'card 7 energy');
INSERT INTO "moves" VALUES('1f762f2d18eb',3,NULL,'card 10 astronaut');
INSERT INTO "moves" VALUES('1f762f2d18eb',4,0,'take 2 3');
INSERT INTO "moves" VALUES('1f762f2d18eb',5,0,'write 8 C1');
INSERT INTO "moves" VALUES('1f762f2d18eb',6,0,'use');
INSERT INTO "moves" VALUES('1f762f2d18eb',7,NULL,'card 9 robot');
INSERT INTO "moves" VALUES('1f762f2d18eb',8,NULL,'card 8 plant');
INSERT INTO "moves" VALUES('1f762f2d18eb',9,NULL,'card 6 robot');
INSERT INTO "moves" VALUES('1f762f2d18eb',10,0,'take 2 1');
INSERT INTO "moves" VALUES('1f762f2d18eb',11,0,'write 8 E4');
INSERT INTO "moves" VALUES('1f762f2d18eb',12,0,'use B1-C1');
INSERT INTO "moves" VALUES('1f762f2d18eb',13,NULL,'card 5 robot');
INSERT INTO "moves" VALUES('1f762f2d18eb',14,NULL,'card 8 robot');
INSERT INTO "moves" VALUES('1f762f2d18eb',15,NULL,'card 5 energy');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',1,NULL,'card 5 robot');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',2,NULL,'card 2 plant');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',3,NULL,'card 4 plant');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',4,0,'take 1 2');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',5,0,'write 5 T36');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',6,0,'pass');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',7,NULL,'card 8 robot');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',8,NULL,'card 11 plant');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',9,NULL,'card 8 robot');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',10,0,'error');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',11,0,'use T1-T2');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',12,0,'give 1');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',13,NULL,'card 11 robot');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',14,NULL,'card 9 robot');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',15,NULL,'card 12 astronaut');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',16,0,'take 1 2');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',17,0,'write 11 T1');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',18,0,'pass');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',19,NULL,'card 7 energy');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',20,NULL,'card 12 energy');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',21,NULL,'card 7 energy');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',22,0,'error');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',23,0,'give 1');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',24,NULL,'card 3 astronaut');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',25,NULL,'card 6 energy');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',26,NULL,'card 7 plant');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',27,0,'take 1 2');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',28,0,'write 3 T35');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',29,0,'pass');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',30,NULL,'card 6 water');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',31,NULL,'card 11 energy');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',32,NULL,'card 5 energy');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',33,0,'error');
INSERT INTO "moves" VALUES('21f5c7fb6fc8',34,0,'give 1');
CREATE TABLE push_key (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    private_pem TEXT NOT NULL
);
CREATE TABLE push_subscriptions (
    endpoint TEXT PRIMARY KEY,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    ring TEXT NOT NULL
);
CREATE TABLE puzzles (
    ring TEXT NOT NULL,
    id TEXT NOT NULL,
    puzzle TEXT,                    -- JSON, or NULL for one that comes with moonbox
    due REAL,                       -- NULL once it is solved
    tried REAL NOT NULL,            -- 0 before the first answer
    PRIMARY KEY (ring, id)
) WITHOUT ROWID;
INSERT INTO "puzzles" VALUES('4f71a46fb0b7752ceb4be780c5b9949d','0123456789ab','{"players":1,"options":{"adventure":3,"astra":6},"moves":[["chance","missions A1 B1 C1"],["chance","card 6 astronaut"],["chance","card 2 robot"],["chance","card 14 robot"],[0,"take 3 2"],[0,"write 14 F5"],[0,"use A2-B2"],["chance","card 14 plant"],["chance","card 9 water"],["chance","card 11 robot"],[0,"take 1 3"],[0,"write 14 D6"],[0,"use B2-C2"],["chance","card 8 water"],["chance","card 6 energy"],["chance","card 4 planning"],[0,"take 1 3"],[0,"write 8 E2"],[0,"pass"],["chance","card 6 robot"],["chance","card 4 energy"],["chance","card 15 robot"],[0,"take 1 2"],[0,"write 6 D1"],[0,"use antennas"],["chance","card 6 planning"],["chance","card 8 robot"],["chance","card 10 water"],[0,"take 3 2"],[0,"write 10 F2"],[0,"use C2-D2"],["chance","card 10 astronaut"],["chance","card 8 plant"],["chance","card 12 plant"],[0,"take 3 1"],[0,"write 11 E4"],[0,"use"],["chance","card 8 plant"],["chance","card 10 energy"],["chance","card 15 energy"],[0,"take 3 1"],[0,"write 15 E6"],[0,"use"],["chance","card 9 robot"],["chance","card 11 robot"],["chance","card 12 astronaut"],[0,"take 3 2"],[0,"write 12 E5"],[0,"use D2-E2"],["chance","card 13 water"],["chance","card 12 energy"],["chance","card 11 energy"],[0,"take 1 2"],[0,"write 13 C6"],[0,"use plants"],["chance","card 1 robot"],["chance","card 7 water"],["chance","card 10 planning"],[0,"take 3 1"],[0,"write 10 D4"],[0,"use E1-E2"],["chance","card 3 astronaut"],["chance","card 8 astronaut"],["chance","card 4 plant"],[0,"take 1 3"],[0,"write 3 A2"],[0,"use"],["chance","card 7 plant"],["chance","card 6 water"],["chance","card 9 energy"],[0,"take 1 3"],[0,"write 7 E1"],[0,"use plants"],["chance","card 10 robot"],["chance","card 5 robot"],["chance","card 9 plant"],[0,"take 2 1"],[0,"write 5 C1"],[0,"use E2-F2"],["chance","card 1 energy"],["chance","card 12 planning"],["chance","card 10 plant"],[0,"take 1 3"],[0,"write 1 B1"],[0,"use"],["chance","card 7 energy"],["chance","card 5 energy"],["chance","card 5 plant"],[0,"take 1 3"],[0,"write 7 C3"],[0,"use"],["chance","card effect B"],["chance","card 5 energy"],["chance","card effect A"],[0,"use NW"],["chance","card 13 astronaut"],[0,"use SW"],["chance","card 7 robot"],[0,"take 1 3"],[0,"write 7 D2"],[0,"use"],["chance","card 7 energy"],["chance","card 3 water"],["chance","card effect C"],["chance","card 3 planning"],[0,"take 1 3"],[0,"write 7 B5"],[0,"x F3"],["chance","card 4 astronaut"],["chance","card 6 plant"],["chance","card 5 robot"],[0,"take 2 3"],[0,"write 6 C2"],[0,"use E2-E3"],["chance","card 9 energy"],["chance","card 8 planning"],["chance","card 2 plant"],[0,"take 2 3"],[0,"write 8 F1"],[0,"use"],["chance","card 11 energy"],["chance","card 9 plant"],["chance","card 11 plant"],[0,"take 2 3"],[0,"write 9 E3"],[0,"use"],[0,"give 1"],["chance","card 13 planning"],["chance","card 8 robot"],["chance","card 7 plant"]],"seat":0,"played":["take 2 1","write 8 C5","x D5","discard 3"],"better":["take 1 2","write 13 F4","use E3-E4","give 3"],"cost":17.8,"gains":{"numbers":1,"spaces":[],"turns":1,"missions":{"b":[8,0]},"points":{"missions":4,"antennas":14,"planning":2,"errors":1},"astra":4}}',0.0,0.0);
INSERT INTO "puzzles" VALUES('4f71a46fb0b7752ceb4be780c5b9949d','fb00cc1996a6',NULL,1.79905046699381279944e+09,1.79879126699381279943e+09);
CREATE TABLE solo_games (
    ring TEXT NOT NULL,
    table_id TEXT NOT NULL,
    adventure INTEGER NOT NULL,
    level INTEGER NOT NULL,
    score INTEGER NOT NULL,
    won INTEGER NOT NULL,
    hinted INTEGER NOT NULL DEFAULT FALSE, played REAL, name TEXT, player TEXT, astra_score INTEGER, points TEXT,
    PRIMARY KEY (ring, table_id)
) WITHOUT ROWID;
INSERT INTO "solo_games" VALUES('4f71a46fb0b7752ceb4be780c5b9949d','21f5c7fb6fc8',2,2,6,0,0,1.79879126684365916251e+09,'Zoë 🦄','zoë 🦄',24,'{"missions": 0, "plants": 0, "water": 0, "longest_zone": 1, "most_zones": 20, "errors": -15}');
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
, turn_of TEXT);
INSERT INTO "tables" VALUES('0dfc0c9307a6','{"format": 1, "rules": 1, "game": "welcome-to-the-moon", "players": 1, "options": {"adventure": 1, "astra": 2, "shuffle": "alike"}, "seed": 6481819891099641, "manual_chance": true}','58d21408b56aea150b9779adc8c3e66f','02bcad904415c5c387780c168e609c18',0,1,'34c61060f4fd','{"format": 1, "players": 1, "astra": 2, "matches": []}','[{"name":"Ada","figure":"","bot":null,"key":"19f726d537ef8ffebadc35bbc6c8cf71","decision":0,"draft":[],"last_request":"","hinted":false,"left":false,"wanted_back":false,"moving":false,"displaced":[],"assisted":false}]',1,1,NULL,1.79879126667693090436e+09,4,0,NULL,'[]');
INSERT INTO "tables" VALUES('21f5c7fb6fc8','{"format": 1, "rules": 1, "game": "welcome-to-the-moon", "players": 1, "options": {"adventure": 2, "missions": ["A1", "B2", "C1"], "astra": 2, "shuffle": "alike"}, "seed": 8662961384802961, "manual_chance": true}','040495eb9ac93a702ce2458ce5c0e7a4','8cad7e4345f75899b275dfa5c3758107',0,1,NULL,'null','[{"name":"Zoë 🦄","figure":"","bot":null,"key":"6904bf4f300ac598bea65be2c8cabfa3","decision":16,"draft":[],"last_request":"9fcc93bd9fdfbb2d","hinted":false,"left":false,"wanted_back":false,"moving":false,"displaced":[],"assisted":false}]',1,1,NULL,1.79879126684365916251e+09,34,0,'{"winners": [], "totals": [6]}','[]');
INSERT INTO "tables" VALUES('1f762f2d18eb','{"format": 1, "rules": 1, "game": "welcome-to-the-moon", "players": 1, "options": {"adventure": 3, "missions": ["A1", "B2", "C1"], "astra": 3, "shuffle": "alike"}, "seed": 3214879390124690, "manual_chance": true}','fbff7b8c2bfa8616a8e73c7c986c2cf6','def56e22c193fee899f30b69d8519411',0,1,NULL,'null','[{"name":"O''Hara","figure":"","bot":null,"key":"66296df1603591a923c28f197df7cea5","decision":6,"draft":[],"last_request":"889770f571081523","hinted":false,"left":false,"wanted_back":false,"moving":false,"displaced":[],"assisted":false}]',1,1,NULL,1.79879126690705156321e+09,15,0,NULL,'[]');
CREATE INDEX tables_by_campaign ON tables (campaign) WHERE campaign IS NOT NULL;
CREATE INDEX tables_with_bots_due ON tables (bots_due) WHERE bots_due;
CREATE INDEX keyrings_by_ring ON keyrings (ring);
CREATE INDEX push_subscriptions_by_ring ON push_subscriptions (ring);
CREATE INDEX solo_games_by_time ON solo_games (ring, player, played);
CREATE INDEX solo_games_by_adventure ON solo_games (ring, player, adventure, played);
CREATE INDEX daily_games_by_day ON daily_games (day);
PRAGMA user_version = 4;
COMMIT;
