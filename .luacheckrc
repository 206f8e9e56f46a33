std = "lua54"
max_line_length = 160

-- A game may use what the definitions name. It defines the cabinet's functions, and sets fields of `game`.
local game = { read_globals = {}, globals = { "game", "start", "step", "draw", "join", "pilot", "summary", "status" } }
for line in io.lines("src/lua/definitions.lua") do
  for name in (line:match("^function ([%w_]+)%(") or line:match("^([%u_, ]+) = ") or ""):gmatch("[%w_]+") do
    table.insert(game.read_globals, name)
  end
end
stds.game = game

for _, folder in ipairs { "assets/new/lua", "examples", "tests/lua" } do
  files[folder] = { std = "lua54+game" }
end
files["tests/lua/kit"] = { globals = { "LOADS" } }
-- It defines globals that it does not use, with bodies that are empty.
files["src/lua/definitions.lua"] = { ignore = { "111", "212", "241" }, max_line_length = false }
