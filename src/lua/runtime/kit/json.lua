-- Returns a function that writes a value as JSON. A table with a first item, or with nothing, is a list.

local kit = ...

local MOST_DEPTH = 32

local function quoted(text)
  if not utf8.len(text) then text = text:gsub("[\128-\255]", "?") end
  return '"' .. text:gsub('[%c"\\]', function(letter) return ("\\u%04x"):format(letter:byte()) end) .. '"'
end

local function json(value, depth)
  local kind = type(value)
  if kind == "string" then return quoted(value) end
  if kind == "boolean" or kind == "number" and math.abs(value) < math.huge then return kit.shown(value) end
  if kind ~= "table" then return "null" end
  depth = (depth or 0) + 1
  if depth > MOST_DEPTH then kit.fail("a table for the cabinet is nested too deep, or holds itself") end
  local items = {}
  if value[1] ~= nil or next(value) == nil then
    for place, item in ipairs(value) do items[place] = json(item, depth) end
    return "[" .. table.concat(items, ",") .. "]"
  end
  for key, item in pairs(value) do items[#items + 1] = quoted(kit.shown(key)) .. ":" .. json(item, depth) end
  table.sort(items)
  return "{" .. table.concat(items, ",") .. "}"
end

return json
