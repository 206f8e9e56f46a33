-- Controls as the cabinet's bits, and as the tables that a game sees.

-- In the order of their bits.
local BUTTONS = { "up", "down", "left", "right", "aim_up", "aim_down", "aim_left", "aim_right", "a", "b" }

local pads, last_held = { { pressed = {} }, { pressed = {} } }, { 0, 0 }

local function read_pad(seat, held)
  local pad, newly_held = pads[seat], held & ~last_held[seat]
  local pressed = pad.pressed
  for place = 1, #BUTTONS do
    local name, bit = BUTTONS[place], 1 << place - 1
    pad[name], pressed[name] = held & bit ~= 0, newly_held & bit ~= 0
  end
  pad.x, pad.y = (held >> 3 & 1) - (held >> 2 & 1), (held >> 1 & 1) - (held & 1)
  pad.aim_x, pad.aim_y = (held >> 7 & 1) - (held >> 6 & 1), (held >> 5 & 1) - (held >> 4 & 1)
  last_held[seat] = held
  return pad
end

local function bits_of(pad)
  local x, y, aim_x, aim_y, bits = pad.x or 0, pad.y or 0, pad.aim_x or 0, pad.aim_y or 0, 0
  for place, leans in ipairs { y < 0, y > 0, x < 0, x > 0, aim_y < 0, aim_y > 0, aim_x < 0, aim_x > 0, false, false } do
    if leans or pad[BUTTONS[place]] then bits = bits | 1 << place - 1 end
  end
  return bits
end

return { read = read_pad, bits_of = bits_of }
