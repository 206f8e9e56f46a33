-- Each press of A runs these checks of the kit, and scores one for each.

label {
  modes = { "easy", { name = "hard", seating = "rivals" } },
  chapters = { name = "ROOM", last = 5 },
  options = {
    { key = "lives", min = 1, max = 5, default = 3 },
    { key = "pace", names = { "slow", "fast" }, default = "fast" },
    { key = "fog", default = true },
  },
  check = function(options) return options.lives == 5 and not options.fog and "five lives need fog" end,
}
sounds { win = "A4 - . A5", zap = { { tone = "saw", hz = { "A5", 100.4 } }, { ms = 20 }, priority = 7 } }
tunes { one = "C4 E4", two = { step_ms = 90, "C4", { tone = "noise", notes = "C7 ." } } }

local function same(found, wanted)
  game.score = game.score + 1
  if found ~= wanted then error(("%s is not %s"):format(found, wanted), 2) end
end

local function words(...)
  local all = table.pack(...)
  for place = 1, all.n do all[place] = tostring(all[place]) end
  return table.concat(all, " ")
end

local function check_language()
  same(_VERSION, "Lua 5.4")
  same(words(io, os, debug, package, dofile, loadfile, string.dump), "nil nil nil nil nil nil nil")
  same(select(2, load("\27Lua", "x", "b")), "attempt to load a binary chunk (mode is 't')")
  same(load("return WIDTH")() + load("return x", "x", "t", { x = 8 })(), 300)
  same(words(0.1 + 0.2, 1e100, tonumber("0x10"), 7 // 2, 2 ^ 53, ("%5.2f"):format(math.pi)), "0.3 1e+100 16 3 9.007199254741e+15  3.14")
  for _ = 1, 500 do
    local a, b = dice() * 10 ^ dice(-3, 14), dice(300) + 0.0
    assert(a % b == math.fmod(a, b) and -a % b == (b - math.fmod(a, b)) % b)
  end
  same(require "lib.tools", require "LIB/Tools.lua")
  same(words(LOADS, require("lib.tools").name), "1 lib.tools")
end

local function check_numbers()
  same(words(sin(90), cos(180), angle(0, 5e9), angle(0, 0), vector(270, 2)), "1.0 -1.0 90.0 0.0 0.0 -2.0")
  same(words(turn(350, 20, 10), turn(10, 350, 30), distance(1, 1, 4, 5), clamp(9, 1, 5), round(-2.5)), "0 350 5.0 5 -2")
  same(words(overlap({ x = 0, y = 0, w = 4 }, { x = 3.9, y = 0, w = 4 }), overlap({ x = 0, y = 0, w = 4 }, { x = 4, y = 0, w = 4 })), "true false")
  local seen = {}
  for _ = 1, 200 do seen[dice(-1, 1)], seen[dice(3) + 1] = true, true end
  same(words(seen[-2], seen[-1], seen[4], seen[5], pick {}, #shuffle { 1, 2, 3 }), "nil true true nil nil 3")
  local jumps = jump_button(1, 1)
  same(words(jumps(true, false), jumps(false, true), jumps(false, true), jumps(true, false)), "false true false true")
end

local function check_images()
  local ring, dot = image ".1. 2.f .4", image "9"
  same(words(ring.width, ring.height, ring:pixel(2, 1), ring:pixel(1, 1), ring:pixel(2, 2)), "3 3 15 nil nil")
  same(words(touches(ring, 0, 0, dot, 0, 0), touches(ring, 0, 0, dot, 1, 0)), "false true")
  same(words(#sheet "ART\\Tiles.PNG", sheet("art/tiles.png")[2]:pixel(0, 0), text_width(20 / 2, "bold")), "4 2 15")
end

local function check_maps()
  local map = tilemap "art/cave.tmx"
  local walls, exit, box = map.layers.walls, map.objects[1], { x = 4, y = 20, w = 4, h = 4 }
  same(words(map.width, map.properties.gravity, map.properties.dark, map.properties.sign), '32 0.25 false Café "]] \\n')
  same(words(exit.name, exit.class, exit.x, exit.y, exit.w, exit.h, map.tiles[1].class), "exit door 12 18 8 4 Ledge")
  same(words(walls:move(box, 500, 500)) .. " " .. words(box.x, box.y, walls:under(box)), "true true 22.0 22.0 0 2 3")
  same(words(walls:move(box, -18, -20)) .. " " .. words(walls:move(box, 0, 20)) .. " " .. box.y, "false false false true 6.0")
  same(words(walls:move(box, 0, 6, true)) .. " " .. #walls:touching(box), "false false 1")
  same(words(walls:cast(0, 12, 99, 12)) .. " " .. words(walls:at(17, 9)) .. " " .. words(walls:middle(1, 2)), "0 3 1 3 2 1 12 20")
  walls:set(3, 0)
  same(words(walls:get(3, 0), tilemap("art/cave.tmx").layers[1]:get(3, 0), walls:get(-1, 1), walls:wrap():get(-1, 1)), "nil 0 nil 0")
  -- More cells than the memory holds, unless old layers are freed.
  for _ = 1, 20 do grid(1000, 1000, "art/tiles.png") end
end

function step(pad)
  if not pad.pressed.a then return end
  same(words(game.mode, game.options.lives, game.options.pace, game.options.fog, game.chapter), "hard 3 fast true 4")
  same(words(pad.x, pad.y, pad.left, pad.aim_y, pad.pressed.b), "-1 0 true 1 false")
  check_language()
  check_numbers()
  check_images()
  check_maps()
  play "zap"
  music("two", 150)
  rumble(2)
  lose_life()
  aim_from(5, 6)
  game.chapter, game.score2 = 5, 7.9
end

function summary()
  return { { "CHECKS", game.score / 1 } }
end

function status()
  return { text = 'a "b"\n', list = { 1, 2.5, true }, nothing = 0 / 0 }
end
