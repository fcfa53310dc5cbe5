-- A dump of a database of format 1. format-1.json has its keys, and what a server must answer from it.
BEGIN TRANSACTION;
CREATE TABLE keyrings (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    ring TEXT NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (table_id, ring, key)
) WITHOUT ROWID;
INSERT INTO "keyrings" VALUES('133e35cbcc2b','13adfb583acb6ec79b086f683232384d','18f5fa532a2dc1c8ecab475c50e5c1ed');
INSERT INTO "keyrings" VALUES('133e35cbcc2b','13adfb583acb6ec79b086f683232384d','20b47af0d49a0eebb0b0a54f74411211');
INSERT INTO "keyrings" VALUES('133e35cbcc2b','13adfb583acb6ec79b086f683232384d','a3be7e0e2d8e46976dd8cb8863aa5cdf');
INSERT INTO "keyrings" VALUES('1392f728fa44','13adfb583acb6ec79b086f683232384d','de08c90e493dd8f276355009ef85539b');
INSERT INTO "keyrings" VALUES('1392f728fa44','13adfb583acb6ec79b086f683232384d','f5b62a031792d3d03c59d4c8565ad56b');
INSERT INTO "keyrings" VALUES('6e3c8735b1e3','13adfb583acb6ec79b086f683232384d','a02deefa593a0166c254271451f23581');
INSERT INTO "keyrings" VALUES('6e3c8735b1e3','13adfb583acb6ec79b086f683232384d','da117b913aa71c450c43734401b72578');
INSERT INTO "keyrings" VALUES('955cebcd0f05','13adfb583acb6ec79b086f683232384d','5a16816e96f7cd7af238f72a1e7ed84b');
INSERT INTO "keyrings" VALUES('955cebcd0f05','13adfb583acb6ec79b086f683232384d','7759197937f0ec8014bcd7ddfd258c4a');
INSERT INTO "keyrings" VALUES('955cebcd0f05','13adfb583acb6ec79b086f683232384d','97eae31b7799f9de966eea4133ee56fa');
INSERT INTO "keyrings" VALUES('b5079ec02fcb','13adfb583acb6ec79b086f683232384d','a02deefa593a0166c254271451f23581');
INSERT INTO "keyrings" VALUES('b5079ec02fcb','13adfb583acb6ec79b086f683232384d','da117b913aa71c450c43734401b72578');
CREATE TABLE last_players (
    ring TEXT NOT NULL,
    game TEXT NOT NULL,
    seats TEXT NOT NULL,            -- JSON
    played REAL NOT NULL,
    PRIMARY KEY (ring, game)
) WITHOUT ROWID;
INSERT INTO "last_players" VALUES('13adfb583acb6ec79b086f683232384d','paul-and-the-moon','[{"name": "Ada", "figure": "", "bot": null, "open": false}, {"name": "Ben", "figure": "", "bot": null, "open": false}]',1.7981664572129797935e+09);
INSERT INTO "last_players" VALUES('13adfb583acb6ec79b086f683232384d','sleeping-grump','[{"name": "Ada", "figure": "", "bot": null, "open": false}, {"name": "", "figure": "", "bot": "easy", "open": false}, {"name": "", "figure": "", "bot": null, "open": true}]',1.79816645741978812221e+09);
INSERT INTO "last_players" VALUES('13adfb583acb6ec79b086f683232384d','unicorn-glitterluck','[{"name": "Zo\u00eb \ud83e\udd84", "figure": "stardust", "bot": null, "open": false}, {"name": "O''Hara", "figure": "", "bot": null, "open": false}]',1.79816645701087927814e+09);
INSERT INTO "last_players" VALUES('13adfb583acb6ec79b086f683232384d','welcome-to-the-moon','[{"name": "Ada", "figure": "", "bot": null, "open": false}]',1.79816645749197912213e+09);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER,                   -- NULL for chance
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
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
INSERT INTO "solo_games" VALUES('13adfb583acb6ec79b086f683232384d','6e3c8735b1e3',1,2,-15,0,0);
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
INSERT INTO "tables" VALUES('133e35cbcc2b','{"format": 1, "rules": 1, "game": "unicorn-glitterluck", "players": 2, "options": {}, "seed": 8802581638431084, "manual_chance": true}','18f5fa532a2dc1c8ecab475c50e5c1ed','9d64d5922691173996793fbaf4e737ef',1,0,NULL,'null','[{"name":"Zoë 🦄","figure":"stardust","bot":null,"key":"20b47af0d49a0eebb0b0a54f74411211","decision":4,"draft":[],"last_request":"fadec9505dd3aa02"},{"name":"O''Hara","figure":"","bot":null,"key":"a3be7e0e2d8e46976dd8cb8863aa5cdf","decision":5,"draft":[],"last_request":"0f5d9a9bc5ddffda"}]',1,1,NULL,1.79816645715354061132e+09,7,0,NULL);
INSERT INTO "tables" VALUES('955cebcd0f05','{"format": 1, "rules": 1, "game": "paul-and-the-moon", "players": 2, "options": {"variant": "basic", "rally": false, "cloud_steps": 3}, "seed": 8867915389727674, "manual_chance": true}','97eae31b7799f9de966eea4133ee56fa','117681cbc5502b35c4444501a2501192',0,1,NULL,'null','[{"name":"Ada","figure":"","bot":null,"key":"7759197937f0ec8014bcd7ddfd258c4a","decision":8,"draft":[],"last_request":"01b6901b82ca3ac0"},{"name":"Ben","figure":"","bot":null,"key":"5a16816e96f7cd7af238f72a1e7ed84b","decision":7,"draft":[],"last_request":"aa3a44ff29e23353"}]',1,1,NULL,1.79816645740723800661e+09,16,0,'{"winners": [], "totals": [1, 1]}');
INSERT INTO "tables" VALUES('1392f728fa44','{"format": 1, "rules": 1, "game": "sleeping-grump", "players": 3, "options": {"harder": true}, "seed": 8296489174665151, "manual_chance": true}','f5b62a031792d3d03c59d4c8565ad56b','a76a6b9a2db57e8ea24a98ec1f9b6747',0,1,NULL,'null','[{"name":"Ada","figure":"","bot":null,"key":"de08c90e493dd8f276355009ef85539b","decision":0,"draft":[],"last_request":""},{"name":"","figure":"","bot":"easy","key":null,"decision":0,"draft":[],"last_request":""},{"name":"","figure":"","bot":null,"key":null,"decision":0,"draft":[],"last_request":""}]',1,1,NULL,1.79816645741978812221e+09,0,0,NULL);
INSERT INTO "tables" VALUES('6e3c8735b1e3','{"format": 1, "rules": 1, "game": "welcome-to-the-moon", "players": 1, "options": {"adventure": 1, "astra": 2}, "seed": 3672681025017727, "manual_chance": true}','da117b913aa71c450c43734401b72578','bf77548eefac30b4bd0bd099d0b1e180',0,1,'027f39539237','{"format": 1, "players": 1, "astra": 2, "matches": []}','[{"name":"Ada","figure":"","bot":null,"key":"a02deefa593a0166c254271451f23581","decision":69,"draft":[],"last_request":"1c2c988d52547f25"}]',1,1,'b5079ec02fcb',1798166458.42209,158,0,'{"winners": [], "totals": [-15]}');
INSERT INTO "tables" VALUES('b5079ec02fcb','{"format": 1, "rules": 1, "game": "welcome-to-the-moon", "players": 1, "options": {"adventure": 2, "astra": 2}, "seed": 3338225171613490, "manual_chance": true}','da117b913aa71c450c43734401b72578','bf77548eefac30b4bd0bd099d0b1e180',0,1,'027f39539237','{"format": 1, "players": 1, "astra": 2, "matches": [{"format": 1, "rules": 1, "game": "welcome-to-the-moon", "players": 1, "options": {"adventure": 1, "astra": 2}, "seed": 3672681025017727, "manual_chance": true, "moves": [["chance", "missions A1 B2 C2"], ["chance", "card 11 robot"], ["chance", "card 10 planning"], ["chance", "card 9 plant"], [0, "take 2 3"], [0, "write 10 I6"], ["chance", "card 3 astronaut"], ["chance", "card 14 plant"], ["chance", "card 12 energy"], [0, "take 1 2"], [0, "write 3 H5"], ["chance", "card 7 energy"], ["chance", "card 7 plant"], ["chance", "card 7 water"], [0, "take 3 1"], [0, "write 7 G8"], ["chance", "card 9 water"], ["chance", "card 10 energy"], ["chance", "card 6 energy"], [0, "take 2 3"], [0, "write 10 G10"], ["chance", "card 8 water"], ["chance", "card 8 robot"], ["chance", "card 11 plant"], [0, "take 2 3"], [0, "write 8 I3"], ["chance", "card 5 robot"], ["chance", "card 2 robot"], ["chance", "card 5 energy"], [0, "take 3 1"], [0, "write 5 D4"], ["chance", "card 15 robot"], ["chance", "card 4 energy"], ["chance", "card 6 plant"], [0, "take 3 1"], [0, "write 6 E2"], ["chance", "card 12 plant"], ["chance", "card 6 astronaut"], ["chance", "card 5 energy"], [0, "take 2 1"], [0, "write 6 H7"], ["chance", "card 10 robot"], ["chance", "card 2 plant"], ["chance", "card 12 planning"], [0, "take 1 2"], [0, "write 10 H8"], [0, "x H2"], [0, "give 3"], ["chance", "card 9 plant"], ["chance", "card 7 robot"], ["chance", "card 5 plant"], [0, "take 2 1"], [0, "write 7 I1"], [0, "give 3"], ["chance", "card 12 astronaut"], ["chance", "card 8 plant"], ["chance", "card 11 energy"], [0, "take 3 2"], [0, "write 11 I8"], [0, "discard 1"], ["chance", "card 13 planning"], ["chance", "card 9 robot"], ["chance", "card 11 robot"], [0, "take 3 1"], [0, "write 11 F1"], ["chance", "card 7 energy"], ["chance", "card 13 astronaut"], ["chance", "card 8 robot"], [0, "take 2 3"], [0, "write 13 E5"], ["chance", "card 6 robot"], ["chance", "card 6 water"], ["chance", "card 7 plant"], [0, "take 3 1"], [0, "write 7 E4"], ["chance", "card 15 energy"], ["chance", "card 5 robot"], ["chance", "card 1 energy"], [0, "take 2 1"], [0, "write 5 G5"], ["chance", "card effect B"], ["chance", "card 14 robot"], ["chance", "card 8 astronaut"], [0, "use F1-6"], ["chance", "card 13 water"], [0, "take 2 3"], [0, "write 14 B2"], ["chance", "card 11 energy"], ["chance", "card 1 robot"], ["chance", "card 4 plant"], [0, "take 2 3"], [0, "write 1 H1"], ["chance", "card 3 water"], ["chance", "card 9 energy"], ["chance", "card 6 planning"], [0, "take 3 2"], [0, "write 6 G6"], ["chance", "card 3 planning"], ["chance", "card effect A"], ["chance", "card 8 planning"], [0, "use B1-3"], ["chance", "card 8 plant"], [0, "error"], [0, "give 3"], ["chance", "card 10 water"], ["chance", "card effect C"], ["chance", "card 10 astronaut"], [0, "use G1-5"], ["chance", "card 9 energy"], [0, "take 1 3"], [0, "write 10 B1"], ["chance", "card 4 astronaut"], ["chance", "card 4 planning"], ["chance", "card 10 plant"], [0, "take 2 3"], [0, "write 4 H6"], ["chance", "card 10 robot"], ["chance", "card 6 energy"], ["chance", "card 8 astronaut"], [0, "take 2 3"], [0, "write 6 A3"], ["chance", "card 15 robot"], ["chance", "card 4 plant"], ["chance", "card 5 robot"], [0, "take 1 3"], [0, "write 15 D5"], ["chance", "card 10 plant"], ["chance", "card 2 plant"], ["chance", "card 7 water"], [0, "take 2 3"], [0, "write 2 C2"], ["chance", "card 6 planning"], ["chance", "card 14 plant"], ["chance", "card 4 planning"], [0, "take 2 1"], [0, "write 14 F3"], ["chance", "card 15 energy"], ["chance", "card 10 water"], ["chance", "card effect A"], [0, "use G1-5"], ["chance", "card 9 energy"], [0, "take 3 1"], [0, "write 9 G9"], [0, "use B1-3"], [0, "x E1"], [0, "pass"], ["chance", "card 6 robot"], ["chance", "card 3 astronaut"], ["chance", "card 8 robot"], [0, "take 2 1"], [0, "write 3 D2"], [0, "pass"], ["chance", "card 6 plant"], ["chance", "card 11 energy"], ["chance", "card 12 plant"], [0, "error"], [0, "give 3"], [0, "pass"]]}]}','[{"name":"Ada","figure":"","bot":null,"key":"a02deefa593a0166c254271451f23581","decision":6,"draft":["write 1 T1","use S1"],"last_request":"c464e324b131376b"}]',1,1,NULL,1.79816645852277946469e+09,11,0,NULL);
CREATE INDEX tables_by_campaign ON tables (campaign) WHERE campaign IS NOT NULL;
CREATE INDEX tables_with_bots_due ON tables (bots_due) WHERE bots_due;
CREATE INDEX keyrings_by_ring ON keyrings (ring);
INSERT INTO "moves" VALUES
('133e35cbcc2b',1,0,'roll'),('133e35cbcc2b',2,NULL,'blue 3'),('133e35cbcc2b',3,1,'roll'),
('133e35cbcc2b',4,NULL,'blue 2'),('133e35cbcc2b',5,1,'roll'),('133e35cbcc2b',6,NULL,'pink 2'),
('133e35cbcc2b',7,0,'roll'),('6e3c8735b1e3',1,NULL,'missions A1 B2 C2'),('6e3c8735b1e3',2,NULL,'card 11 robot'),
('6e3c8735b1e3',3,NULL,'card 10 planning'),('6e3c8735b1e3',4,NULL,'card 9 plant'),('6e3c8735b1e3',5,0,'take 2 3'),
('6e3c8735b1e3',6,0,'write 10 I6'),('6e3c8735b1e3',7,NULL,'card 3 astronaut'),('6e3c8735b1e3',8,NULL,'card 14 plant'),
('6e3c8735b1e3',9,NULL,'card 12 energy'),('6e3c8735b1e3',10,0,'take 1 2'),('6e3c8735b1e3',11,0,'write 3 H5'),
('6e3c8735b1e3',12,NULL,'card 7 energy'),('6e3c8735b1e3',13,NULL,'card 7 plant'),('6e3c8735b1e3',14,NULL,'card 7 water'),
('6e3c8735b1e3',15,0,'take 3 1'),('6e3c8735b1e3',16,0,'write 7 G8'),('6e3c8735b1e3',17,NULL,'card 9 water'),
('6e3c8735b1e3',18,NULL,'card 10 energy'),('6e3c8735b1e3',19,NULL,'card 6 energy'),('6e3c8735b1e3',20,0,'take 2 3'),
('6e3c8735b1e3',21,0,'write 10 G10'),('6e3c8735b1e3',22,NULL,'card 8 water'),('6e3c8735b1e3',23,NULL,'card 8 robot'),
('6e3c8735b1e3',24,NULL,'card 11 plant'),('6e3c8735b1e3',25,0,'take 2 3'),('6e3c8735b1e3',26,0,'write 8 I3'),
('6e3c8735b1e3',27,NULL,'card 5 robot'),('6e3c8735b1e3',28,NULL,'card 2 robot'),('6e3c8735b1e3',29,NULL,'card 5 energy'),
('6e3c8735b1e3',30,0,'take 3 1'),('6e3c8735b1e3',31,0,'write 5 D4'),('6e3c8735b1e3',32,NULL,'card 15 robot'),
('6e3c8735b1e3',33,NULL,'card 4 energy'),('6e3c8735b1e3',34,NULL,'card 6 plant'),('6e3c8735b1e3',35,0,'take 3 1'),
('6e3c8735b1e3',36,0,'write 6 E2'),('6e3c8735b1e3',37,NULL,'card 12 plant'),('6e3c8735b1e3',38,NULL,'card 6 astronaut'),
('6e3c8735b1e3',39,NULL,'card 5 energy'),('6e3c8735b1e3',40,0,'take 2 1'),('6e3c8735b1e3',41,0,'write 6 H7'),
('6e3c8735b1e3',42,NULL,'card 10 robot'),('6e3c8735b1e3',43,NULL,'card 2 plant'),('6e3c8735b1e3',44,NULL,'card 12 planning'),
('6e3c8735b1e3',45,0,'take 1 2'),('6e3c8735b1e3',46,0,'write 10 H8'),('6e3c8735b1e3',47,0,'x H2'),
('6e3c8735b1e3',48,0,'give 3'),('6e3c8735b1e3',49,NULL,'card 9 plant'),('6e3c8735b1e3',50,NULL,'card 7 robot'),
('6e3c8735b1e3',51,NULL,'card 5 plant'),('6e3c8735b1e3',52,0,'take 2 1'),('6e3c8735b1e3',53,0,'write 7 I1'),
('6e3c8735b1e3',54,0,'give 3'),('6e3c8735b1e3',55,NULL,'card 12 astronaut'),('6e3c8735b1e3',56,NULL,'card 8 plant'),
('6e3c8735b1e3',57,NULL,'card 11 energy'),('6e3c8735b1e3',58,0,'take 3 2'),('6e3c8735b1e3',59,0,'write 11 I8'),
('6e3c8735b1e3',60,0,'discard 1'),('6e3c8735b1e3',61,NULL,'card 13 planning'),('6e3c8735b1e3',62,NULL,'card 9 robot'),
('6e3c8735b1e3',63,NULL,'card 11 robot'),('6e3c8735b1e3',64,0,'take 3 1'),('6e3c8735b1e3',65,0,'write 11 F1'),
('6e3c8735b1e3',66,NULL,'card 7 energy'),('6e3c8735b1e3',67,NULL,'card 13 astronaut'),('6e3c8735b1e3',68,NULL,'card 8 robot'),
('6e3c8735b1e3',69,0,'take 2 3'),('6e3c8735b1e3',70,0,'write 13 E5'),('6e3c8735b1e3',71,NULL,'card 6 robot'),
('6e3c8735b1e3',72,NULL,'card 6 water'),('6e3c8735b1e3',73,NULL,'card 7 plant'),('6e3c8735b1e3',74,0,'take 3 1'),
('6e3c8735b1e3',75,0,'write 7 E4'),('6e3c8735b1e3',76,NULL,'card 15 energy'),('6e3c8735b1e3',77,NULL,'card 5 robot'),
('6e3c8735b1e3',78,NULL,'card 1 energy'),('6e3c8735b1e3',79,0,'take 2 1'),('6e3c8735b1e3',80,0,'write 5 G5'),
('6e3c8735b1e3',81,NULL,'card effect B'),('6e3c8735b1e3',82,NULL,'card 14 robot'),('6e3c8735b1e3',83,NULL,'card 8 astronaut'),
('6e3c8735b1e3',84,0,'use F1-6'),('6e3c8735b1e3',85,NULL,'card 13 water'),('6e3c8735b1e3',86,0,'take 2 3'),
('6e3c8735b1e3',87,0,'write 14 B2'),('6e3c8735b1e3',88,NULL,'card 11 energy'),('6e3c8735b1e3',89,NULL,'card 1 robot'),
('6e3c8735b1e3',90,NULL,'card 4 plant'),('6e3c8735b1e3',91,0,'take 2 3'),('6e3c8735b1e3',92,0,'write 1 H1'),
('6e3c8735b1e3',93,NULL,'card 3 water'),('6e3c8735b1e3',94,NULL,'card 9 energy'),('6e3c8735b1e3',95,NULL,'card 6 planning'),
('6e3c8735b1e3',96,0,'take 3 2'),('6e3c8735b1e3',97,0,'write 6 G6'),('6e3c8735b1e3',98,NULL,'card 3 planning'),
('6e3c8735b1e3',99,NULL,'card effect A'),('6e3c8735b1e3',100,NULL,'card 8 planning'),('6e3c8735b1e3',101,0,'use B1-3'),
('6e3c8735b1e3',102,NULL,'card 8 plant'),('6e3c8735b1e3',103,0,'error'),('6e3c8735b1e3',104,0,'give 3'),
('6e3c8735b1e3',105,NULL,'card 10 water'),('6e3c8735b1e3',106,NULL,'card effect C'),('6e3c8735b1e3',107,NULL,'card 10 astronaut'),
('6e3c8735b1e3',108,0,'use G1-5'),('6e3c8735b1e3',109,NULL,'card 9 energy'),('6e3c8735b1e3',110,0,'take 1 3'),
('6e3c8735b1e3',111,0,'write 10 B1'),('6e3c8735b1e3',112,NULL,'card 4 astronaut'),('6e3c8735b1e3',113,NULL,'card 4 planning'),
('6e3c8735b1e3',114,NULL,'card 10 plant'),('6e3c8735b1e3',115,0,'take 2 3'),('6e3c8735b1e3',116,0,'write 4 H6'),
('6e3c8735b1e3',117,NULL,'card 10 robot'),('6e3c8735b1e3',118,NULL,'card 6 energy'),('6e3c8735b1e3',119,NULL,'card 8 astronaut'),
('6e3c8735b1e3',120,0,'take 2 3'),('6e3c8735b1e3',121,0,'write 6 A3'),('6e3c8735b1e3',122,NULL,'card 15 robot'),
('6e3c8735b1e3',123,NULL,'card 4 plant'),('6e3c8735b1e3',124,NULL,'card 5 robot'),('6e3c8735b1e3',125,0,'take 1 3'),
('6e3c8735b1e3',126,0,'write 15 D5'),('6e3c8735b1e3',127,NULL,'card 10 plant'),('6e3c8735b1e3',128,NULL,'card 2 plant'),
('6e3c8735b1e3',129,NULL,'card 7 water'),('6e3c8735b1e3',130,0,'take 2 3'),('6e3c8735b1e3',131,0,'write 2 C2'),
('6e3c8735b1e3',132,NULL,'card 6 planning'),('6e3c8735b1e3',133,NULL,'card 14 plant'),('6e3c8735b1e3',134,NULL,'card 4 planning'),
('6e3c8735b1e3',135,0,'take 2 1'),('6e3c8735b1e3',136,0,'write 14 F3'),('6e3c8735b1e3',137,NULL,'card 15 energy'),
('6e3c8735b1e3',138,NULL,'card 10 water'),('6e3c8735b1e3',139,NULL,'card effect A'),('6e3c8735b1e3',140,0,'use G1-5'),
('6e3c8735b1e3',141,NULL,'card 9 energy'),('6e3c8735b1e3',142,0,'take 3 1'),('6e3c8735b1e3',143,0,'write 9 G9'),
('6e3c8735b1e3',144,0,'use B1-3'),('6e3c8735b1e3',145,0,'x E1'),('6e3c8735b1e3',146,0,'pass'),
('6e3c8735b1e3',147,NULL,'card 6 robot'),('6e3c8735b1e3',148,NULL,'card 3 astronaut'),('6e3c8735b1e3',149,NULL,'card 8 robot'),
('6e3c8735b1e3',150,0,'take 2 1'),('6e3c8735b1e3',151,0,'write 3 D2'),('6e3c8735b1e3',152,0,'pass'),
('6e3c8735b1e3',153,NULL,'card 6 plant'),('6e3c8735b1e3',154,NULL,'card 11 energy'),('6e3c8735b1e3',155,NULL,'card 12 plant'),
('6e3c8735b1e3',156,0,'error'),('6e3c8735b1e3',157,0,'give 3'),('6e3c8735b1e3',158,0,'pass'),
('955cebcd0f05',1,NULL,'tiles berry lily straw shell mushroom'),('955cebcd0f05',2,0,'ready'),('955cebcd0f05',3,1,'ready'),
('955cebcd0f05',4,0,'start 1'),('955cebcd0f05',5,0,'roll'),('955cebcd0f05',6,NULL,'die 5'),
('955cebcd0f05',7,0,'flip 5'),('955cebcd0f05',8,1,'roll'),('955cebcd0f05',9,NULL,'die 3'),
('955cebcd0f05',10,1,'flip 4'),('955cebcd0f05',11,0,'roll'),('955cebcd0f05',12,NULL,'die 2'),
('955cebcd0f05',13,0,'flip 4'),('955cebcd0f05',14,1,'roll'),('955cebcd0f05',15,NULL,'die 3'),
('955cebcd0f05',16,1,'flip 5'),('b5079ec02fcb',1,NULL,'missions A2 B2 C2'),('b5079ec02fcb',2,NULL,'card 11 robot'),
('b5079ec02fcb',3,NULL,'card 6 water'),('b5079ec02fcb',4,NULL,'card 3 astronaut'),('b5079ec02fcb',5,0,'take 2 3'),
('b5079ec02fcb',6,0,'write 6 T36'),('b5079ec02fcb',7,0,'use'),('b5079ec02fcb',8,NULL,'card 1 energy'),
('b5079ec02fcb',9,NULL,'card 15 robot'),('b5079ec02fcb',10,NULL,'card 10 plant'),('b5079ec02fcb',11,0,'take 1 3');
PRAGMA user_version = 1;
COMMIT;
