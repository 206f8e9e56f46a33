//! One map, which Tiled wrote in each of its formats.

use upright_board::{Dice, Flip, Point, Rect, Tile, TileMap};

const TMX: &str = include_str!("maps/csv.tmx");
const JSON: &str = include_str!("maps/csv.tmj");
const ZLIB: &str = include_str!("maps/zlib.tmx");
const OTHERS: [&str; 6] = [
    JSON,
    ZLIB,
    include_str!("maps/base64.tmx"),
    include_str!("maps/gzip.tmx"),
    include_str!("maps/xml.tmx"),
    include_str!("maps/zlib.tmj"),
];

#[test]
fn a_map_has_its_layers_flips_and_objects() {
    let map = TileMap::load(TMX);
    assert!(map.layers().map(|(name, _)| name).eq(["ground", "roofs & eaves"]));
    let ground = map.layer("ground");
    assert_eq!(ground.bounds(), Rect::new(0, 0, 24, 16));
    assert_eq!(
        [(0, 0), (1, 0), (2, 0)].map(|cell| ground.get(cell)),
        [Tile::new(0), Tile::EMPTY, Tile::new(3)]
    );
    assert_eq!([0, 1, 2].map(|x| ground.get((x, 1)).flip()), [Flip::X, Flip::Y, Flip::DIAGONAL]);

    let [start, chest, path] = map.objects() else { panic!("{:?}", map.objects()) };
    assert_eq!([&start.layer, &start.name, &start.class], ["things", "start", "player"]);
    assert_eq!((start.area, chest.area), (Rect::new(4, 7, 0, 0), Rect::new(8, 8, 8, 8)));
    assert_eq!(["gold", "locked", "note"].map(|key| &chest.properties[key]), ["25", "true", "one\ntwo"]);
    assert_eq!(path.corners, [(2, 3), (12, 3), (12, 1)].map(Point::from));
}

#[test]
fn every_format_and_every_way_of_typing_it_gives_the_same_map() {
    for text in OTHERS.into_iter().chain([TMX]) {
        let typed = format!("\u{feff}\n{}", text.replace("\r\n", "\n").replace('\n', "\r\n"));
        assert_eq!([TileMap::load(text), TileMap::load(&typed)], [TileMap::load(TMX), TileMap::load(TMX)]);
    }
}

#[test]
fn a_map_that_cannot_be_used_says_what_to_change() {
    for (text, message) in [
        (TMX.replace("orthogonal", "isometric"), "make it Orthogonal"),
        (JSON.replace("orthogonal", "hexagonal"), "make it Orthogonal"),
        (TMX.replace(r#" width="3""#, r#" width="9999""#), "from 1 to 4096"),
        (TMX.replace(r#" width="3""#, r#" width="4""#), "layer `ground`: it does not have its 4x2"),
        (TMX.replace("1,0,4", "1,0,9000"), "tile 8999"),
        (TMX.replace("1,0,4", "1,0,x"), "`x` is not"),
        (ZLIB.replace("zlib", "zstd"), "compressed with zstd"),
        (ZLIB.replace("zlib", "gzip"), "gzip data is damaged"),
        ("<tileset/>".into(), "not a map"),
        ("{}".into(), "not a map"),
        (String::new(), "neither"),
    ] {
        let error = TileMap::parse(&text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_damaged_map_is_read_or_refused_without_a_panic() {
    let mut dice = Dice::new(1);
    let damaged = OTHERS.repeat(300).into_iter().map(|text| {
        let mut bytes = text.as_bytes().to_vec();
        bytes[dice.below(text.len() as u32) as usize] = dice.pick(b"09-e\"<,A");
        TileMap::parse(&String::from_utf8_lossy(&bytes))
    });
    assert!(damaged.filter(Result::is_err).count() > 300);
}
