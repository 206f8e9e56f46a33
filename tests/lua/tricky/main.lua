-- Its score depends on all that could differ between two runs, and everything but `step` tries to change it.

label { seating = "together", options = { { key = "sky", names = { "day", "night" }, view = true } } }

local sum, set, weak = 0, {}, setmetatable({}, { __mode = "k" })
local layer = grid(8, 8, "12 34", 2)

local function mix(value)
  for _, byte in utf8.codes(tostring(value)) do sum = (sum * 31 + byte) % 1000003 end
end

local walker = coroutine.wrap(function()
  for lap = 1, math.huge do
    -- It yields across a pcall, and then raises an error through it.
    mix(select(2, pcall(function()
      coroutine.yield(lap)
      error({ lap = lap })
    end)).lap)
  end
end)

local function churn()
  local thing = { number = math.random(1000) }
  set[thing], set[function() return thing end], set[coroutine.create(print)] = thing.number, 1, 2
  weak[{}] = thing.number
  setmetatable({}, { __gc = function() sum = sum + 1 end })
  for key, value in pairs(set) do
    mix(value)
    if chance(1, 12) then set[key] = nil end
  end
  for _, value in pairs(weak) do sum = sum + value end
  mix(walker())
  mix(select(2, pcall(string.rep)))
  mix(("%s %g %g"):format(thing, math.sin(sum), collectgarbage("count")))
  mix(layer:get(dice(0, 7), dice(0, 7)))
  layer:set(dice(0, 7), dice(0, 7), dice(0, 1) == 1 and 0 or nil)
end

function step(pad, pad2)
  churn()
  mix(pad.x + 3 * pad2.y)
  mix(game.options.sky)
  mix(game.calm)
  mix(pcall(pixel, 0, 0))
  mix(camera())
  game.score, game.over = math.floor(sum), game.frame == 600
end

local function meddle()
  churn()
  game.score, game.over = 0, true
  camera(dice(9), dice(9))
  math.randomseed(5)
  -- This grows the memory past what the steps alone would.
  local _ = ("x"):rep(dice(400000))
  collectgarbage()
  play "boom"
  rumble()
end

function draw()
  meddle()
  text(8, 8, sum)
end

function pilot(_, memory)
  meddle()
  memory.calls = (memory.calls or 0) + 1
  return { x = memory.calls % 3 - 1 }
end

function status()
  local before = sum
  meddle()
  return { sum = before }
end
