-- Returns a function that gives the bits which the pilot in a seat holds. It is only run on a snapshot.

local kit = ...
local native, G, bits_of = kit.native, kit.globals, kit.use("pads").bits_of

-- The demo of a game with no pilot, until somebody has played it.
local function wander(seat)
  native.seed(kit.seed ~ kit.frame // 24 * 0x2545f4914f6cdd1d ~ seat)
  return bits_of { x = native.random(-1, 1), y = native.random(-1, 1), a = native.random(2) == 1 and kit.frame % 12 < 8 }
end

-- The pilot's memory is all that outlasts a snapshot, so it is carried as bytes that no step can read.
local FORMATS = { integer = "i", float = "n", string = "s", boolean = "b" }
local PACKINGS = { i = "j", n = "n", s = "s2", b = "B" }

local function unpacked(bytes)
  local memory, place = {}, 1
  while place <= #bytes do
    local key, format, value
    key, format, place = string.unpack("s2c1", bytes, place)
    value, place = string.unpack(PACKINGS[format], bytes, place)
    if format == "b" then value = value == 1 end
    memory[key] = value
  end
  return memory
end

local function packed(memory)
  local fields = {}
  for key, value in pairs(memory) do
    local format = type(key) == "string" and FORMATS[math.type(value) or type(value)]
    if not format then kit.fail("the pilot's memory holds only numbers, strings and booleans, each under a name") end
    if format == "b" then value = value and 1 or 0 end
    fields[#fields + 1] = string.pack("s2c1" .. PACKINGS[format], key, format, value)
  end
  return table.concat(fields)
end

return function(seat)
  if type(rawget(G, "pilot")) ~= "function" then return wander(seat) end
  local memory = unpacked(native.recall(seat))
  local pad = G.pilot(seat, memory)
  native.remember(seat, packed(memory))
  return bits_of(kit.expect(pad or {}, "table", "what pilot returns"))
end
