-- Gather the gems, and land on the bats before they catch you. The flashing gem is worth more each time.

label {
  title = "{{title}}",
  tagline = "GATHER GEMS, AND LAND ON BATS",
  author = "YOU",
  seating = "together",
  controls = { stick = "RUN, DROP", a = "JUMP" },
  chapters = { name = "WAVE", last = 9, showcase = 3 },
  options = { { key = "lives", help = "Lives for each player", min = 1, max = 5, default = 3 } },
}

sounds {
  prize = { notes = "C6 E6 G6 C7 -", step_ms = 45, priority = 110 },
  squash = { tone = "noise", ms = 140, hz = { 5000, 400 }, priority = 120 },
  wave = { notes = "A4 C5 E5 A5 - E5 A5 - -", tone = "organ", priority = 200 },
}

tunes {
  cave = {
    step_ms = 140,
    { level = { 60, 20 }, notes = "A4 . C5 E5 . E5 D5 C5 | B4 . G4 B4 D5 - . . | A4 . F4 A4 C5 . B4 A4 | G#4 - B4 - E4 - . ." },
    { tone = "saw", level = { 70, 10 }, notes = "A2 . A3 . A2 . A3 . | G2 . G3 . G2 . G3 . | F2 . F3 . F2 . F3 . | E2 . E3 . E2 . E3 ." },
  },
}

local RUN, JUMP, GRAVITY = 1.6, 4.4, 0.2

local art = sheet("art/sprites.png", 12)
local STAND, LEAP, BAT, GEM = 1, 4, 5, 7
local cave = tilemap("art/cave.tmx")
local walls = cave.layers.walls

local heroes, bats, gems = {}, {}, {}
local chain, wave_frames = 0, 0

local function places(class)
  local found = {}
  for _, object in ipairs(cave.objects) do
    if object.class == class then table.insert(found, object) end
  end
  return found
end

local function put_at_start(hero)
  local place = places("start")[hero.seat]
  hero.x, hero.y, hero.dy, hero.safe = place.x, place.y, 0, 2 * SECOND
end

local function add_hero(seat)
  heroes[seat] = { seat = seat, w = 8, h = 12, lives = game.options.lives, jumps = jump_button() }
  put_at_start(heroes[seat])
end

local function start_wave()
  bats, gems, chain, wave_frames = {}, {}, 0, 0
  for _, place in ipairs(shuffle(places("gem"))) do
    if #gems < 10 then table.insert(gems, { x = place.x, y = place.y, w = 10, h = 10 }) end
  end
end

function start()
  for seat = 1, game.players do add_hero(seat) end
  start_wave()
end

function join()
  add_hero(2)
end

local function award(hero, amount, thing)
  if hero.seat == 1 then game.score = game.score + amount else game.score2 = game.score2 + amount end
  points(thing.x, thing.y, amount, WHITE)
end

local function move_hero(hero, pad)
  hero.stands = walls:under(hero) ~= nil
  if hero.jumps(hero.stands, pad.pressed.a) then
    hero.dy = -JUMP
    play "jump"
  end
  -- Letting go of the button cuts a jump short.
  hero.dy = math.min(hero.dy + ((hero.dy < 0 and not pad.a) and 2 or 1) * GRAVITY, 4)
  local _, bumped = walls:move(hero, pad.x * RUN, hero.dy, pad.down)
  if bumped then hero.dy = 0 end
  hero.runs, hero.safe = pad.x ~= 0, math.max(hero.safe - 1, 0)
  if hero.runs then hero.faces_left = pad.x < 0 end
end

local function meet_things(hero)
  for place = #gems, 1, -1 do
    if overlap(hero, gems[place]) then
      chain = place == 1 and chain + 1 or chain
      award(hero, place == 1 and 100 * chain or 50, table.remove(gems, place))
      play(place == 1 and "prize" or "coin")
    end
  end
  for place = #bats, 1, -1 do
    local bat = bats[place]
    if overlap(hero, bat) and hero.dy > 0 and hero.y < bat.y - 3 then
      hero.dy = -3.5
      award(hero, 200, table.remove(bats, place))
      burst(bat.x, bat.y, PURPLE)
      play "squash"
    elseif overlap(hero, bat) and hero.safe == 0 then
      hero.lives, chain = hero.lives - 1, 0
      burst(hero.x, hero.y, ORANGE, 40)
      play "boom"
      rumble(hero.seat)
      lose_life()
      put_at_start(hero)
    end
  end
end

local function move_bats(living)
  if wave_frames % (2 * SECOND) == SECOND and #bats <= game.chapter then
    table.insert(bats, { x = pick { -8, cave.width + 8 }, y = dice(10, 100), w = 8, h = 6, heading = 90, prey = dice(2) })
  end
  -- They grow faster with each wave, and the longer that it lasts.
  local speed = math.min(0.45 + game.chapter * 0.08 + wave_frames / 9000, 1.8)
  for _, bat in ipairs(bats) do
    local prey = living[bat.prey] or living[1]
    bat.heading = turn(bat.heading, prey and angle(prey.x - bat.x, prey.y - bat.y) or 270, 1.5)
    local dx, dy = vector(bat.heading, speed)
    bat.x, bat.y = bat.x + dx, bat.y + dy
  end
end

local ending = 0

function step(pad, pad2)
  local living = {}
  for seat, hero in ipairs(heroes) do
    if hero.lives > 0 then
      move_hero(hero, seat == 1 and pad or pad2)
      meet_things(hero)
      table.insert(living, hero)
    end
  end
  wave_frames = wave_frames + 1
  move_bats(living)
  if #gems == 0 then
    for _, bat in ipairs(bats) do burst(bat.x, bat.y, PURPLE) end
    game.chapter = game.chapter + 1
    play "wave"
    start_wave()
  end
  music(#living > 0 and "cave" or nil, 100 + 4 * game.chapter)
  ending = #living == 0 and ending + 1 or 0
  game.over = ending > SECOND
end

function draw()
  camera(-2, -22)
  cave:draw()
  for place, gem in ipairs(gems) do
    local is_lit = place == 1 and blink(10)
    put(art[GEM + game.frame // 20 % 2], gem.x, gem.y, is_lit and { swap = { [GREEN] = WHITE, [DARK_GREEN] = PINK } })
  end
  for _, bat in ipairs(bats) do put(art[BAT + game.frame // 8 % 2], bat.x, bat.y) end
  for seat, hero in ipairs(heroes) do
    local frame = not hero.stands and LEAP or hero.runs and STAND + 1 + game.frame // 6 % 2 or STAND
    local coat = hero.safe > 0 and blink(4) and WHITE or seat == 2 and CYAN or YELLOW
    if hero.lives > 0 then put(art[frame], hero.x, hero.y, { flip_x = hero.faces_left, swap = { [YELLOW] = coat } }) end
  end
  sparks()
  if wave_frames < 1.5 * SECOND then caption(116, "WAVE " .. game.chapter, WHITE, "large") end
  score_line("WAVE " .. game.chapter, heroes[1].lives, heroes[2] and heroes[2].lives)
end

function summary()
  return { { "WAVE REACHED", game.chapter } }
end

-- The computer plays the demos with this.
function pilot(seat)
  local hero, gem = heroes[seat], gems[seat] or gems[1]
  local across, wants_to_jump = gem.x - hero.x, gem.y < hero.y - 6
  for _, bat in ipairs(bats) do
    if distance(hero.x, hero.y, bat.x, bat.y) < 30 then
      wants_to_jump = bat.y > hero.y - 10
      across = bat.y > hero.y + 6 and bat.x - hero.x or hero.x - bat.x
    end
  end
  local jumps = hero.dy < 0 or wants_to_jump and game.frame % 4 == 0
  return { x = math.abs(across) > 2 and across or 0, a = jumps, down = gem.y > hero.y + 8 and not wants_to_jump }
end
