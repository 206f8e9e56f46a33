-- Two dogs share one flock. Drive five of the nine sheep into your pen to win the round.

label {
  title = "FLEECED",
  tagline = "TWO DOGS, NINE SHEEP, AND A RAM",
  author = "UPRIGHT",
  seating = "rivals",
  controls = { stick = "RUN", a = "BARK" },
  inks = { ORANGE, CYAN },
  chapters = { name = "ROUND", last = 9, showcase = 3 },
}

sounds {
  bark = { { tone = "saw", ms = 40, hz = { 260, 620 } }, { tone = "jagged", ms = 90, hz = { 620, 170 } } },
  bleat = { tone = "buzz", notes = "A4 G#4 A4 G#4 A4 G4 G#4 G4", step_ms = 40, priority = 40 },
  penned = { notes = "G5 B5 D6 G6 -", step_ms = 50, priority = 130 },
  snort = { tone = "noise", ms = 110, hz = { 900, 300 }, echoes = 2, priority = 110 },
  tumble = { tone = "pulse", ms = 320, hz = { 1200, 150 }, stairs = 8, priority = 120 },
  whistle = { { tone = "sine", ms = 160, hz = { 1300, 2600 } }, { tone = "sine", ms = 320, hz = { 1500, 2900 } } },
  won = { notes = "D5 G5 B5 D6 - B5 C6 A5 F#5 G5 - -", step_ms = 100, tone = "organ", priority = 200 },
  lost = { notes = "D5 - Bb4 - A4 F#4 G4 - - -", step_ms = 130, tone = "organ", priority = 200 },
}

tunes {
  jig = {
    step_ms = 135,
    { tone = "pulse", level = { 50, 20 }, notes = [[
      G4 B4 D5 G5 - D5 | E5 C5 E5 D5 - B4 | C5 A4 C5 B4 G4 B4 | A4 - E5 D5 - . |
      G4 B4 D5 G5 - A5 | G5 E5 C5 D5 - G5 | E5 C5 A4 F#4 A4 D5 | G4 - B4 G4 - . ]] },
    { tone = "saw", level = { 60, 10 }, notes = "G2 . D3 G2 . D3 | C3 . G3 G2 . D3 | A2 . E3 D3 . A2 | D3 . A2 G2 . D3" },
  },
}

-- Each animal has two pictures, side by side.
local art = sheet([[
  .........2..2............2..2.............................................3333............3333..
  9........2222...9........2222......99.999..........99.999.........00.000.3bbb33...00.000.3bbb33.
  2........22029..2........22029....99999999.00.....99999999.00....000000003b33000.000000003b33000
  22......9222999022......92229990.9999999990090...9999999990090..0000000003bb30100000000003bb3010
  .22222229992999..22222229992999..9999999999000...9999999999000..00000000003330000000000000333000
  .2222222999..1...2222222999..1...9999999999.00...9999999999.00..000000000000.088000000000000.088
  .222222299.......222222299........98999989........98999989.......0000000000......0000000000.....
  ..22...22........22......22........888888..........888888.........00000000........00000000......
  ..2....2........22........22.......0....0.........0......0........00....00.......00......00.....
  ..99...99.......9..........9.......0....0........0........0.......88....88......88........88....
]], 16, 10)
local DOG, SHEEP, RAM = { art[1], art[2] }, { art[3], art[4] }, { art[5], art[6] }
local BONE = image "99...99 9999999 .99999. 9999999 99...99"
local TUFT = image "4...4 .4.4. .4.4."

local LEFT, RIGHT, TOP, BOTTOM = 34, 258, 44, 226
local GATE_TOP, GATE_BOTTOM, MIDDLE_X, MIDDLE_Y = 99, 171, 146, 135
local FLOCK, TO_WIN, ROUND_FRAMES = 9, 5, 40 * SECOND
local DOG_SPEED, SCARE_REACH, BARK_REACH, BARK_REST = 1.7, 32, 52, 80

local dogs = {
  { name = "RUSTY", ink = ORANGE, side = -1, pen_x = 17, lives = 3, score = 0 },
  { name = "SKYE", ink = CYAN, side = 1, pen_x = 275, lives = 3, score = 0 },
}
local flock, ram, banner, match
local daylight = 0

local function gap(one, other) return distance(one.x, one.y, other.x, other.y) end
local function bearing(from, to) return angle(to.x - from.x, to.y - from.y) end

local function walk(animal, heading, speed)
  local dx, dy = vector(heading, speed)
  animal.x, animal.y = clamp(animal.x + dx, LEFT + 4, RIGHT - 4), clamp(animal.y + dy, TOP, BOTTOM - 4)
  animal.stride = (animal.stride or 0) + speed
  if math.abs(dx) > 0.1 then animal.faces_left = dx < 0 end
end

local function knock_over(dog, heading, frames)
  dog.dizzy, dog.knocked = frames, heading
  burst(dog.x, dog.y, YELLOW)
  rumble(dog == dogs[1] and 1 or 2)
  play "tumble"
end

-- Runs to the far side of the sheep that is easiest to pen, and drives it home.
local function herd(dog, rival)
  local pen, target, least = { x = dog.pen_x, y = MIDDLE_Y }, nil, math.huge
  for _, sheep in ipairs(flock) do
    local cost = gap(sheep, pen) + gap(sheep, dog)
    if cost < least then target, least = sheep, cost end
  end
  if not target then return { x = 0, y = 0 } end
  local behind, now = bearing(pen, target), bearing(target, dog)
  local is_behind = cos(behind - now) > 0.85
  local dx, dy = vector(turn(now, behind, 50), is_behind and 14 or SCARE_REACH + 4)
  local heading = bearing(dog, { x = target.x + dx, y = target.y + dy })
  local barks = game.chapter > 1 and is_behind and gap(dog, target) < 30 or game.chapter > 2 and gap(dog, rival) < 24
  return { x = round(cos(heading)), y = round(sin(heading)), a = barks }
end

local function bark(dog, rival)
  dog.rest = BARK_REST
  play "bark"
  for _, sheep in ipairs(flock) do
    if gap(dog, sheep) < BARK_REACH then sheep.heading, sheep.speed = bearing(dog, sheep), 2.8 end
  end
  if gap(dog, rival) < BARK_REACH / 2 and rival.dizzy == 0 then knock_over(rival, bearing(dog, rival), 45) end
end

local function move_dog(dog, rival, pad, speed)
  dog.rest = math.max(dog.rest - 1, 0)
  if dog.dizzy > 0 then
    dog.dizzy = dog.dizzy - 1
    walk(dog, dog.knocked, dog.dizzy / 40)
    return
  end
  if pad.x ~= 0 or pad.y ~= 0 then walk(dog, angle(pad.x, pad.y), speed) end
  if pad.a and dog.rest == 0 then bark(dog, rival) end
end

local function move_sheep(sheep)
  if chance(1, 90) and sheep.speed < 0.4 then sheep.heading = bearing(sheep, { x = MIDDLE_X, y = MIDDLE_Y }) + dice(-100, 100) end
  for _, dog in ipairs(dogs) do
    if gap(dog, sheep) < SCARE_REACH and dog.dizzy == 0 then
      sheep.heading, sheep.speed = turn(sheep.heading, bearing(dog, sheep), 25), math.max(sheep.speed, 1.1)
    end
  end
  for _, other in ipairs(flock) do
    if other ~= sheep and gap(other, sheep) < 10 then walk(sheep, bearing(other, sheep), 0.1) end
  end
  sheep.speed = math.max(sheep.speed * 0.97, 0.12)
  walk(sheep, sheep.heading, sheep.speed)
  -- Sheep keep off the fences, so a dog can always get behind them.
  local margin = (sheep.y < GATE_TOP or sheep.y > GATE_BOTTOM) and 18 or 0
  sheep.x = sheep.x + clamp(clamp(sheep.x, LEFT + margin, RIGHT - margin) - sheep.x, -3, 3)
  sheep.y = clamp(sheep.y, TOP + 16, BOTTOM - 20)
end

local function pen_sheep()
  for place = #flock, 1, -1 do
    local sheep = flock[place]
    local dog = dogs[sheep.x < MIDDLE_X and 1 or 2]
    if math.abs(sheep.x - dog.pen_x) < 23 and dog.penned < TO_WIN then
      table.remove(flock, place)
      dog.penned, dog.score = dog.penned + 1, dog.score + 100
      points(sheep.x, sheep.y, 100, dog.ink)
      play "penned"
    end
  end
end

local function wait(frames)
  for _ = 1, frames do coroutine.yield() end
end

-- A coroutine: the ram grazes, paws the ground, then charges the leading dog.
local function run_ram()
  while true do
    wait(math.max(6 * SECOND - 30 * game.chapter, SECOND))
    local lead = dogs[1].penned - dogs[2].penned
    ram.heading = bearing(ram, lead == 0 and pick(dogs) or dogs[lead > 0 and 1 or 2])
    ram.is_angry, ram.faces_left = true, cos(ram.heading) < 0
    play "snort"
    wait(45)
    for _ = 1, 55 do
      walk(ram, ram.heading, 3)
      for _, dog in ipairs(dogs) do
        if gap(ram, dog) < 12 and dog.dizzy == 0 then knock_over(dog, ram.heading, 80) end
      end
      wait(1)
    end
    ram.is_angry = false
  end
end

local function set_field()
  flock, daylight = {}, ROUND_FRAMES
  for count = 1, FLOCK do
    local dx, dy = vector(40 * count + 10, 36)
    flock[count] = { x = MIDDLE_X + dx, y = MIDDLE_Y + dy, heading = dice(360), speed = 0 }
  end
  for _, dog in ipairs(dogs) do
    dog.x, dog.y, dog.faces_left = MIDDLE_X + 90 * dog.side, MIDDLE_Y, dog.side > 0
    dog.penned, dog.dizzy, dog.rest = 0, 0, 0
  end
  ram = { x = MIDDLE_X, y = TOP + 8, act = coroutine.wrap(run_ram) }
end

local function play_frame(pad, pad2)
  daylight = daylight - 1
  move_dog(dogs[1], dogs[2], pad, DOG_SPEED)
  if game.players == 2 then
    move_dog(dogs[2], dogs[1], pad2, DOG_SPEED)
  else
    move_dog(dogs[2], dogs[1], herd(dogs[2], dogs[1]), math.min(0.5 + 0.17 * game.chapter, 2.4))
  end
  for _, sheep in ipairs(flock) do move_sheep(sheep) end
  ram.act()
  pen_sheep()
  if chance(1, 240) then play "bleat" end
  music("jig", daylight < 10 * SECOND and 135 or 100)
end

local function judge_round()
  banner = "A DRAW"
  for seat, dog in ipairs(dogs) do
    if dog.penned > dogs[3 - seat].penned then
      banner, dog.score = dog.name .. " WINS", dog.score + 1000
    elseif seat <= game.players then
      dog.lives = dog.lives - 1
      lose_life()
    end
  end
  music()
  play((game.players == 2 or dogs[1].penned > dogs[2].penned) and "won" or "lost")
end

-- A coroutine: each yield waits a frame, and gives that frame's pads.
local function run_match()
  while true do
    set_field()
    banner = "ROUND " .. game.chapter
    wait(1.5 * SECOND)
    banner = nil
    play "whistle"
    repeat play_frame(coroutine.yield()) until daylight == 0 or math.max(dogs[1].penned, dogs[2].penned) == TO_WIN
    judge_round()
    wait(2.5 * SECOND)
    if dogs[1].lives == 0 or dogs[2].lives == 0 then break end
    game.chapter = game.chapter + 1
  end
  game.over = true
end

function start()
  match = coroutine.wrap(run_match)
  match()
end

function step(pad, pad2)
  match(pad, pad2)
  game.score = dogs[1].score
  if game.players == 2 then game.score2 = dogs[2].score end
end

local function draw_animal(frames, animal, swap)
  local pose = { flip_x = animal.faces_left, flip_y = (animal.dizzy or 0) > 0, swap = swap }
  put(frames[(animal.stride or 0) // 7 % 2 + 1], animal.x, animal.y, pose)
end

local function draw_field()
  fill(0, 34, WIDTH, 200, DARK_GREEN)
  for count = 1, 44 do sprite(TUFT, count * 67 % 286, 44 + count * count * 13 % 178) end
  rect(LEFT - 4, TOP - 7, RIGHT - LEFT + 8, BOTTOM - TOP + 10, BROWN, 2)
  for x = LEFT - 4, RIGHT + 4, 10 do
    fill(x, TOP - 10, 2, 7, PINK)
    fill(x, BOTTOM - 2, 2, 7, PINK)
  end
  for _, dog in ipairs(dogs) do
    fill(dog.pen_x - 15, GATE_TOP - 4, 30, GATE_BOTTOM - GATE_TOP + 8, BROWN)
    rect(dog.pen_x - 15, GATE_TOP - 4, 30, GATE_BOTTOM - GATE_TOP + 8, dog.ink, 2)
    fill(dog.pen_x - 1 - 14 * dog.side, GATE_TOP - 2, 2, GATE_BOTTOM - GATE_TOP + 4, BROWN)
    text(dog.pen_x, GATE_TOP - 12, dog.name, dog.ink, "small", "centre")
    for place = 1, TO_WIN do
      put(SHEEP[1], dog.pen_x, GATE_TOP - 6 + 14 * place, { flip_x = dog.side > 0, ink = place > dog.penned and DARK_RED or nil })
    end
  end
end

function draw()
  draw_field()
  for _, sheep in ipairs(flock) do draw_animal(SHEEP, sheep) end
  draw_animal(RAM, ram, ram.is_angry and { [BLACK] = RED, [RED] = WHITE } or nil)
  for _, dog in ipairs(dogs) do
    draw_animal(DOG, dog, { [ORANGE] = dog.ink })
    if not banner and dog.rest > BARK_REST - 13 then circle(dog.x, dog.y, 4 * (BARK_REST - dog.rest), dog.ink, 2) end
    if dog.rest > 0 then fill(dog.x - 8, dog.y + 7, 16 * dog.rest / BARK_REST, 1, dog.ink) end
  end
  sparks()
  score_line("ROUND " .. game.chapter, dogs[1].lives, game.players == 2 and dogs[2].lives or nil, BONE)
  fill(0, 22, WIDTH, 12, daylight < 10 * SECOND and DARK_RED or BLUE)
  disc(RIGHT - (RIGHT - LEFT) * daylight / ROUND_FRAMES, 27, 4, YELLOW)
  if banner then caption(64, banner, YELLOW, "large") end
end

page("title", function(frame)
  logo("FLEECED", 40)
  fill(8, 76, 276, 56, DARK_GREEN)
  local x, stride = frame % 480, frame // 8 % 2 + 1
  for place = 0, 2 do put(SHEEP[stride], x + 60 - 34 * place, 104 - 8 * math.abs(sin(frame * 6 + 60 * place)), { scale = 2 }) end
  put(DOG[stride], x - 60, 106, { scale = 2 })
  put(DOG[3 - stride], x - 100, 106, { scale = 2, swap = { [ORANGE] = CYAN } })
  put(RAM[stride], x - 160, 106, { scale = 2 })
  caption(144, "DRIVE 5 SHEEP INTO YOUR PEN", YELLOW)
  caption(158, "BARK TO BOWL YOUR RIVAL OVER", CYAN)
  caption(172, "KEEP CLEAR OF THE RAM", RED)
  text(146, 192, "© UPRIGHT", GREY, "normal", "centre")
end, { sound = "won", logo = { 16, 16, 260, 48 } })

function summary() return { { "ROUND REACHED", game.chapter } } end

function pilot(seat) return herd(dogs[seat], dogs[3 - seat]) end
