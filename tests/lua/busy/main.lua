-- A shooter's frame, of 70,000 Lua instructions: floats, table fields, calls of the math library, and drawing.

local THINGS, SHOTS = 514, 12

local things, shots = {}, {}
for n = 1, THINGS do things[n] = { x = n * 37 % 280, y = n * 91 % 230, dx = 1, dy = 0.5, w = 6 } end
for n = 1, SHOTS do shots[n] = { x = 146, y = 120, dx = math.cos(n) * 4, dy = math.sin(n) * 4 } end

function step()
  for _, shot in ipairs(shots) do shot.x, shot.y = (shot.x + shot.dx) % 292, (shot.y + shot.dy) % 240 end
  for _, thing in ipairs(things) do
    thing.x, thing.y = (thing.x + thing.dx) % 292, (thing.y + thing.dy) % 240
    for _, shot in ipairs(shots) do
      if math.abs(shot.x - thing.x) < thing.w and math.abs(shot.y - thing.y) < thing.w then
        game.score = game.score + 1
      end
    end
  end
end

function draw()
  for _, thing in ipairs(things) do fill(thing.x, thing.y, 2, 2, BLUE) end
  for _, shot in ipairs(shots) do fill(shot.x, shot.y, 2, 2, WHITE) end
end
