-- Of two equal scores, the game that began first is ahead. Older scores keep their order, which is by id.
ALTER TABLE scores ADD COLUMN began_ms BIGINT NOT NULL DEFAULT 0;
ALTER TABLE bests ADD COLUMN began_ms BIGINT NOT NULL DEFAULT 0;
DROP INDEX bests_in_order;
CREATE INDEX bests_in_order ON bests (board, score DESC, began_ms, score_id, player_id);

-- When a paired cabinet last asked for the events, and when it last had no try left to upload.
ALTER TABLE cabinets ADD COLUMN heard_ms BIGINT NOT NULL DEFAULT 0;
ALTER TABLE cabinets ADD COLUMN all_sent_ms BIGINT NOT NULL DEFAULT 0;

-- When a cabinet last asked whether its code was approved, and whether it has taken the code off its screen.
ALTER TABLE codes ADD COLUMN polled_at BIGINT;
ALTER TABLE codes ADD COLUMN cancelled BIGINT NOT NULL DEFAULT 0;

-- The day of the daily challenge when the time zone last changed. No earlier day's comes round again.
ALTER TABLE site ADD COLUMN earliest_daily BIGINT NOT NULL DEFAULT 0;
