-- The rules revisions whose scores are on a game's current tables, as its label last gave them.
CREATE TABLE current_revisions (game TEXT PRIMARY KEY, oldest BIGINT NOT NULL, newest BIGINT NOT NULL);
-- Set on old tables that hold the scores of one other revision. Those that `fresh-tables` made have none.
ALTER TABLE archives ADD COLUMN revision BIGINT;

-- A hash of the game's controls, in modes that ignore their seed. The server fills it in for older scores.
ALTER TABLE scores ADD COLUMN controls_hash TEXT;
CREATE INDEX scores_by_controls ON scores (game, mode, controls_hash) WHERE controls_hash IS NOT NULL;
ALTER TABLE struck ADD COLUMN controls_hash TEXT;
CREATE INDEX struck_by_controls ON struck (game, mode, controls_hash) WHERE controls_hash IS NOT NULL;

ALTER TABLE players ADD COLUMN password_changed_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_by_public_id ON players (public_id);

-- One row, which /healthz overwrites to find out whether the site can write.
CREATE TABLE write_check (filler TEXT NOT NULL);
INSERT INTO write_check VALUES ('');
