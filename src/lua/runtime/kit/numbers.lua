-- Chance, angles and boxes.

local kit = ...
local native, G = kit.native, kit.globals
local random, sin, cos = native.random, native.sin, native.cos
local abs, floor, sqrt = math.abs, math.floor, math.sqrt

G.WIDTH, G.HEIGHT, G.SECOND = 292, 240, 60

G.math.random, G.dice = random, random

function G.math.randomseed(seed)
  native.seed(seed or kit.seed)
end

function G.chance(times, out_of)
  return random() * (out_of or 1) < times
end

function G.pick(list)
  return #kit.expect(list, "table", "the list for pick") > 0 and list[random(#list)] or nil
end

function G.shuffle(list)
  for last = #kit.expect(list, "table", "the list for shuffle"), 2, -1 do
    local other = random(last)
    list[last], list[other] = list[other], list[last]
  end
  return list
end

G.sin, G.cos, G.angle = sin, cos, native.angle

function G.vector(angle, length)
  return cos(angle) * (length or 1), sin(angle) * (length or 1)
end

function G.turn(from, to, most)
  local gap = (to - from + 180) % 360 - 180
  return (abs(gap) <= most and to or gap > 0 and from + most or from - most) % 360
end

function G.distance(x, y, to_x, to_y)
  return sqrt((to_x - x) ^ 2 + (to_y - y) ^ 2)
end

function G.clamp(number, least, most)
  return number < least and least or number > most and most or number
end

function G.round(number)
  return floor(number + 0.5)
end

-- The x, y, w and h of a box.
function kit.box(box)
  if type(box) ~= "table" or not (box.x and box.y) then kit.fail("a box must be a table with x, y, w and h") end
  return box.x, box.y, box.w or 1, box.h or box.w or 1
end

local measure = kit.box

function G.overlap(one, other)
  local x, y, w, h = measure(one)
  local other_x, other_y, other_w, other_h = measure(other)
  return 2 * abs(x - other_x) < w + other_w and 2 * abs(y - other_y) < h + other_h
end

function G.jump_button(grace, buffer)
  local since_standing, since_press = math.huge, math.huge
  return function(is_standing, is_pressed)
    since_standing = is_standing and 0 or since_standing + 1
    since_press = is_pressed and 0 or since_press + 1
    if since_standing > (grace or 5) or since_press > (buffer or 5) then return false end
    since_standing, since_press = math.huge, math.huge
    return true
  end
end
