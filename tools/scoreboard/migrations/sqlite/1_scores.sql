-- The first schema. ../postgres has the same tables. Times are Unix seconds, and flags 0 or 1.

-- One row. Every write that readers could see raises `changes` first.
CREATE TABLE site (changes BIGINT NOT NULL, signup_open BIGINT NOT NULL);
INSERT INTO site VALUES (0, 1);

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE, -- the name in capitals
    initials TEXT NOT NULL,
    password_hash TEXT NOT NULL,
    joined_at BIGINT NOT NULL
);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);

-- Ids rise in the order of upload, so they settle ties.
CREATE TABLE scores (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    seed BIGINT NOT NULL, -- its 64 bits, read as signed
    score BIGINT NOT NULL,
    frames BIGINT NOT NULL,
    bot BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    uploaded_at BIGINT NOT NULL,
    UNIQUE (game, mode, seed)
);
CREATE INDEX scores_by_player ON scores (player_id);

CREATE TABLE replays (score_id INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE, file BLOB NOT NULL);

-- Each player's best score of each UTC day since 1970, and of all time as day -1.
CREATE TABLE bests (
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    day BIGINT NOT NULL,
    score BIGINT NOT NULL,
    score_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, game, mode, day)
);
CREATE INDEX bests_in_order ON bests (game, mode, day, score DESC, score_id, player_id);

-- Games that the operator removed, which may not be uploaded again.
CREATE TABLE struck (game TEXT NOT NULL, mode TEXT NOT NULL, seed BIGINT NOT NULL, PRIMARY KEY (game, mode, seed));
