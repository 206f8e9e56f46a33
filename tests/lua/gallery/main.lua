-- One picture with everything that a game can draw.

label { seating = "together", author = "UPRIGHT", tagline = "EVERY WAY TO DRAW" }

local art, floor = sheet("sprites.png", 12), grid(4, 2, "tiles.png")
for column = 0, 3 do floor:set(column, column % 2, column) end

function step()
  game.score = 1250
  if game.frame == 1 then
    burst(250, 130, ORANGE, 24)
    points(250, 100, 200, GREEN)
  end
end

function draw()
  clear(NAVY)
  camera(-4, -24)
  score_line("WAVE 1", 3, nil, image ".9. 999 9.9")
  plot(0, 0)
  line(4, 0, 24, 20, RED)
  rect(30, 0, 20, 20, ORANGE, 2)
  fill(55, 0, 20, 20, YELLOW)
  circle(90, 10, 10, GREEN)
  circle(115, 10, 10, CYAN, 3)
  disc(140, 10, 10, pixel(60, 5))
  polygon({ 155, 20, 165, 0, 175, 20 }, PURPLE)
  color(BROWN, 255, 160, 160)
  fill(180, 0, 20, 20, BROWN)
  for place, font in ipairs { "small", "normal", "bold", "large" } do text(0, 16 + 10 * place, "Font " .. font, GREY, font) end
  text(280, 26, "TWO\nLINES", WHITE, "bold", "right")
  local poses = { {}, { flip_x = true }, { flip_y = true }, { angle = 45 }, { ink = RED }, { swap = { [YELLOW] = CYAN } } }
  for place, pose in ipairs(poses) do sprite(art[4], 16 * place - 16, 80, pose) end
  put(art[7], 120, 86, { scale = 2 })
  put(art[1], 160, 86, { scale = 2, angle = 90 })
  camera(0, -130)
  floor:draw()
  floor:wrap()
  clip(60, 130, 100, 20)
  floor:draw(0.5)
  clip()
  camera()
  sparks()
  caption(160, "CAPTION", CYAN)
  logo("LOGO", 200)
end
