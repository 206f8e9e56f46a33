-- Tiled maps, and layers of tiles.

local kit = ...
local native, G, files, measure = kit.native, kit.globals, kit.use "files", kit.box
local floor = math.floor

local Layer = {}
Layer.__index = Layer

local function number_of(layer)
  if getmetatable(layer) ~= Layer then kit.fail("a layer's functions take a colon, as in walls:get(0, 0)") end
  return layer.number
end

function Layer:__gc()
  native.free_layer(self.number)
end

function Layer:get(column, row)
  return native.get_tile(number_of(self), column, row)
end

function Layer:set(column, row, id)
  if not native.is_playing() then kit.misplaced = "a layer's set" end
  native.set_tile(number_of(self), column, row, id)
end

function Layer:at(x, y)
  local number = number_of(self)
  local column, row = floor((x - self.x) / self.tile_width), floor((y - self.y) / self.tile_height)
  return native.get_tile(number, column, row), column, row
end

function Layer:middle(column, row)
  number_of(self)
  local width, height = self.tile_width, self.tile_height
  return self.x + column * width + width // 2, self.y + row * height + height // 2
end

function Layer:touching(box)
  number_of(self)
  local x, y, w, h = measure(box)
  local left, top = floor(x + 0.5) - w // 2, floor(y + 0.5) - h // 2
  local _, first_column, first_row = self:at(left, top)
  local _, last_column, last_row = self:at(left + w - 1, top + h - 1)
  local cells = {}
  for row = first_row, last_row do
    for column = first_column, last_column do
      local id = self:get(column, row)
      if id then cells[#cells + 1] = { id = id, column = column, row = row } end
    end
  end
  return cells
end

function Layer:solid(id, kind)
  native.set_solidity(number_of(self), id, kind)
end

function Layer:move(box, dx, dy, drops)
  local number, x, y, w, h = number_of(self), measure(box)
  local stopped_x, stopped_y
  dx, dy = kit.expect(dx, "number", "the dx of move"), kit.expect(dy, "number", "the dy of move")
  box.x, box.y, stopped_x, stopped_y = native.move_box(number, x, y, w, h, dx, dy, drops)
  return stopped_x, stopped_y
end

function Layer:under(box)
  return native.floor_under(number_of(self), measure(box))
end

function Layer:cast(x, y, to_x, to_y)
  return native.cast(number_of(self), x, y, to_x, to_y)
end

function Layer:wrap()
  native.wrap_layer(number_of(self))
  return self
end

function Layer:draw(rate)
  native.draw_layer(number_of(self), rate or 1, self.offset_x, self.offset_y)
end

-- Tilesets are never freed, so each is made once.
local tilesets = {}

-- `layer` has its columns, rows and corner. `tiles` has the tiles' size and offset, and as their source an image's
-- number or an entry of the payload.
local function make_layer(layer, tiles, cells)
  local width, height = tiles.tile_width, tiles.tile_height
  local key = table.concat({ tiles.source, width, height }, " ")
  tilesets[key] = tilesets[key] or native.make_tileset(tiles.source, width, height)
  layer.number = native.make_layer(tilesets[key], layer.columns, layer.rows, width, height, layer.x, layer.y, cells)
  layer.tile_width, layer.tile_height, layer.offset_x, layer.offset_y = width, height, tiles.offset_x, tiles.offset_y
  layer.width, layer.height = layer.columns * width, layer.rows * height
  -- Lua cannot see the cells' memory, and would otherwise collect old layers too seldom.
  collectgarbage("step", layer.columns * layer.rows // 512 + 1)
  return setmetatable(layer, Layer)
end

local image_of = G.image

function G.grid(columns, rows, source, width, height)
  local layer = { x = 0, y = 0 }
  layer.columns = floor(kit.expect(columns, "number", "a grid's columns"))
  layer.rows = floor(kit.expect(rows, "number", "a grid's rows"))
  width = floor(width or 8)
  local tiles = { source = image_of(source).number, tile_width = width, tile_height = floor(height or width), offset_x = 0, offset_y = 0 }
  return make_layer(layer, tiles)
end

local Map = {}
Map.__index = Map

function Map:draw()
  if getmetatable(self) ~= Map then kit.fail("a map's functions take a colon, as in map:draw()") end
  for _, layer in ipairs(self.layers) do layer:draw() end
end

local WORDS = { ["true"] = true, ["false"] = false }

-- The packer has every property as text.
local function with_values(properties)
  for name, text in pairs(properties) do
    if WORDS[text] == nil then properties[name] = tonumber(text) or text else properties[name] = WORDS[text] end
  end
  return properties
end

function G.tilemap(path)
  local key = files.key(path)
  local source = native.entry("map:" .. key) or files.refuse(path, "Tiled")
  local map = assert(load(source, "=upright", "t", { with_values = with_values }))()
  map.tileset.source = "tiles:" .. key
  for place, layer in ipairs(map.layers) do
    make_layer(layer, map.tileset, ("cells:%d:%s"):format(place, key))
    for id, tile in pairs(map.tiles) do
      local class = tile.class:lower()
      if class == "ledge" or class == "open" then layer:solid(id, class) end
    end
    map.layers[layer.name] = map.layers[layer.name] or layer
  end
  local first = map.layers[1] or { x = 0, y = 0, width = 0, height = 0 }
  map.tileset, map.x, map.y, map.width, map.height = nil, first.x, first.y, first.width, first.height
  return setmetatable(map, Map)
end
