-- Images from PNG files and from text, sheets of them, and drawing them.

local kit = ...
local native, G, files = kit.native, kit.globals, kit.use "files"
local draw = native.sprite

local SEE_THROUGH = 255
local PLAIN = {}

local Image = {}
Image.__index = Image

local function handle(number, width, height)
  return setmetatable({ number = number, width = width, height = height }, Image)
end

local function number_of(image)
  if getmetatable(image) ~= Image then kit.fail("an image is needed, and this is %s", type(image)) end
  return image.number
end
kit.image_number = number_of

function Image:pixel(x, y)
  return native.image_pixel(number_of(self), x, y)
end

local function of_file(path)
  local name = "image:" .. files.key(path)
  if not native.entry(name) then files.refuse(path, "PNG") end
  return handle(native.load_image(name))
end

local function of_text(art)
  local rows, width = {}, 0
  for row in art:gmatch("%S+") do
    rows[#rows + 1] = row:gsub(".", function(letter)
      local slot = letter == "." and SEE_THROUGH or tonumber(letter, 16)
      return string.char(slot or kit.fail("an image is a .png file, or rows of 0-9, a-f and dots; this has %q", row))
    end)
    width = math.max(width, #row)
  end
  if width == 0 then kit.fail("an image has no pixels") end
  for place, row in ipairs(rows) do rows[place] = row .. string.char(SEE_THROUGH):rep(width - #row) end
  return handle(native.image_of_slots(width, #rows, table.concat(rows)))
end

-- Images are never freed, so each is made once, however often it is asked for.
local made = {}

function G.image(source)
  if not made[kit.expect(source, "string", "an image's file or text")] then
    made[source] = source:lower():find("%.png$") and of_file(source) or of_text(source)
  end
  return made[source]
end
local image_of = G.image

local function cut(whole, width, height, margin, spacing)
  local images = {}
  for y = margin, whole.height - height, height + spacing do
    for x = margin, whole.width - width, width + spacing do
      images[#images + 1] = handle(native.cut_image(whole.number, x, y, width, height))
    end
  end
  return images
end

function G.sheet(source, width, height, margin, spacing)
  local whole = image_of(source)
  width = width or whole.height
  height, margin, spacing = height or width, margin or 0, spacing or 0
  if width < 1 or height < 1 or margin + width > whole.width or margin + height > whole.height then
    kit.fail("a sheet of %d by %d pixels holds no image of %s by %s", whole.width, whole.height, width, height)
  end
  local key = table.concat({ whole.number, width, height, margin, spacing }, " by ")
  made[key] = made[key] or cut(whole, width, height, margin, spacing)
  return table.move(made[key], 1, #made[key], 1, {})
end

local POSE_KEYS = { flip_x = true, flip_y = true, angle = true, ink = true, swap = true, scale = true }

local function note_strange_keys(pose)
  for key in pairs(pose) do
    if not POSE_KEYS[key] then kit.strange_key = tostring(key) end
  end
end

local function drawing(is_middle)
  return function(image, x, y, pose)
    pose = pose and kit.expect(pose, "table", "a pose") or PLAIN
    if kit.is_checked then note_strange_keys(pose) end
    draw(number_of(image), x, y, is_middle, pose.flip_x, pose.flip_y, pose.angle, pose.ink, pose.swap, pose.scale)
  end
end

G.sprite, G.put = drawing(false), drawing(true)

function G.touches(image, x, y, other, other_x, other_y)
  return native.touches(number_of(image), x, y, number_of(other), other_x, other_y)
end
