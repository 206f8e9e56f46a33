-- Returns a function that runs `draw`, and lists the variables that it has changed. It is only run on a snapshot.

local kit = ...
local upvalue = kit.native.upvalue

-- A larger game has only what is nearest to its globals looked at.
local MOST_VALUES, MOST_CHANGES = 10000, 3

local function name_of(holder, key)
  if type(key) == "string" and key:find("^[%a_][%w_]*$") then return holder and holder .. "." .. key or key end
  return ("%s[%s]"):format(holder or "_G", type(key) == "number" and key or "...")
end

-- A table's fields, or the local variables that a function uses from outside itself.
local function contents(holder)
  local values = {}
  if type(holder) == "table" then
    for key, value in next, holder do values[key] = value end
  else
    for place = 1, math.huge do
      local name, value = upvalue(holder, place)
      if not name then break end
      values[name] = value
    end
  end
  return values
end

-- Each table and function that the game can reach, nearest first, with its name and its contents.
local function survey()
  local holders, seen, count = { { kit.globals } }, { [kit.globals] = true }, 0
  for _, own in pairs(kit.own_globals) do seen[own] = own ~= kit.globals.game end
  for _, each in ipairs(holders) do
    each.before = contents(each[1])
    for key, value in next, each.before do
      count = count + 1
      if (type(value) == "table" or type(value) == "function") and not seen[value] then
        seen[value] = true
        holders[#holders + 1] = { value, name = type(value) == "table" and name_of(each.name, key) or nil }
      end
    end
    if count > MOST_VALUES then break end
  end
  return holders
end

local function differs(one, other)
  return not rawequal(one, other) and (one == one or other == other)
end

return function(draw)
  -- It fails if the memory is nearly full, which is no fault of `draw`'s.
  local has_room, holders = pcall(survey)
  draw()
  local changed = {}
  for _, each in ipairs(has_room and holders or {}) do
    if not each.before then break end
    local after = contents(each[1])
    for _, values in ipairs { each.before, after } do
      for key in next, values do
        if differs(each.before[key], after[key]) then changed[name_of(each.name, key)] = true end
      end
    end
  end
  local names = {}
  for name in pairs(changed) do names[#names + 1] = name end
  table.sort(names)
  return table.move(names, 1, MOST_CHANGES, 1, {})
end
