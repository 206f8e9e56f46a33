-- The files of the game's folder, `require`, and the log.

local kit = ...
local native, G = kit.native, kit.globals
local files = {}

-- What a file is called in the payload. Letter case does not count, since it does not on Windows.
function files.key(path)
  return (kit.expect(path, "string", "a file's name"):lower():gsub("\\", "/"):gsub("^%./", ""))
end

-- Fails with the reason why a file cannot be used.
function files.refuse(path, ending)
  local reason = native.entry("error:" .. files.key(path))
  if reason then kit.fail("%s: %s", path, reason) end
  kit.fail("the game's folder has no %s file called %s", ending, path)
end

local PICO_8_HABITS = {
  ["[%w_%])]%s*[-+*/]="] = "Lua has no +=, so write x = x + 1",
  ["!="] = "Lua writes ~= for !=",
  ["^%s*//"] = "a comment starts with --",
}

local function with_advice(message, source)
  local number = tonumber(message:match(":(%d+):")) or 0
  for line in source:gmatch("([^\n]*)\n?") do
    number = number - 1
    for pattern, advice in pairs(number == 0 and PICO_8_HABITS or {}) do
      if line:find(pattern) then return ("%s (%s)"):format(message, advice) end
    end
  end
  return message
end

-- The function that runs a file, or nil if there is no such file.
function files.compile(path)
  local source = native.entry("lua:" .. files.key(path))
  if not source then return nil end
  local run, message = load(source, "@" .. path, "t", G)
  return run or error(with_advice(message, source), 0)
end

local required, under_way = {}, {}

function G.require(name)
  local path = kit.expect(name, "string", "the name for require"):gsub("%.lua$", ""):gsub("%.", "/")
  local key = files.key(path)
  if required[key] == nil then
    if under_way[key] then kit.fail("%s.lua requires itself, or a file that requires it", path) end
    local run = files.compile(path .. ".lua") or files.compile(path .. "/init.lua")
    if not run then files.refuse(path .. ".lua", "Lua") end
    under_way[key] = true
    local _ <close> = setmetatable({}, { __close = function() under_way[key] = nil end })
    local result = run(name)
    required[key] = result == nil or result
  end
  return required[key]
end

-- Bytecode is not checked, so it could write anywhere in the memory.
function G.load(chunk, name, _, ...)
  return load(chunk, name, "t", ...)
end

G.dofile, G.loadfile, G.string.dump = nil, nil, nil

function G.print(...)
  local words = table.pack(...)
  for place = 1, words.n do words[place] = tostring(words[place]) end
  native.log(table.concat(words, " ", 1, words.n))
end

return files
