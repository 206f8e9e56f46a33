-- Takes away what a game may not have, loads the rest of the kit, and returns the hooks that the exports call.

local native = ...

-- The kit has its own copy of the standard names, since a game may well call a variable `type` or `next`.
local standard = {}
for name, value in pairs(_G) do standard[name] = value end

-- What the kit's files share. `globals` are the game's.
local kit = { native = native, globals = _G, frame = 0, is_loading = false }

local loaded = {}
function kit.use(name)
  loaded[name] = loaded[name] or standard.load(native.kit_source(name), "=upright", "t", standard)(kit) or true
  return loaded[name]
end

local type, error, tostring, tointeger = type, error, tostring, math.tointeger

-- An error with no place is given the line of the game that called the kit.
function kit.fail(message, ...)
  error(message:format(...), 0)
end

function kit.expect(value, wanted, what)
  if type(value) ~= wanted then kit.fail("%s must be a %s, and is %s", what, wanted, type(value)) end
  return value
end

-- The cabinet reads what a game declares before any game starts.
function kit.declaring(name)
  if not kit.is_loading then kit.fail("%s belongs outside all functions", name) end
end

-- A value as the screen shows it: 20 / 2 is 10, not 10.0.
function kit.shown(value)
  return tostring(type(value) == "number" and tointeger(value) or value)
end

-- Wraps a function that does nothing on a snapshot, so that `check` can say when it is called on one.
function kit.lasting(name, action)
  return function(...)
    if not native.is_playing() then kit.misplaced = name end
    return action(...)
  end
end

for _, name in ipairs { "files", "numbers", "drawing", "images", "maps", "sounds", "pages", "label" } do
  kit.use(name)
end
return kit.use "hooks"
