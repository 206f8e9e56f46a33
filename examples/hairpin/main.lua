-- Drive two laps of each course before the clock runs out.

label {
  title = "HAIRPIN",
  tagline = "TWO LAPS AGAINST THE CLOCK",
  author = "UPRIGHT",
  controls = { stick = "STEER", a = "GAS", b = "BRAKE" },
  chapters = { name = "RACE", last = 8, showcase = 2 },
  options = { { key = "steering", help = "Turn a wheel, or point the way", names = { "wheel", "point" } } },
}

local effects = {
  count = { hz = "A4", ms = 180, priority = 150 },
  go = { hz = "A5", ms = 500, priority = 150 },
  flag = { notes = "E6 B6", step_ms = 35, tone = "pulse" },
  pass = { notes = "B5 E6 G#6 B6", step_ms = 40, priority = 110 },
  lap = { notes = "E5 G#5 B5 E6 - B5 E6 -", tone = "organ", priority = 180 },
  finish = { notes = "B4 E5 G#5 B5 - A5 G#5 A5 - F#5 B5 - E6 - - -", step_ms = 100, tone = "organ", priority = 200 },
  stall = { tone = "saw", ms = 1200, hz = { 500, 40 }, stairs = 12, priority = 200 },
  crash = { tone = "noise", ms = 350, hz = { 3000, 150 }, priority = 130 },
  skid = { tone = "jagged", ms = 400, hz = { 1900, 1300 }, level = { 45, 15 }, priority = 120 },
}
for revs = 0, 8 do
  effects["engine" .. revs] = { tone = "buzz", ms = 110, hz = 50 + 13 * revs, level = { 25, 25 }, priority = 1 }
end
sounds(effects)

tunes {
  race = {
    step_ms = 115,
    { tone = "pulse", level = { 50, 20 }, notes = [[
      E5 . E5 B4 . E5 G#5 . | F#5 . D5 . A4 - . . | C#5 . C#5 A4 . C#5 E5 . | D#5 - F#5 - B4 - . . |
      E5 . E5 B4 . E5 B5 . | A5 . F#5 . D5 - . . | C#5 E5 A5 . D#5 F#5 B5 . | G#5 - E5 - - . . . ]] },
    { tone = "saw", level = { 60, 10 }, notes = [[
      E2 E2 E3 . E2 . B2 . | D2 D2 D3 . D2 . A2 . | A2 A2 A3 . A2 . E2 . | B2 B2 B3 . B2 . F#2 . ]] },
  },
}

local LAPS, FLAG_REACH, OIL = 2, 50, 17
local ROAD_SPEED, GRASS_SPEED, STEERING, GRIP = 2.8, 1, 3.4, 0.11
local COURSES, COURSE_NAMES = {}, { "meadow", "dogleg", "crossover", "horseshoe" }
local RIVAL_INKS = { RED, BLUE, PURPLE, ORANGE, GREEN }

local tiles = sheet("art/tiles.png", 16)
local CAR, FLAG, ARROW = table.unpack(sheet("art/sprites.png", 16))
for place, name in ipairs(COURSE_NAMES) do COURSES[place] = tilemap("courses/" .. name .. ".tmx") end

local course, flags, car, rivals, slicks, skid_marks
local phase, phase_frames, lap
local clock, cars_passed = 0, 0

local function enter(name)
  phase, phase_frames = name, 0
end

local function award(amount, place)
  game.score = game.score + amount
  points(place.x, place.y - 8, amount, WHITE)
end

-- The last flag is on the finishing line.
local function flag_before(number)
  return flags[number - 1] or flags[#flags]
end

local function halfway_to(number)
  local from, to = flag_before(number), flags[number]
  return (from.x + to.x) / 2, (from.y + to.y) / 2, angle(to.x - from.x, to.y - from.y)
end

local function lap_frames()
  local length = 0
  for number, flag in ipairs(flags) do
    length = length + distance(flag.x, flag.y, flag_before(number).x, flag_before(number).y)
  end
  return round(length / (1.55 + 0.12 * game.chapter))
end

local function start_race()
  course = COURSES[(game.chapter - 1) % #COURSES + 1]
  flags, rivals, slicks, skid_marks = course.objects, {}, {}, {}
  car = { x = flags[#flags].x - 8, y = flags[#flags].y, w = 8, h = 8, heading = 0, speed = 0, dx = 0, dy = 0, spin = 0, flag = 1 }
  for count = 1, math.min(4 + game.chapter, #flags - 1) do
    local x, y, heading = halfway_to(count)
    rivals[count] = { x = x, y = y, heading = heading, flag = count, lane = dice(-16, 16), ink = pick(RIVAL_INKS) }
  end
  for count = 1, math.min(2 * game.chapter - 2, 12) do
    local x, y = halfway_to(dice(2, #flags - 1))
    slicks[count] = { x = x + dice(-24, 24), y = y + dice(-24, 24), w = 8, h = 4 }
  end
  lap, clock = 1, lap_frames() + 7 * SECOND
  enter "countdown"
end

function start()
  start_race()
end

local function is_on_grass()
  local tile = tiles[course.layers.ground:at(car.x, car.y) + 1]
  return tile:pixel(math.floor(car.x) % 16, math.floor(car.y) % 16) == DARK_GREEN
end

local function steer(pad)
  if game.options.steering == "wheel" then
    car.heading = (car.heading + pad.x * STEERING) % 360
  elseif pad.x ~= 0 or pad.y ~= 0 then
    car.heading = turn(car.heading, angle(pad.x, pad.y), STEERING)
  end
end

local function drive(pad)
  local on_grass = is_on_grass()
  local wanted = pad.a and not pad.b and car.spin == 0 and (on_grass and GRASS_SPEED or ROAD_SPEED) or 0
  car.speed = car.speed + clamp(wanted - car.speed, (pad.b or on_grass) and -0.09 or -0.03, 0.04)
  if car.spin > 0 then car.spin = car.spin - 1 else steer(pad) end
  -- The car's motion lags behind its heading, so it slides in bends.
  local dx, dy = vector(car.heading, car.speed)
  car.dx, car.dy = car.dx + (dx - car.dx) * GRIP, car.dy + (dy - car.dy) * GRIP
  if distance(car.dx, car.dy, dx, dy) > 0.7 or car.spin > 0 or on_grass and car.speed > 0.5 then
    table.insert(skid_marks, { x = car.x, y = car.y, heading = car.heading })
    if #skid_marks > 60 then table.remove(skid_marks, 1) end
  end
  local hit_across, hit_down = course.layers.walls:move(car, car.dx, car.dy)
  if hit_across then car.dx = -car.dx end
  if hit_down then car.dy = -car.dy end
  if (hit_across or hit_down) and car.speed > 0.8 then
    car.speed = 0
    burst(car.x, car.y, ORANGE)
    play "crash"
  end
  if game.frame % 6 == 0 then play("engine" .. round(8 * car.speed / ROAD_SPEED)) end
end

local function move_rivals()
  for _, rival in ipairs(rivals) do
    local x, y = flags[rival.flag].x + rival.lane, flags[rival.flag].y + rival.lane
    rival.heading = turn(rival.heading, angle(x - rival.x, y - rival.y), 3)
    local dx, dy = vector(rival.heading, 1.25)
    rival.x, rival.y = rival.x + dx, rival.y + dy
    if distance(rival.x, rival.y, x, y) < 24 then rival.flag = rival.flag % #flags + 1 end
  end
end

local function meet_traffic()
  for _, rival in ipairs(rivals) do
    local gap, bearing = distance(car.x, car.y, rival.x, rival.y), angle(car.x - rival.x, car.y - rival.y)
    local is_ahead = cos(bearing - rival.heading) > 0.5 and rival.flag == car.flag
    if gap < 10 and car.spin == 0 then
      car.dx, car.dy = vector(bearing, 2.5)
      car.speed, car.spin, rival.lap_met = car.speed / 2, 24, lap
      burst(car.x, car.y, ORANGE, 24)
      rumble()
      play "crash"
    elseif gap < 44 and is_ahead and car.speed > 1.5 and rival.lap_met ~= lap then
      rival.lap_met, cars_passed = lap, cars_passed + 1
      award(200, rival)
      play "pass"
    end
  end
  for _, slick in ipairs(slicks) do
    if overlap(car, slick) and car.spin == 0 and car.speed > 2 then
      car.spin = 36
      play "skid"
    end
  end
end

local function take_flag()
  local flag, is_last = flags[car.flag], car.flag == #flags
  if distance(car.x, car.y, flag.x, flag.y) > FLAG_REACH or is_last and car.x < flag.x then return end
  car.flag, game.score = car.flag % #flags + 1, game.score + 50
  if not is_last then
    play "flag"
  elseif lap < LAPS then
    lap, clock = lap + 1, clock + lap_frames()
    play "lap"
  else
    award(1000 + 100 * (clock // SECOND), car)
    play "finish"
    enter "finished"
  end
end

function step(pad)
  phase_frames = phase_frames + 1
  music(phase == "racing" and "race" or nil, clock < 5 * SECOND and 130 or 100)
  if phase == "countdown" then
    if phase_frames % 40 == 1 then play(phase_frames > 120 and "go" or "count") end
    if phase_frames > 120 then enter "racing" end
    return
  end
  move_rivals()
  drive(phase == "racing" and pad or { x = 0, y = 0 })
  if phase == "racing" then
    clock = clock - 1
    meet_traffic()
    take_flag()
    if clock < 5 * SECOND and clock % SECOND == 0 then play "count" end
  end
  if phase == "racing" and clock == 0 then
    lose_life()
    play "stall"
    enter "stalled"
  elseif phase == "finished" and phase_frames > 2.5 * SECOND then
    game.chapter = game.chapter + 1
    start_race()
  end
  game.over = phase == "stalled" and phase_frames > 2 * SECOND
end

local function draw_car(x, y, heading, ink, scale)
  put(CAR, x, y, { angle = heading, swap = { [YELLOW] = ink }, scale = scale })
end

local function draw_dashboard()
  fill(0, 0, WIDTH, 21, BLACK)
  score_line("RACE " .. game.chapter)
  fill(0, 226, WIDTH, 14, BLACK)
  text(6, 230, "TIME " .. math.ceil(clock / SECOND), clock < 5 * SECOND and RED or YELLOW, "bold")
  for bar = 1, 16 do
    local ink = bar > 13 and RED or bar > 9 and YELLOW or GREEN
    fill(93 + 6 * bar, 230, 4, 7, bar <= round(16 * car.speed / ROAD_SPEED) and ink or NAVY)
  end
  text(WIDTH - 6, 230, "LAP " .. lap .. "/" .. LAPS, CYAN, "bold", "right")
end

function draw()
  local flag = flags[car.flag]
  -- Bright patterns that scroll are flashing, so a calm screen has a steady camera, plain kerbs and dull scenery.
  if game.calm then follow(car.x, car.y, course) else follow(car.x + 12 * car.dx, car.y + 12 * car.dy, course) end
  if game.calm then color(DARK_RED, 255, 255, 255) else color(DARK_RED, 255, 0, 0) end
  if game.calm then color(DARK_GREEN, 0, 81, 0) color(GREEN, 0, 118, 0) color(PINK, 137, 81, 0) end
  course:draw()
  for _, mark in ipairs(skid_marks) do
    local dx, dy = vector(mark.heading + 90, 4)
    plot(mark.x + dx, mark.y + dy, BLACK)
    plot(mark.x - dx, mark.y - dy, BLACK)
  end
  for _, slick in ipairs(slicks) do put(tiles[OIL + 1], slick.x, slick.y) end
  put(FLAG, flag.x + 4, flag.y - 4)
  for _, rival in ipairs(rivals) do draw_car(rival.x, rival.y, rival.heading, rival.ink) end
  draw_car(car.x, car.y, car.heading + 30 * car.spin, game.turn == 2 and CYAN or YELLOW)
  local bearing = angle(flag.x - car.x, flag.y - car.y)
  if phase == "racing" then put(ARROW, car.x + 26 * cos(bearing), car.y + 26 * sin(bearing), { angle = bearing }) end
  sparks()
  camera()
  draw_dashboard()
  if phase == "racing" then return end
  local banners = { countdown = course.properties.name, finished = "FINISH!", stalled = "OUT OF TIME" }
  fill(0, 59, WIDTH, 24, BLACK)
  caption(64, banners[phase], YELLOW, "large")
  if phase == "countdown" then caption(96, 3 - math.min(phase_frames // 40, 2), WHITE, "large") end
end

page("title", function(frame)
  logo("HAIRPIN", 44)
  caption(80, "TWO LAPS AGAINST THE CLOCK", CYAN)
  for column = 0, 18 do
    for row, id in ipairs { 12, 15, 15, 15, 3 } do sprite(tiles[id + 1], 16 * column - frame * 2 % 16, 84 + 16 * row) end
  end
  for place, ink in ipairs(RIVAL_INKS) do draw_car((90 * place - frame) % 450 - 20, 122 + place % 2 * 36, 0, ink, 2) end
  draw_car(146 + 40 * sin(frame), 140, 4 * sin(frame * 5), YELLOW, 2)
  text(146, 190, "© UPRIGHT", GREY, "normal", "centre")
end, { sound = "finish", logo = { 16, 20, 260, 48 } })

page("help", function(frame)
  caption(16, "HOW TO RACE", YELLOW, "large")
  fill(24, 42, 36, 124, DARK_GREY)
  put(ARROW, 42, 58)
  put(FLAG, 42, 88)
  draw_car(42, 118, 0, RED)
  put(tiles[OIL + 1], 42, 148)
  for row, words in ipairs { "FOLLOW THE ARROW", "REACH EACH FLAG      50", "PASS A CAR CLEANLY  200", "SLOW DOWN FOR OIL" } do
    text(72, 25 + 30 * row, words, row == frame // 120 + 1 and YELLOW or WHITE, "bold")
  end
  caption(180, "A LAP ADDS TIME. GRASS IS SLOW.", GREEN)
end)

function summary()
  return { { "RACE REACHED", game.chapter }, { "CARS PASSED", cars_passed } }
end

function status()
  return { race = game.chapter, lap = lap, seconds = clock // SECOND }
end

function pilot()
  local wanted = angle(flags[car.flag].x - car.x, flags[car.flag].y - car.y)
  for _, rival in ipairs(rivals) do
    local bearing = angle(rival.x - car.x, rival.y - car.y)
    if distance(car.x, car.y, rival.x, rival.y) < 44 and cos(bearing - wanted) > 0.85 then
      wanted = bearing + (sin(wanted - bearing) > 0 and 32 or -32)
    end
  end
  local gas, side = cos(wanted - car.heading) > 0.4, sin(wanted - car.heading)
  if game.options.steering == "point" then return { x = round(cos(wanted)), y = round(sin(wanted)), a = gas } end
  return { x = math.abs(side) > 0.06 and side or 0, a = gas }
end
