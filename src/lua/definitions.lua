---@meta
-- All that a game can use besides Lua 5.4's own string, table, math, utf8 and coroutine libraries. Editors read this
-- file, and Upright never runs it.

-- # What you write
-- A game needs `step` or `draw`, and the rest are optional. None may be `local`. Only `start`, `step`, `join` and the
-- lines outside all functions can change the game: whatever the others change is undone when they return.

---Called once, after main.lua has run.
function start() end

---Plays one frame, 60 times a second. `pad2` holds nothing unless two play at once.
---@param pad Pad
---@param pad2 Pad
function step(pad, pad2) end

---Draws the game on a black screen of 292 by 240 pixels.
function draw() end

---Called when a second player joins a game for two at once.
function join() end

---Plays the demos. Return what seat 1 or 2 holds, such as `{ x = -1, a = true }`. `memory` keeps numbers, strings
---and booleans for the next call, up to 1,024 bytes. With no pilot, demos show the cabinet's best game.
---@param seat integer
---@param memory table
---@return table?
function pilot(seat, memory) end

---Return up to six lines for GAME OVER, such as `{ { "GEMS", 12 } }`, with labels of up to 14 letters and values of 7.
---@return table
function summary() end

---Return a table of facts for `upright capture` to print.
---@return table
function status() end

-- # The game and the pads

---@class Game
---@field score number Player 1's score. It is rounded down.
---@field score2 number Player 2's, where two play at once
---@field over boolean Set it to end the game.
---@field chapter integer The wave or level. Start at the one that it holds, and raise it as the game goes on.
---@field frame integer How many steps have begun
---@field players integer 1, or 2 where two play at once
---@field mode string The name of the mode
---@field options table Each option's value under its key: a number, a name or a boolean
---@field revision integer The rules to play by. An old replay has an old one.
---@field turn integer? Whose turn it is, 1 or 2, if the label says `players = 2`
---@field calm boolean In `draw`: whether the player has asked for less flashing
---@field record integer? In `draw`: the score to beat
game = {}

---@class Pad
---@field x integer The stick: -1 for left, 0, or 1 for right
---@field y integer -1 for up, 0, or 1 for down
---@field left boolean Whether it is held. So are `right`, `up` and `down`.
---@field right boolean
---@field up boolean
---@field down boolean
---@field a boolean Whether button A is held. So is `b`.
---@field b boolean
---@field aim_x integer The second stick. It also has `aim_y`, `aim_left`, `aim_right`, `aim_up` and `aim_down`.
---@field aim_y integer
---@field aim_left boolean
---@field aim_right boolean
---@field aim_up boolean
---@field aim_down boolean
---@field pressed table<string, boolean> What went down in this frame, as in `pad.pressed.a`

---Shakes the pad of seat 1 or 2, or both.
---@param seat? integer
function rumble(seat) end

---Says that a player has died, so that practice offers another try.
function lose_life() end

---Passes the turn to the other player, where two take turns. Without it, each plays to the end.
function hand_over() end

---Lets the mouse aim the second stick from this point of the screen.
---@param x? number
---@param y? number
function aim_from(x, y) end

-- # The label and the attract pages
-- Call these, `sounds` and `tunes` outside all functions. Every key is optional.

---Says what the game is. After this call, `game.mode` and `game.options` are set.
---@param keys Label
function label(keys) end

---@class Label
---@field id? string Its name in files and links: up to 24 of a-z, 0-9 and `-`. By default, the folder's name.
---@field title? string Up to 16 letters
---@field tagline? string One line for the menu, of up to 44 letters
---@field author? string Up to 24 letters
---@field version? string Such as `"1.2"`
---@field revision? integer 1 by default. Raise it when you release new rules, which then get their own score tables.
---@field controls? table What each does, in up to 12 letters: `{ stick = "MOVE", aim = "AIM", a = "FIRE", b = "BOMB" }`. Name only those that the game uses.
---@field inks? integer[] The two players' inks. By default, `{ YELLOW, CYAN }`.
---@field seating? "turns"|"together"|"rivals"|"alone" Two take `"turns"` at a game each by default. They play at once, and online, as a team with `"together"`, or as `"rivals"`. `"alone"` is for one.
---@field chapters? table `{ name = "WAVE", last = 9, showcase = 3 }` lets practice start at any up to the last. Demos start at the showcase.
---@field modes? table[] Up to 8, such as `{ { name = "arcade", blurb = "One line" }, { name = "zen", scored = false } }`. Each may have its own `seating`, `controls` and `chapters`, and list the keys of its `options`.
---@field options? table[] Up to 32, each with a `key` and perhaps `help` and a `default`. One has `min`, `max` and perhaps `step`, or `names = { "day", "night" }`, or neither for a switch. Only `draw` sees one that has `view = true`. A game is ranked only with the others at their defaults.
---@field check? fun(options: table, mode: string): string? Return a message if the options do not go together.
---@field players? integer 2 if the game runs two players' turns itself

---Adds an attract page, of up to 8. `draw_page(frame)` draws inside the 276 by 196 pixels from (8, 8). One called
---`"title"` replaces the plain title page. `more` may have `seconds`, which is 8 by default, and a `sound`. A title
---page's `logo = { x, y, w, h }`, of up to 280 by 64, is cut out for the menu at frame 3600.
---@param name string
---@param draw_page fun(frame: integer)
---@param more? table
function page(name, draw_page, more) end

-- # Shapes and text
-- These work only in `draw` and on pages. `x` grows to the right and `y` downward, and both are rounded down. An ink is a
-- number from 0 to 15, and `WHITE` if you leave it out: `BLACK`, `RED`, `ORANGE`, `YELLOW`, `GREEN`, `CYAN`, `BLUE`,
-- `PURPLE`, `GREY`, `WHITE`, `PINK`, `BROWN`, `DARK_GREEN`, `NAVY`, `DARK_GREY` and `DARK_RED`. `WIDTH` is 292, `HEIGHT`
-- 240, and `SECOND` 60. The fonts are `"small"`, `"normal"`, `"bold"` and `"large"`, with letters 4, 6, 8 and 16 pixels
-- apart and 5, 7, 7 and 14 high. They have capitals, digits, ASCII's signs, and `← ↑ → ↓ © ×`.

BLACK, RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE = 0, 1, 2, 3, 4, 5, 6, 7
GREY, WHITE, PINK, BROWN, DARK_GREEN, NAVY, DARK_GREY, DARK_RED = 8, 9, 10, 11, 12, 13, 14, 15
WIDTH, HEIGHT, SECOND = 292, 240, 60

---@alias Font "small"|"normal"|"bold"|"large"
---@alias Align "left"|"centre"|"right"

---Fills the screen, with black by default.
---@param ink? integer
function clear(ink) end

---Sets one pixel.
---@param ink? integer
function plot(x, y, ink) end

---Gives the ink that has been drawn at a pixel.
---@return integer
function pixel(x, y) end

---Draws a line.
---@param ink? integer
function line(x, y, to_x, to_y, ink) end

---Draws a rectangle's border, from its top-left corner.
---@param ink? integer
---@param thickness? integer
function rect(x, y, w, h, ink, thickness) end

---Fills a rectangle, from its top-left corner.
---@param ink? integer
function fill(x, y, w, h, ink) end

---Draws a circle, or one pixel in every `gap` of it.
---@param ink? integer
---@param gap? integer
function circle(x, y, radius, ink, gap) end

---Fills a circle.
---@param ink? integer
function disc(x, y, radius, ink) end

---Fills the shape with the corners `{ x1, y1, x2, y2, … }`.
---@param corners number[]
---@param ink? integer
function polygon(corners, ink) end

---Writes any value, with its top at `y`. `align` is `"left"`, `"centre"` or `"right"`.
---@param ink? integer
---@param font? Font
---@param align? Align
function text(x, y, value, ink, font, align) end

---Gives the pixels that `text` would take. It works anywhere.
---@param font? Font
---@return integer
function text_width(value, font) end

---Writes in the middle of the screen's width, in bold with a black edge. It ignores the camera.
---@param ink? integer
---@param font? Font
function caption(y, value, ink, font) end

---Writes a title in huge, fiery letters, with its middle at `y`. It ignores the camera.
---@param y? number
function logo(value, y) end

---Fills the top 20 rows with the scores, the high score, a short text in the middle, and each player's lives. It
---ignores the camera.
---@param middle? string
---@param lives? integer
---@param lives2? integer
---@param icon? Image
function score_line(middle, lives, lives2, icon) end

---Writes the high score, if the game has no score line.
---@param ink? integer
---@param font? Font
---@param align? Align
function high_score(x, y, ink, font, align) end

---Puts this point of the world in the screen's top-left corner, for all that is drawn next. `camera()` puts it back.
---@param x? number
---@param y? number
function camera(x, y) end

---Points the camera at this point, but shows nothing outside `world`, which is a map or has a `width` and `height`.
---@param world? table
function follow(x, y, world) end

---Keeps drawing inside this part of the screen. `clip()` allows all of it again.
---@param x? number
---@param y? number
---@param w? number
---@param h? number
function clip(x, y, w, h) end

---Gives an ink another colour for this picture. Each level is from 0 to 255.
function color(ink, red, green, blue) end

---Runs an ink through the rainbow. It slows down under reduced flashing.
function cycle(ink) end

---Gives true for this many frames, then false for as many. It slows down under reduced flashing.
---@param frames? integer
---@return boolean
function blink(frames) end

---Starts a burst of sparks that fly up to `reach` pixels, 16 by default. Call it in `step`.
---@param ink? integer
---@param reach? integer
function burst(x, y, ink, reach) end

---Starts a number that floats upward. Call it in `step`.
---@param ink? integer
function points(x, y, amount, ink) end

---Draws the bursts and floating numbers, of which the latest 32 are kept.
function sparks() end

-- # Images
-- Each pixel of a PNG takes the nearest ink, and one that is less than half opaque is see-through. A `palette.png` beside
-- main.lua gives the game up to 16 colours of its own, in the order that they first come in it. Keep ink 0 dark and
-- ink 9 light, since the cabinet writes in them.

---Loads a PNG file. It also takes rows of inks as text, with a dot for see-through: `image ".33. 3993 .33."`.
---@param source string
---@return Image
function image(source) end

---Cuts a PNG file, or text, into a list of images, row by row from 1.
---@param source string
---@param w? integer
---@param h? integer
---@param margin? integer
---@param spacing? integer
---@return Image[]
function sheet(source, w, h, margin, spacing) end

---Draws an image with its top-left corner at `x`, `y`.
---@param picture Image
---@param pose? Pose|false
function sprite(picture, x, y, pose) end

---Draws an image with its middle at `x`, `y`.
---@param picture Image
---@param pose? Pose|false
function put(picture, x, y, pose) end

---Whether two images share a pixel, each having its middle at the point given.
---@param picture Image
---@param other Image
---@return boolean
function touches(picture, x, y, other, other_x, other_y) end

---@class Image
---@field width integer In pixels. So is `height`.
---@field height integer
local Image = {}

---Gives the ink of one pixel, counted from 0, or nil if it is see-through.
---@return integer?
function Image:pixel(x, y) end

---@class Pose
---@field flip_x? boolean Mirrors it. So does `flip_y`.
---@field flip_y? boolean
---@field angle? number Turns it clockwise about its middle, in degrees
---@field scale? integer Enlarges it up to 32 times
---@field ink? integer Draws it all in one ink
---@field swap? table Changes inks, as in `{ [RED] = BLUE }`

-- # Maps
-- A *box* is any table with `x` and `y` for its middle, and `w` and `h`. Columns, rows and tiles' ids count from 0, as in
-- Tiled. Every tile is a wall, unless its class in Tiled is `ledge`, which a box can jump up through, or `open`.

---Loads a fresh copy of a Tiled map, from a `.tmx` or `.tmj` file.
---@param path string
---@return Map
function tilemap(path) end

---Makes an empty layer, whose tiles are cut from a PNG file or text. They are 8 by 8 by default.
---@param source string
---@param tile_w? integer
---@param tile_h? integer
---@return Layer
function grid(columns, rows, source, tile_w, tile_h) end

---@class Map
---@field layers table<string|integer, Layer> Its tile layers, by name and in order
---@field objects table[] Each is a box, with a `name`, `class`, `layer`, `id`, `properties`, `angle`, `corners`, and perhaps a `tile`.
---@field tiles table<integer, table> The `class` and `properties` of each tile that has any, by id
---@field properties table Its own. Any property that reads as a number or a boolean is one.
---@field width integer In pixels. So is `height`.
---@field height integer
local Map = {}

---Draws every layer.
function Map:draw() end

---@class Layer
---@field columns integer It also has `rows`, and in pixels `x`, `y`, `width`, `height`, `tile_width` and `tile_height`.
---@field rows integer
---@field x integer
---@field y integer
---@field width integer
---@field height integer
---@field tile_width integer
---@field tile_height integer
local Layer = {}

---Draws it. At a `rate` under 1 it scrolls more slowly, as if far away.
---@param rate? number
function Layer:draw(rate) end

---Gives the id of a cell's tile, or nil if it is empty.
---@return integer?
function Layer:get(column, row) end

---Changes a cell. With no id, it empties it.
---@param id? integer
function Layer:set(column, row, id) end

---Gives the id, column and row at a pixel.
---@return integer?, integer, integer
function Layer:at(x, y) end

---Gives the x and y of a cell's middle.
---@return integer, integer
function Layer:middle(column, row) end

---Moves a box as far as walls and ledges allow, however fast it is. Gives whether it was stopped across, and up or
---down. With `drops`, it falls through ledges.
---@param drops? boolean
---@return boolean, boolean
function Layer:move(box, dx, dy, drops) end

---Gives the id, column and row of the wall or ledge that a box stands on, or nil.
---@return integer?, integer?, integer?
function Layer:under(box) end

---Gives a list of the tiles that a box touches, each with an `id`, `column` and `row`.
---@return table[]
function Layer:touching(box) end

---Gives the id, column and row of the first wall on a line, or nil.
---@return integer?, integer?, integer?
function Layer:cast(x, y, to_x, to_y) end

---Makes the tiles with this id `"wall"`, `"ledge"` or `"open"`.
---@param kind "wall"|"ledge"|"open"
function Layer:solid(id, kind) end

---Makes it repeat without end.
function Layer:wrap() end

-- # Angles, boxes and dice
-- Angles are in degrees, clockwise from the right. All chance comes from the game's dice, which `math.random` rolls too.

---Gives the sine of an angle.
---@return number
function sin(degrees) end

---Gives the cosine of an angle.
---@return number
function cos(degrees) end

---Gives the angle of a step, from 0 to under 360.
---@return number
function angle(dx, dy) end

---Gives the dx and dy of a step, which is 1 long by default.
---@param length? number
---@return number, number
function vector(degrees, length) end

---Gives an angle turned towards another by the shorter way, and by no more than `most`.
---@return number
function turn(from, to, most) end

---Gives the distance between two points.
---@return number
function distance(x, y, to_x, to_y) end

---Gives a number kept between two others.
---@return number
function clamp(number, least, most) end

---Gives the nearest whole number.
---@return integer
function round(number) end

---Whether two boxes overlap.
---@return boolean
function overlap(box, other) end

---Gives a function `jumps(is_standing, is_pressed)` to call in each step. It forgives a press up to `grace` frames
---after an edge, or `buffer` frames before a landing. Both are 5 by default.
---@param grace? integer
---@param buffer? integer
---@return fun(is_standing: any, is_pressed: any): boolean
function jump_button(grace, buffer) end

---`dice(6)` gives 1 to 6, `dice(-2, 2)` gives -2 to 2, and `dice()` a fraction under 1.
---@param least? number
---@param most? number
---@return number
function dice(least, most) end

---Gives true that often, as in `chance(1, 6)` or `chance(0.25)`.
---@param out_of? number
---@return boolean
function chance(times, out_of) end

---Gives one item of a list.
---@generic T
---@param list T[]
---@return T
function pick(list) end

---Puts a list in a random order, and gives it back.
---@generic T
---@param list T[]
---@return T[]
function shuffle(list) end

-- # Sound
-- Notes are words such as `C4`, `F#3` and `Bb5`, each one step long. `-` holds the note before, `.` is a rest, and `|` is a
-- bar line. The tones are `"square"`, `"pulse"`, `"sine"`, `"saw"`, `"buzz"`, `"jagged"`, `"organ"`, `"noise"` and `"rumble"`.

---Declares up to 58 sounds by name. Each is notes, as in `win = "C5 E5 G5 -"`, or a `Sound`, or a list of them to play
---one after another. Every game has `blip`, `boom`, `coin`, `hurt`, `jump` and `shot`.
---@param by_name table<string, string|Sound|Sound[]>
function sounds(by_name) end

---Declares up to 16 tunes by name. Each is up to three voices that loop, and a `step_ms`, which is 150 by default.
---A voice is notes, or has `notes`, a `tone` and a `level`: `{ "C5 . E5 G5", { tone = "saw", notes = "C2 ." } }`.
---@param by_name table
function tunes(by_name) end

---Plays a sound. Call it in `step`.
---@param name string
function play(name) end

---Plays a tune, or goes on with it, at `pace` percent of its speed. `music()` stops it.
---@param name? string
---@param pace? number
function music(name, pace) end

---@class Sound
---@field tone? string `"square"` by default
---@field ms? integer How long it lasts: 100 by default
---@field hz? number|string|table Its pitch, or where that starts and ends, as in `{ 2400, 200 }` or `{ "C6", "C4" }`
---@field level? integer|integer[] In percent, at its start and end: `{ 70, 30 }` by default
---@field stairs? integer Moves the pitch in this many steps
---@field echoes? integer Plays it this many more times, each at `echo_level` and `echo_pitch` percent of the last
---@field echo_level? integer
---@field echo_pitch? integer
---@field notes? string Plays these in place of one pitch, at `step_ms` each, which is 70 by default
---@field step_ms? integer
---@field priority? integer From 0 to 249, and 100 by default. One sound plays at a time, and cuts off any that is no higher.
