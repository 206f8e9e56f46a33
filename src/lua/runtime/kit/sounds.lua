-- Sounds and tunes: declaring them, their part of the label, and playing them.

local kit = ...
local native, G = kit.native, kit.globals

local STEP_MS, TUNE_STEP_MS, PRIORITY = 70, 150, 100

-- What a game has until it declares its own under these names.
local sounds = {
  blip = { ms = 50, hz = 1200, level = { 45, 20 }, priority = 40 },
  boom = { tone = "rumble", ms = 700, hz = { 3000, 60 }, level = { 100, 0 }, priority = 150 },
  coin = { ms = 90, hz = { 900, 2700 }, stairs = 4, echoes = 2, echo_level = 45 },
  hurt = { tone = "buzz", ms = 350, hz = { 500, 70 }, level = { 90, 20 }, priority = 140 },
  jump = { tone = "pulse", ms = 130, hz = { 260, 780 }, priority = 60 },
  shot = { tone = "saw", ms = 110, hz = { 2200, 240 }, priority = 50 },
}
local tunes = {}

local function rounded(number)
  return type(number) == "number" and math.floor(number + 0.5) or number
end

local function hz_of_pitch(pitch)
  return rounded(440 * 2 ^ ((pitch - 69) / 12))
end

local function hz(value)
  return type(value) == "string" and hz_of_pitch(native.notes(value):byte(1)) or rounded(value)
end

-- A start and an end, from one value or two.
local function both(value, convert)
  if type(value) ~= "table" then return { convert(value), convert(value) } end
  return { convert(value[1]), convert(value[2] or value[1]) }
end

local function tone(name)
  return name == "pulse" and { pulse = { 25, 50 } } or name or "square"
end

-- Keys that mean nothing are passed on, so that `check` can name them.
local function part(given)
  local made = {}
  for key, value in pairs(kit.expect(given, "table", "a part of a sound")) do made[key] = rounded(value) end
  made.tone, made.hz, made.level = tone(given.tone), both(given.hz or 440, hz), both(given.level or { 70, 30 }, rounded)
  made.priority, made.hold_ms = nil, nil
  return made
end

local function parts_of_notes(given)
  local parts, steps, ms = {}, native.notes(given.notes), rounded(given.step_ms or STEP_MS)
  for place = 1, #steps, 2 do
    local pitch, goes_on = steps:byte(place, place + 1)
    if goes_on == 1 then
      parts[#parts].ms = parts[#parts].ms + ms
    else
      parts[#parts + 1] = part { tone = given.tone, ms = ms, hz = hz_of_pitch(pitch), level = pitch == 0 and 0 or given.level }
    end
  end
  return parts
end

local function sound(given, name)
  if type(given) == "string" then given = { notes = given } end
  local parts = {}
  for place, each in ipairs(kit.expect(given, "table", "a sound")) do parts[place] = part(each) end
  if #parts == 0 then parts = given.notes and parts_of_notes(given) or { part(given) } end
  return { name = name, priority = given.priority or PRIORITY, hold_ms = given.hold_ms, parts = parts }
end

local function tune(given, name)
  if type(given) == "string" then given = { given } end
  local voices = {}
  for place, voice in ipairs(kit.expect(given, "table", "a tune")) do
    if type(voice) == "string" then voice = { notes = voice } end
    native.notes(kit.expect(voice.notes, "string", "a voice's notes"))
    local level = voice.level and both(voice.level, rounded)
    voices[place] = { tone = tone(voice.tone or "pulse"), notes = voice.notes, level = level }
  end
  if #voices == 0 then kit.fail("it has no voice") end
  return { name = name, step_ms = rounded(given.step_ms or TUNE_STEP_MS), voices = voices }
end

-- Each is made here once, so that a mistake in it is reported at this line of the game.
local function declaring(what, declared, make)
  return function(given)
    kit.declaring(what)
    for name, each in pairs(kit.expect(given, "table", "the argument of " .. what)) do
      local is_made, mistake = pcall(make, each, kit.expect(name, "string", "each name in " .. what))
      if not is_made then kit.fail("%s, %s: %s", what, name, mistake:gsub("^upright:%d+: ", "")) end
      declared[name] = each
    end
  end
end

G.sounds, G.tunes = declaring("sounds", sounds, sound), declaring("tunes", tunes, tune)

local function names_in(declared)
  local names = {}
  for name in pairs(declared) do names[#names + 1] = name end
  table.sort(names)
  return names
end

-- The label has them in the order of their names.
local function place_of(name, declared, what)
  if not declared[name] then
    kit.fail("there is no %s called %s; there are: %s", what, name, table.concat(names_in(declared), ", "))
  end
  local place = 0
  for other in pairs(declared) do
    if other < name then place = place + 1 end
  end
  return place
end

G.play = kit.lasting("play", function(name)
  if kit.is_loading then kit.fail("play belongs inside a function, such as start or step") end
  native.play(place_of(name, sounds, "sound"))
end)

G.music = kit.lasting("music", function(name, pace)
  if kit.is_loading then kit.fail("music belongs inside a function, such as start or step") end
  native.music(name and place_of(name, tunes, "tune") or nil, pace)
end)

local function listed(declared, make)
  local list = names_in(declared)
  for place, name in ipairs(list) do list[place] = make(declared[name], name) end
  return list
end

return {
  cue = function(name) return place_of(name, sounds, "sound") end,
  add_to = function(label) label.sounds, label.tunes = listed(sounds, sound), listed(tunes, tune) end,
}
