//! Layers of tiles, and what meets them. The kit knows each by its place in the game's list.

use upright_board::internal::LARGEST;
use upright_board::{Camera, Fixed, Layer, Point, Rect, Solidity, Tile, Tileset, Vector};

use super::{FIXED_ONE, images, pixels};
use crate::lua::{Call, Done, Mistake};
use crate::machine::{Game, Machine};
use crate::payload;

/// `Fixed` holds a little more.
const FARTHEST: f64 = 30_000.0;

pub struct MapLayer {
    cells: Layer,
    tileset: usize,
    /// By tile id. Any other tile is a wall.
    solidity: Vec<Solidity>,
}

impl MapLayer {
    fn solidity(&self, tile: Tile) -> Solidity {
        tile.id().and_then(|id| self.solidity.get(usize::from(id))).copied().unwrap_or(Solidity::Wall)
    }
}

impl Game {
    /// The one that the first argument numbers.
    fn layer(&mut self, call: &Call) -> Result<&mut MapLayer, Mistake> {
        let place = call.whole(1).map_or(usize::MAX, |place| place as usize);
        let advice = || {
            Mistake::Other(
                "that is not a layer; call its functions with a colon, as in walls:get(0, 0)".into(),
            )
        };
        self.layers.get_mut(place).and_then(Option::as_mut).ok_or_else(advice)
    }
}

/// `(entry or image, tile width, tile height) → tileset`
pub fn make_tileset(machine: &mut Machine, call: &mut Call) -> Done {
    let picture = match call.bytes(1) {
        Ok(entry) => images::of_entry(entry)?,
        Err(_) => call.one_of(1, &machine.game.images, "an image")?.clone(),
    };
    let size = call.point(2)?;
    if !(1..=picture.width().min(LARGEST)).contains(&size.x)
        || !(1..=picture.height().min(LARGEST)).contains(&size.y)
    {
        return Err(Mistake::Other(format!("the picture holds no tile of {} by {} pixels", size.x, size.y)));
    }
    machine.game.tilesets.push(Tileset::cut(&picture, size.x as u16, size.y as u16, 0, 0));
    call.give(machine.game.tilesets.len() as i32 - 1)
}

/// `(tileset, columns, rows, tile width, tile height, x, y, entry or nil) → layer`
pub fn make_layer(machine: &mut Machine, call: &mut Call) -> Done {
    let (count, size) = (call.point(2)?, call.point(4)?);
    if [count.x, count.y].iter().any(|count| !(1..=LARGEST).contains(count)) {
        return Err(Mistake::Other(format!("a layer has from 1 to {LARGEST} columns and rows")));
    }
    let mut cells = Layer::new(count.x, count.y, size).moved_to(call.point(6)?);
    if let Some((_, _, bytes)) = call.bytes(8).ok().and_then(payload::grid) {
        for (place, &bits) in (0..).zip(bytes.as_chunks().0).filter(|(_, bits)| **bits != [0; 2]) {
            cells.set((place % count.x, place / count.x), Tile::from_bits(u16::from_le_bytes(bits)));
        }
    }
    let layers = &mut machine.game.layers;
    let place = layers.iter().position(Option::is_none).unwrap_or(layers.len());
    layers.resize_with(layers.len().max(place + 1), || None);
    layers[place] = Some(MapLayer { cells, tileset: call.whole(1)? as usize, solidity: Vec::new() });
    call.give(place as i32)
}

/// `(layer)`
pub fn free_layer(machine: &mut Machine, call: &mut Call) -> Done {
    if let Some(layer) = machine.game.layers.get_mut(call.whole(1)? as usize) {
        *layer = None;
    }
    Ok(())
}

/// `(layer, column, row) → id or nil`
pub fn get_tile(machine: &mut Machine, call: &mut Call) -> Done {
    let tile = machine.game.layer(call)?.cells.get(call.point(2)?);
    call.give(tile.id().map(i32::from))
}

/// `(layer, column, row, id or nil)`
pub fn set_tile(machine: &mut Machine, call: &mut Call) -> Done {
    let tile = if call.lacks(4) { Tile::EMPTY } else { Tile::new(tile_id(call, 4)?) };
    machine.game.layer(call)?.cells.set(call.point(2)?, tile);
    Ok(())
}

fn tile_id(call: &Call, place: i32) -> Result<u16, Mistake> {
    let id = u16::try_from(call.whole(place)?).ok().filter(|&id| id <= Tile::LAST_ID);
    id.ok_or_else(|| Mistake::Other(format!("a tile's id is from 0 to {}", Tile::LAST_ID)))
}

/// `(layer, id, kind)`
pub fn set_solidity(machine: &mut Machine, call: &mut Call) -> Done {
    let (table, id) = (&mut machine.game.layer(call)?.solidity, usize::from(tile_id(call, 2)?));
    table.resize(table.len().max(id + 1), Solidity::Wall);
    table[id] = match call.bytes(3)? {
        b"open" => Solidity::Open,
        b"ledge" => Solidity::Ledge,
        b"wall" => Solidity::Wall,
        _ => return Err(Mistake::Other(r#"a tile is "wall", "ledge" or "open""#.into())),
    };
    Ok(())
}

/// `(layer)`
pub fn wrap_layer(machine: &mut Machine, call: &mut Call) -> Done {
    let layer = machine.game.layer(call)?;
    layer.cells = layer.cells.clone().wrapping();
    Ok(())
}

/// `(layer, rate, x of the tiles' offset, y)`
pub fn draw_layer(machine: &mut Machine, call: &mut Call) -> Done {
    machine.screen()?;
    let (rate, offset, Point { x, y }) = (call.number(2)?, call.point(3)?, machine.game.camera);
    let corner = Point::new(pixels(f64::from(x) * rate), pixels(f64::from(y) * rate)) - offset;
    let view = machine.clip;
    let seen = Rect::around(Point::default(), view.width, view.height);
    let camera = Camera::new(view).centred_on(corner + view.corner() - seen.corner());
    let tileset = machine.game.layer(call)?.tileset;
    if let Some(layer) = &machine.game.layers[call.whole(1)? as usize] {
        machine.screen.tiles(&layer.cells, &machine.game.tilesets[tileset], camera);
    }
    Ok(())
}

/// `(layer, x, y, width, height, dx, dy, drops) → x, y, stopped across, stopped down`
pub fn move_box(machine: &mut Machine, call: &mut Call) -> Done {
    let (layer, drops) = (machine.game.layer(call)?, call.flag(8));
    let solidity = |tile| Some(layer.solidity(tile)).filter(|&it| !drops || it == Solidity::Wall);
    let (position, step) = (vector(call, 2)?, vector(call, 6)?);
    let slide =
        layer.cells.move_box(position, call.point(4)?, step, |tile| solidity(tile).unwrap_or(Solidity::Open));
    call.give(f64::from(slide.position.x.raw()) / FIXED_ONE)?;
    call.give(f64::from(slide.position.y.raw()) / FIXED_ONE)?;
    call.give(slide.stopped_x.is_some())?;
    call.give(slide.stopped_y.is_some())
}

/// `(layer, x, y, width, height) → id, column, row`, or nothing.
pub fn floor_under(machine: &mut Machine, call: &mut Call) -> Done {
    let layer = machine.game.layer(call)?;
    let cell = layer.cells.floor_under(vector(call, 2)?, call.point(4)?, |tile| layer.solidity(tile));
    give_cell(call, &layer.cells, cell)
}

/// `(layer, x, y, to x, to y) → id, column, row`, or nothing.
pub fn cast(machine: &mut Machine, call: &mut Call) -> Done {
    let layer = machine.game.layer(call)?;
    let cell =
        layer.cells.cast(call.point(2)?, call.point(4)?, |tile| layer.solidity(tile) == Solidity::Wall);
    give_cell(call, &layer.cells, cell)
}

fn give_cell(call: &mut Call, layer: &Layer, cell: Option<Point>) -> Done {
    call.give(cell.and_then(|cell| layer.get(cell).id()).map(i32::from))?;
    cell.into_iter().flat_map(|cell| [cell.x, cell.y]).try_for_each(|number| call.give(number))
}

fn vector(call: &Call, place: i32) -> Result<Vector, Mistake> {
    let fixed = |place| match call.number(place)? {
        number if number.abs() <= FARTHEST => Ok(Fixed::from_raw((number * FIXED_ONE).round() as i32)),
        _ => Err(Mistake::Other("a box must stay within 30,000 pixels of the origin".into())),
    };
    Ok(Vector::new(fixed(place)?, fixed(place + 1)?))
}
