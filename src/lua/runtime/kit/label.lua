-- `label`: what a game says of itself, with a default for everything, and its mode and options in `game`.

local kit = ...
local native, G = kit.native, kit.globals
local label = {}

local CONTROLS = { stick = "MOVE", a = "BUTTON A", b = "BUTTON B" }
local YELLOW, CYAN = 3, 5

kit.declared, kit.player_inks = {}, { YELLOW, CYAN }

local function copy(given, what)
  local made = {}
  for key, value in pairs(kit.expect(given, "table", what)) do made[key] = value end
  return made
end

local function id()
  return kit.declared.id or native.entry("id")
end

function kit.title()
  return kit.declared.title or tostring(id()):upper():gsub("-", " "):sub(1, 16)
end

local SEATINGS = { alone = true, turns = true, together = true, rivals = true }

local function modes()
  local list = copy(kit.declared.modes or { "arcade" }, "modes")
  for place, given in ipairs(list) do
    local mode = copy(type(given) == "string" and { name = given } or given, "a mode")
    mode.seating, mode.chapters = mode.seating or kit.declared.seating or "turns", mode.chapters or kit.declared.chapters
    if not SEATINGS[mode.seating] then kit.fail('seating is "alone", "turns", "together" or "rivals"') end
    list[place] = mode
  end
  return list
end

-- An option as the label has it, and its values as the game gets them, by number, unless they are the numbers.
local function option(given)
  local spec, names = copy(given, "an option"), given.names
  spec.min, spec.max, spec.step, spec.names, spec.view = nil, nil, nil, nil, nil
  spec.key, spec.kind = kit.expect(given.key, "string", "an option's key"), given.view and "view" or "rule"
  if names then
    spec.values, spec.default = { names = kit.expect(names, "table", "an option's names") }, given.default or 0
    for place, name in ipairs(names) do
      if name == given.default then spec.default = place - 1 end
    end
    return spec, table.move(names, 1, #names, 0, {})
  elseif not given.max then
    spec.values, spec.default = { range = { min = 0, max = 1, step = 1 } }, given.default == true and 1 or given.default or 0
    return spec, { [0] = false, true }
  end
  spec.values = { range = { min = given.min or 0, max = given.max, step = given.step or 1 } }
  spec.default = given.default or given.min or 0
  return spec
end

-- Options that change only the picture are kept from the rules.
label.views = {}

-- Tells the game its mode and options. With no setup, as when the label is read, those are the defaults.
function label.apply()
  local game, mode = kit.expect(G.game, "table", "game"), modes()[kit.mode + 1] or {}
  game.mode, game.options, kit.seating, label.views = mode.name, {}, mode.seating, {}
  for place, given in ipairs(kit.expect(kit.declared.options or {}, "table", "options")) do
    local spec, values = option(given)
    local value = kit.has_setup and native.option(place - 1) or spec.default
    if values then value = values[value] end
    local options = given.view and label.views or game.options
    options[spec.key] = value
  end
end

function G.label(given)
  kit.declaring("label")
  kit.declared = copy(given, "the argument of label")
  kit.player_inks = { (given.inks or {})[1] or YELLOW, (given.inks or {})[2] or CYAN }
  label.apply()
end

-- Keys that mean nothing are passed on, so that `check` can name them.
function label.json()
  local made = copy(kit.declared, "the label")
  made.id, made.title, made.revision, made.panel = id(), kit.title(), made.revision or 1, made.controls or CONTROLS
  made.version, made.has_pilot = made.version and kit.shown(made.version), type(G.pilot) == "function"
  made.player_colors = { native.color_of(kit.player_inks[1]), native.color_of(kit.player_inks[2]) }
  made.controls, made.inks, made.seating, made.chapters, made.check = nil, nil, nil, nil, nil
  made.modes, made.options = modes(), copy(made.options or {}, "options")
  for _, mode in ipairs(made.modes) do
    mode.scored, mode.panel, mode.controls = mode.scored ~= false, mode.controls, nil
    if mode.seating == "rivals" then mode.seating, mode.rivals = "together", true end
  end
  for place, given in ipairs(made.options) do made.options[place] = option(given) end
  kit.use("sounds").add_to(made)
  kit.use("pages").add_to(made)
  return kit.use("json")(made)
end

return label
