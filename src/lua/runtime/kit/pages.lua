-- The attract pages, and the title page of a game that has none.

local kit = ...
local native, G = kit.native, kit.globals

local SECONDS, LOGO_Y = 8, 66
-- The attract loop never reaches this frame. The menu cuts the logo from it.
local MENU_FRAME = 3600
local STAR_INKS = { 13, 14, 6, 8 }

local function draw_stars(frame)
  native.seed(1982)
  for star = 1, 48 do
    local layer = star % #STAR_INKS + 1
    native.plot((native.random(0, 275) - frame * layer / 12) % 276 + 8, native.random(8, 203), STAR_INKS[layer])
  end
end

local function draw_plain_title(frame)
  local label = kit.declared
  if frame < MENU_FRAME then draw_stars(frame) end
  native.logo(kit.title(), LOGO_Y, frame)
  if frame >= MENU_FRAME then return end
  native.fill(46, 102, 200, 1, 6)
  local tagline = label.tagline or ""
  native.text(146, 118, tagline, 3, #tagline <= 33 and "bold" or "normal", "centre", true)
  native.text(146, 168, label.author and "BY " .. label.author or "", 5, "normal", "centre", true)
  native.text(146, 184, "MADE WITH UPRIGHT", 8, "small", "centre", true)
end

local pages = { { name = "title", draw = draw_plain_title, logo = { 8, LOGO_Y - 22, 276, 44 } } }

function G.page(name, draw, more)
  kit.declaring("page")
  more = kit.expect(more or {}, "table", "the third argument of page")
  kit.expect(name, "string", "a page's name")
  local page = { name = name, draw = kit.expect(draw, "function", "the second argument of page") }
  page.seconds, page.sound, page.logo = more.seconds, more.sound, more.logo
  pages[name:lower() == "title" and 1 or #pages + 1] = page
end

local function add_to(label)
  label.pages = {}
  for place, page in ipairs(pages) do
    local cue = page.sound and kit.use("sounds").cue(page.sound)
    label.pages[place] = { name = page.name, frames = math.floor(60 * (page.seconds or SECONDS)), cue = cue }
  end
  local area = pages[1].logo
  if area then
    label.logo = { area = { x = area[1], y = area[2], width = area[3], height = area[4] }, frame = MENU_FRAME }
  end
end

return { list = pages, add_to = add_to }
