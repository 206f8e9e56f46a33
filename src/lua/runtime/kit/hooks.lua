-- What the exports call, and how that reaches the game's own functions.

local kit = ...
local native, G, label = kit.native, kit.globals, kit.use "label"
local read_pad, pilot_bits = kit.use("pads").read, kit.use "pilot"
local hooks = {}

local PICO_8_NAMES = { _init = "start", _update = "step", _update60 = "step", _draw = "draw" }

for _, name in ipairs { "rumble", "lose_life", "hand_over", "aim_from" } do G[name] = kit.lasting(name, native[name]) end

-- Calls one of the game's functions, if it has it. They are called by name, so that a trace has the name.
local own = {}
function own.start() G.start() end
function own.step(pad, pad2) G.step(pad, pad2) end
function own.join() G.join() end
function own.draw() G.draw() end
function own.status() return (G.status()) end
function own.summary() return (G.summary()) end

local function call(name, ...)
  if type(rawget(G, name)) == "function" then return own[name](...) end
end

-- Runs main.lua.
local function load_game(has_setup)
  local revision, chapter
  kit.seed, kit.players, kit.mode, revision, chapter = native.setup()
  kit.has_setup, kit.players = has_setup, math.max(kit.players, 1)
  native.seed(kit.seed)
  G.game = { score = 0, score2 = 0, over = false, frame = 0, chapter = math.max(chapter, 1), players = kit.players }
  G.game.revision = has_setup and revision or 1
  label.apply()
  kit.own_globals = {}
  for name, value in pairs(G) do kit.own_globals[name] = value end

  local main = kit.use("files").compile("main.lua")
  kit.is_loading = true
  main()
  kit.is_loading = false
  for theirs, ours in pairs(PICO_8_NAMES) do
    if rawget(G, theirs) and not rawget(G, ours) then kit.fail("main.lua has %s, which Upright calls %s", theirs, ours) end
  end
  if not (rawget(G, "step") or rawget(G, "draw")) then
    kit.fail("main.lua needs a function step or draw, which must not be local")
  end
  label.apply()
end

local function report()
  local game = kit.expect(G.game, "table", "game")
  local score, score2, chapter = game.score or 0, game.score2 or 0, game.chapter or 1
  if not (math.type(score) and math.type(score2) and math.type(chapter)) then
    kit.fail("game.score, game.score2 and game.chapter must be numbers")
  end
  native.report(score, score2, game.over, chapter, game.turn == 2 and 2 or 1)
end

function hooks.label()
  load_game(false)
  return label.json()
end

function hooks.check()
  load_game(true)
  local message = kit.declared.check and kit.declared.check(G.game.options, G.game.mode)
  return message and kit.use("json") { keys = {}, message = tostring(message) } or nil
end

function hooks.start()
  load_game(true)
  call("start")
  report()
end

function hooks.step(first, second)
  kit.frame = kit.frame + 1
  G.game.frame, G.game.players = kit.frame, kit.players
  call("step", read_pad(1, first), read_pad(2, second))
  report()
end

function hooks.join()
  kit.players, G.game.players = 2, 2
  call("join")
  report()
end

-- On a snapshot the game's dice would give the same numbers in each frame until a step rolled them.
local function use_other_dice(purpose)
  native.seed(kit.seed ~ (kit.frame + 1) * 0x2545f4914f6cdd1d ~ purpose)
end

local function begin_picture()
  local game = G.game
  use_other_dice(0)
  game.calm, game.record = native.picture_facts()
  for key, value in pairs(label.views) do game.options[key] = value end
end

function hooks.draw()
  begin_picture()
  call("draw")
end

function hooks.page(place, frame)
  kit.frame = frame
  begin_picture()
  native.camera()
  kit.use("pages").list[place + 1].draw(frame)
end

local function letters_of(name)
  local letters = { name:lower():byte(1, -1) }
  table.sort(letters)
  return string.char(table.unpack(letters))
end

-- A game may keep its own values in `game`, so only a key with the letters of the cabinet's is a likely mistake.
local function misspelt_key()
  for _, meant in ipairs { "score", "score2", "over", "chapter", "turn" } do
    for key in pairs(G.game) do
      if type(key) == "string" and key ~= meant and #key == #meant and letters_of(key) == letters_of(meant) then return key, meant end
    end
  end
end

function hooks.notes()
  kit.is_checked = true
  begin_picture()
  local notes, names = {}, kit.use("changes")(function() call("draw") end)
  if names[1] then
    notes[1] = ("draw changes %s, and that is undone after each picture; make changes in step"):format(table.concat(names, ", "))
  end
  if kit.misplaced then notes[#notes + 1] = ("draw calls %s, which does nothing there; call it in step"):format(kit.misplaced) end
  if kit.strange_key then notes[#notes + 1] = ("a pose has the key %s, which means nothing"):format(kit.strange_key) end
  local key, meant = misspelt_key()
  if key then notes[#notes + 1] = ("the cabinet ignores game.%s; did you mean game.%s?"):format(key, meant) end
  return kit.use("json")(notes)
end

function hooks.pilot(seat)
  use_other_dice(seat)
  return pilot_bits(seat)
end

function hooks.status()
  local status = kit.expect(call("status") or {}, "table", "what status returns")
  return next(status) and kit.use("json")(status)
end

function hooks.summary()
  local lines = {}
  for place, line in ipairs(kit.expect(call("summary") or {}, "table", "what summary returns")) do
    kit.expect(line, "table", 'each line of a summary, such as {"GEMS", 3},')
    lines[place] = { kit.shown(line[1]), kit.shown(line[2] or "") }
  end
  return kit.use("json")(lines)
end

return hooks
