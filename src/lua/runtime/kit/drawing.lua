-- Inks, shapes, text, the camera and the line of scores.

local kit = ...
local native, G, shown = kit.native, kit.globals, kit.shown

local INKS = "BLACK RED ORANGE YELLOW GREEN CYAN BLUE PURPLE GREY WHITE PINK BROWN DARK_GREEN NAVY DARK_GREY DARK_RED"
local slot = 0
for name in INKS:gmatch("%S+") do
  G[name], slot = slot, slot + 1
end

for name in ("clear plot pixel line rect fill circle disc polygon camera clip color sparks"):gmatch("%S+") do
  G[name] = native[name]
end

G.burst, G.points = kit.lasting("burst", native.burst), kit.lasting("points", native.points)

function G.text(x, y, value, ink, font, align)
  native.text(x, y, shown(value), ink, font, align)
end

function G.text_width(value, font)
  return native.text_width(shown(value), font)
end

function G.caption(y, value, ink, font)
  local camera_x, camera_y = native.camera()
  native.text(146, y, shown(value), ink, font or "bold", "centre", true)
  native.camera(camera_x, camera_y)
end

function G.logo(value, y)
  native.logo(shown(value), y or 60, kit.frame)
end

function G.cycle(ink)
  native.cycle(ink, kit.frame)
end

function G.blink(frames)
  return native.blink(frames, kit.frame)
end

-- The corner of a view of `size` round `middle`, kept inside a world from `start` that has `length`.
local function kept_in(middle, size, start, length)
  local corner, spare = middle - size // 2, length and length - size
  if not spare then return corner end
  return spare < 0 and start + spare // 2 or math.min(math.max(corner, start), start + spare)
end

function G.follow(x, y, world)
  world = world or {}
  native.camera(kept_in(x, 292, world.x or 0, world.width), kept_in(y, 240, world.y or 0, world.height))
end

-- The score that goes on the table: a team's sum, or else the higher.
local function counted_score()
  local first, second = G.game.score or 0, G.game.score2 or 0
  return kit.seating == "together" and first + second or math.max(first, second)
end

function G.high_score(x, y, ink, font, align)
  native.high_score(x, y, counted_score(), ink, font, align)
end

function G.score_line(middle, lives, lives2, icon)
  local game, inks = G.game, kit.player_inks
  local can_join = kit.seating == "together" or kit.seating == "rivals"
  native.score_line(shown(middle or ""), counted_score(), kit.frame, can_join, icon and kit.image_number(icon),
    game.score or 0, inks[1], lives, kit.players == 2 and (game.score2 or 0) or nil, inks[2], lives2)
end
