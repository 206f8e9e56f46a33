//! Boxes among ledges and walls, and the jump button.

use upright_board::{Fixed, JumpButton, Layer, Point, Solidity, Tile, Vector};

const LEDGE: Tile = Tile::new(0);
const WALL: Tile = Tile::new(1);
const SCENERY: Tile = Tile::new(2);
const SIZE: Point = Point::new(6, 10);

fn solidity(tile: Tile) -> Solidity {
    match tile {
        LEDGE => Solidity::Ledge,
        WALL => Solidity::Wall,
        _ => Solidity::Open,
    }
}

/// Two cells of one tile, which cover x from 40 to 55 and y from 40 to 47.
fn shelf(tile: Tile) -> Layer {
    let mut layer = Layer::new(12, 12, (8, 8));
    layer.set((5, 5), tile);
    layer.set((6, 5), tile);
    layer
}

fn at(x: i32, y: i32) -> Vector {
    Point::new(x, y).into()
}

#[test]
fn a_ledge_stops_only_a_fall_and_a_wall_stops_every_move_at_any_speed() {
    let moves = [(at(48, 0), at(0, 90)), (at(48, 90), at(0, -90)), (at(0, 44), at(90, 0))];
    let ends = |tile| moves.map(|(from, step)| shelf(tile).move_box(from, SIZE, step, solidity).position);
    assert_eq!(ends(SCENERY), [at(48, 90), at(48, 0), at(90, 44)]);
    assert_eq!(ends(LEDGE), [at(48, 35), at(48, 0), at(90, 44)]);
    assert_eq!(ends(WALL), [at(48, 35), at(48, 53), at(37, 44)]);
}

#[test]
fn a_move_names_the_cells_that_stopped_it() {
    let mut layer = shelf(LEDGE);
    layer.set((7, 4), WALL);
    let moved = layer.move_box(at(44, 33), SIZE, at(20, 20), solidity);
    assert_eq!(moved.position, at(53, 35));
    assert_eq!((moved.stopped_x, moved.stopped_y), (Some(Point::new(7, 4)), Some(Point::new(6, 5))));
}

#[test]
fn a_box_that_is_part_way_through_a_ledge_neither_stands_nor_lands_on_it() {
    assert_eq!(shelf(LEDGE).floor_under(at(48, 36), SIZE, solidity), None);
    assert_eq!(shelf(LEDGE).move_box(at(48, 36), SIZE, at(0, 9), solidity).position, at(48, 45));
}

#[test]
fn a_box_stands_until_its_last_pixel_leaves_and_on_the_cell_under_its_middle() {
    let floor = |x| shelf(LEDGE).floor_under(at(x, 35), SIZE, solidity).map(|cell| cell.x);
    assert_eq!([37, 38, 47, 48, 58, 59].map(floor), [None, Some(5), Some(5), Some(6), Some(6), None]);
    assert_eq!(shelf(SCENERY).floor_under(at(48, 35), SIZE, solidity), None);
    let nearly = Vector::new(Fixed::whole(48), Fixed::ratio(139, 4));
    assert!(shelf(WALL).floor_under(nearly, SIZE, solidity).is_some());
}

/// The frames on which a jump starts.
fn jumps(stands: impl Fn(u32) -> bool, presses: &[u32]) -> Vec<u32> {
    let mut button = JumpButton::new(4, 6);
    (0..30).filter(|frame| button.jumps(stands(*frame), presses.contains(frame))).collect()
}

#[test]
fn a_press_counts_for_a_while_after_an_edge_and_before_a_landing_and_only_once() {
    assert_eq!(jumps(|frame| frame <= 10, &[14]), [14]);
    assert!(jumps(|frame| frame <= 10, &[15]).is_empty());
    assert_eq!(jumps(|frame| frame >= 10, &[4]), [10]);
    assert!(jumps(|frame| frame >= 10, &[3]).is_empty());
    assert_eq!(jumps(|frame| frame <= 10, &[10, 12]), [10]);
}
