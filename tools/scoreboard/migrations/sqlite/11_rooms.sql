-- A room for online play. One copy of the site holds it in memory, and stores it here to outlast a restart.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY, -- random
    code TEXT NOT NULL UNIQUE,
    holder BIGINT NOT NULL, -- the random number of the copy that last opened it, or 0
    state TEXT NOT NULL, -- JSON
    saved_ms BIGINT NOT NULL
);
CREATE INDEX rooms_by_holder ON rooms (holder);

-- One seat's controls in a room's latest game, from `from_frame` on, as JSON.
CREATE TABLE room_controls (
    room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    game BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    from_frame BIGINT NOT NULL,
    runs TEXT NOT NULL,
    PRIMARY KEY (room_id, game, seat, from_frame)
);

-- The other player of a team that played online.
ALTER TABLE scores ADD COLUMN partner_id BIGINT REFERENCES players ON DELETE SET NULL;
CREATE INDEX scores_by_partner ON scores (partner_id) WHERE partner_id IS NOT NULL;

-- A versus game that was played online. A guest has no id.
CREATE TABLE duels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    seed BIGINT NOT NULL UNIQUE,
    first_id BIGINT REFERENCES players ON DELETE SET NULL,
    second_id BIGINT REFERENCES players ON DELETE SET NULL,
    first_score BIGINT NOT NULL,
    second_score BIGINT NOT NULL,
    bot BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    file BLOB NOT NULL
);
CREATE INDEX duels_by_first ON duels (first_id);
CREATE INDEX duels_by_second ON duels (second_id);
