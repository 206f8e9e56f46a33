//! What a map inherits, where Tiled shows its parts, and the other files that it needs.
//! Tiled exported `cave.tmj` from `cave.tmx`.

use serde_json::json;
use upright_board::{
    Angle, Camera, Dice, Flip, Ink, Layer, MapObject, Palette, Point, Rect, Screen, Sheet, Sprite, Tile,
    TileMap,
};

macro_rules! text {
    ($name:literal) => {
        include_str!(concat!("maps/", $name))
    };
}

const SPACED: &[u8] = include_bytes!("maps/spaced-sheet-8x8.png");
const KEYED: &[u8] = include_bytes!("maps/keyed.png");
const CAVE: &str = text!("cave/cave.tmx");
const FILES: [(&str, &[u8]); 6] = [
    ("ruby.tx", include_bytes!("maps/cave/parts/ruby.tx")),
    ("gems.tsx", include_bytes!("maps/cave/tiles/gems.tsx")),
    ("keyed.png", KEYED),
    ("spaced-sheet-8x8.png", SPACED),
    ("rock.png", include_bytes!("maps/rock.png")),
    ("guard.tx", include_bytes!("maps/guard.tx")),
];

fn object(text: &str) -> MapObject {
    TileMap::load_with(text, &FILES).objects()[0].clone()
}

fn properties(object: &MapObject) -> Vec<(&str, &str)> {
    object.properties.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect()
}

fn ids(layer: &Layer) -> [Option<u16>; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|cell| layer.get(cell).id())
}

fn refusal(text: &str, files: &[(&str, &[u8])]) -> String {
    let tileset = TileMap::parse_with(text, files).and_then(|map| map.tileset(&Palette::STANDARD));
    tileset.unwrap_err().to_string()
}

/// The layers on grey, with the world's origin at (100, 100).
fn drawn(map: &TileMap) -> impl Fn(i32, i32) -> Ink + use<> {
    let (mut screen, tiles) = (Screen::default(), map.tileset(&Palette::STANDARD).unwrap());
    screen.fill(Screen::BOUNDS, Ink::GREY);
    let camera = Camera::new(Screen::BOUNDS).centred_on(Screen::BOUNDS.centre() - Point::new(100, 100));
    map.layers().for_each(|(_, layer)| screen.tiles(layer, &tiles, camera));
    move |x, y| Ink::slot(screen.slots()[((y + 100) * Screen::BOUNDS.width + x + 100) as usize])
}

#[test]
fn an_object_inherits_from_its_template_and_its_tile() {
    let guard = object(text!("template.tmx"));
    assert_eq!((&guard.name[..], &guard.class[..], guard.area), ("guard", "enemy", Rect::new(4, 2, 8, 12)));
    assert_eq!(properties(&guard), [("speed", "3")]);
    let gem = object(text!("tile-class.tmx"));
    assert_eq!((&gem.class[..], properties(&gem)), ("gem", vec![("worth", "50")]));

    let map = TileMap::load_with(CAVE, &FILES);
    let [ruby, opal] = map.objects() else { panic!("{:?}", map.objects()) };
    assert_eq!([&ruby.name, &ruby.class, &opal.name, &opal.class], ["ruby", "gem", "opal", "lure"]);
    assert_eq!(properties(ruby), [("glows", "true"), ("hue", "red"), ("worth", "75")]);
    assert_eq!(properties(opal), [("glows", "true"), ("hue", "white"), ("worth", "75")]);
    assert_eq!((ruby.area, opal.area), (Rect::new(12, 16, 16, 8), Rect::new(-4, 22, 8, 16)));
    let tile = opal.tile.as_ref().unwrap();
    assert_eq!((&tile.tileset[..], tile.id, tile.flip, opal.id), ("Gems", 3, Flip::X, 2));
    assert_eq!(map.properties()["title"], "Café");
}

#[test]
fn a_class_property_is_json_and_a_project_gives_its_defaults() {
    let map = text!("class-property.tmx");
    assert_eq!(properties(&object(map)), [("gun", r#"{"range":40}"#)]);

    let project = json!({"propertyTypes": [
        {"type": "class", "name": "Gun", "members": [{"name": "range", "value": 10}, {"name": "aims", "value": true}]},
        {"type": "class", "name": "Tower", "members": [
            {"name": "hits", "value": 3}, {"name": "spare", "propertyType": "Gun", "value": {"range": 5}}]},
    ]});
    let tower = map.replace(r#"name="turret""#, r#"class="Tower""#);
    let tower = TileMap::load_with(&tower, &[("game.tiled-project", project.to_string().as_bytes())]);
    assert_eq!(
        properties(&tower.objects()[0]),
        [("gun", r#"{"aims":true,"range":40}"#), ("hits", "3"), ("spare", r#"{"aims":true,"range":5}"#)]
    );
}

#[test]
fn a_turned_object_is_where_tiled_shows_it() {
    let map = TileMap::load(text!("rotation.tmx"));
    let [beam, path] = map.objects() else { panic!("{:?}", map.objects()) };
    assert_eq!((beam.area, beam.rotation, beam.corners.len()), (Rect::new(6, 0, 2, 16), Angle::QUARTER, 0));
    assert_eq!(path.corners, [(0, 0), (0, 10)].map(Point::from));

    let turned = |rest: &str| object(&text!("rotation.tmx").replace(r#"height="2" rotation="90"/>"#, rest));
    assert_eq!(turned(r#"height="2" rotation="-450"/>"#).area, Rect::new(8, -16, 2, 16));
    let tilted = turned(r#"height="8" rotation="30"/>"#);
    assert_eq!(tilted.area, Rect::new(4, 0, 18, 15));
    assert_eq!(tilted.corners, [(8, 0), (22, 8), (18, 15), (4, 7)].map(Point::from));
    assert_eq!(turned(r#"height="16" rotation="45"><ellipse/></object>"#).area, Rect::new(0, 3, 16, 16));
}

#[test]
fn alignment_and_offsets_move_an_object() {
    let aligned = |name: &str| object(&text!("alignment.tmx").replace("topleft", name)).area;
    let names =
        ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];
    for (place, name) in (0..).zip(names) {
        assert_eq!(aligned(name), Rect::new(8 - place % 3 * 4, 8 - place / 3 * 4, 8, 8), "{name}");
    }
    assert_eq!(object(text!("sizeless-tile-object.tmx")).area, Rect::new(8, 8, 8, 8));
    assert_eq!(object(text!("object-offset.tmx")).area, Rect::new(4, 6, 0, 0));

    let offset = text!("alignment.tmx").replace("<image", r#"<tileoffset x="2" y="-1"/><image"#);
    assert_eq!(object(&offset).area, Rect::new(10, 7, 8, 8));
    assert_eq!(
        object(&offset.replace(r#"y="8" width="8""#, r#"y="8" width="16""#)).area,
        Rect::new(12, 7, 16, 8)
    );
    let ink = drawn(&TileMap::load_with(&offset, &FILES));
    assert_eq!([ink(1, 0), ink(2, -1)], [Ink::GREY, Ink::RED]);
}

#[test]
fn old_and_unusual_maps_have_the_same_cells() {
    for text in [text!("doctype.tmx"), text!("firstgid.tmx"), text!("unused-second-tileset.tmx")] {
        assert_eq!(ids(TileMap::load(text).layer("walls")), [Some(0), Some(1), None, Some(0)]);
    }
    assert_eq!(properties(&object(text!("old-properties.tmj"))), [("leads", "cellar")]);
    let old_tiles = r#""tiles": {"1": {"type": "gem"}}, "tileproperties": {"1": {"worth": 50}}, "margin""#;
    let map = TileMap::load(&text!("old-properties.tmj").replace(r#""margin""#, old_tiles));
    let gem = map.tile_info(Tile::new(1)).unwrap();
    assert_eq!((&gem.class[..], &gem.properties["worth"][..]), ("gem", "50"));
}

#[test]
fn an_infinite_map_with_two_tilesets_draws_and_collides_where_tiled_has_it() {
    let map = TileMap::load_with(CAVE, &FILES);
    assert_eq!(map, TileMap::load_with(text!("cave/cave.tmj"), &FILES));
    let (walls, moss) = (map.layer("walls"), map.layer("moss"));
    assert_eq!((walls.bounds(), moss.bounds()), (Rect::new(-16, -8, 56, 24), Rect::new(-12, -6, 56, 24)));

    let gem = walls.cast((0, 12), (99, 12), |_| true).unwrap();
    assert_eq!(walls.area_of(gem), Rect::new(32, 8, 8, 8));
    assert_eq!(walls.get(gem), map.tile("Gems", 3).unwrap().flipped(Flip::X));
    assert_eq!(map.tile_info(walls.get(gem)).unwrap().class, "gem");

    let ink = drawn(&map);
    assert_eq!([ink(-16, -8), ink(-16, -1)], [Ink::GREY, Ink::GREEN]);
    assert_eq!([ink(32, 8), ink(39, 15), ink(3, 2), ink(4, 2)], [Ink::CYAN, Ink::CYAN, Ink::GREY, Ink::RED]);
}

#[test]
fn a_collection_of_images_is_drawn_if_its_tiles_fit_the_cells() {
    let collection = |part: &str| {
        let tile = format!(r#"<tile id="1" {part}><image source="rock.png" width="16" height="8"/></tile>"#);
        text!("doctype.tmx").replace(r#"<image source="rock.png" width="16" height="8"/>"#, &tile)
    };
    let ink = drawn(&TileMap::load_with(&collection(r#"x="8" width="4" height="2""#), &FILES));
    assert_eq!(
        [ink(8, 5), ink(8, 6), ink(11, 7), ink(12, 7)],
        [Ink::GREY, Ink::GREEN, Ink::GREEN, Ink::GREY]
    );
    assert!(refusal(&collection(""), &FILES).contains("16x8 does not fit"));
}

#[test]
fn a_file_that_was_not_given_is_asked_for_by_name() {
    for (left_out, name) in
        ["parts/ruby.tx", "tiles/gems.tsx", "../keyed.png", "../spaced-sheet-8x8.png"].into_iter().enumerate()
    {
        let mut files = FILES.to_vec();
        files.remove(left_out);
        assert!(refusal(CAVE, &files).contains(&format!("it needs `{name}`")), "{}", refusal(CAVE, &files));
    }
    assert!(TileMap::parse(text!("template.tmx")).unwrap_err().to_string().contains("detach the template"));
    assert!(TileMap::parse(text!("colour-key.tmx")).unwrap_err().to_string().contains("give the PNG alpha"));

    // Cells alone need nothing of their tileset.
    let apart = text!("doctype.tmx").replace(r#"name="rock""#, r#"source="rock.tsx""#);
    let map = TileMap::load(&apart);
    assert_eq!(map.layer("walls").get((1, 0)), map.tile("rock", 1).unwrap());
    assert!(map.tile_info(Tile::new(1)).unwrap_err().to_string().contains("`rock.tsx`"));
}

#[test]
fn files_of_one_name_are_told_apart_by_their_folders() {
    let map = text!("unused-second-tileset.tmx")
        .replace("rock.png", "a/tiles.png")
        .replace("keyed.png", r"b\tiles.png");
    let map = map.replace("1,2,0,1", "1,4,0,0");
    let rock = FILES[4].1;
    let ink = drawn(&TileMap::load_with(&map, &[("B/Tiles.PNG", KEYED), ("../art/a/tiles.png", rock)]));
    assert_eq!([ink(0, 0), ink(8, 7)], [Ink::RED, Ink::GREEN]);
    assert!(refusal(&map, &[("tiles.png", rock)]).contains("both `a/tiles.png` and `b/tiles.png`"));
    assert!(refusal(&map, &[("a/tiles.png", rock)]).contains("it needs `b/tiles.png`"));
}

#[test]
fn a_map_past_a_limit_is_refused() {
    let nested = text!("doctype.tmx").replace("<layer", &format!("{}<layer", "<group>".repeat(100_000)));
    let endless = json!({"propertyTypes": [
        {"type": "class", "name": "Gun", "members": [{"name": "gun", "propertyType": "Gun", "value": {}}]}]});
    let endless = endless.to_string();
    let wordy = text!("guard.tx").replace("speed", &"s".repeat(1 << 20));
    let crowd = text!("template.tmx")
        .replace("<object ", &(r#"<object template="guard.tx"/>"#.repeat(99) + "<object "));
    for (refusal, expected) in [
        (refusal(&nested, &[]), "more than 64 deep"),
        (
            refusal(text!("class-property.tmx"), &[("a.tiled-project", endless.as_bytes())]),
            "more than 32 deep",
        ),
        (refusal(&crowd, &[("guard.tx", wordy.as_bytes())]), "limit of 64 MiB"),
        (
            refusal(&CAVE.replace(r#"<chunk x="4""#, r#"<chunk x="5000""#), &FILES),
            "painted part must be from 1 to 4096",
        ),
        (refusal(&CAVE.replace(r#"x="20""#, r#"x="NaN""#), &FILES), "object `1`: `x` is `NaN`"),
        (refusal(&text!("firstgid.tmx").replace("5,6", "4,6"), &[]), "in none of the map's tilesets"),
        (refusal(text!("doctype.tmx"), &[("rock.png", b"GIF89a")]), "cannot be read as a PNG"),
        (refusal(&text!("doctype.tmx").replace(r#"columns="2""#, r#"columns="3""#), &FILES), "not as wide"),
    ] {
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn any_numbers_in_a_map_or_its_files_are_read_or_refused_without_a_panic() {
    let mut dice = Dice::new(22);
    let mut damage = |text: &str| {
        let odd = ["0", "-1", "4096", "99999999", "-99999999", "4294967295", "0.5", "1e99", "", "é"];
        let parts = text.split('"').map(|part| match part.parse::<i64>() {
            Ok(_) if dice.below(30) == 0 => dice.pick(&odd),
            _ => part,
        });
        parts.collect::<Vec<_>>().join("\"")
    };
    let mut read = 0;
    for _ in 0..400 {
        let [map, template, tileset] =
            [CAVE, text!("cave/parts/ruby.tx"), text!("cave/tiles/gems.tsx")].map(&mut damage);
        let files = [("ruby.tx", template.as_bytes()), ("gems.tsx", tileset.as_bytes()), FILES[2], FILES[3]];
        let Ok(map) = TileMap::parse_with(&map, &files) else { continue };
        read += usize::from(
            map.layer("walls").tile_size() == Point::new(8, 8) && map.tileset(&Palette::STANDARD).is_ok(),
        );
    }
    assert!((50..390).contains(&read), "{read}");
}

#[test]
fn a_sheet_can_have_a_margin_spacing_and_a_see_through_colour() {
    let picture = Sprite::load(SPACED, &Palette::STANDARD);
    let framed = Sprite::from_fn(21, 21, |at| picture.ink_at(at - Point::new(2, 2)));
    for sheet in [Sheet::cut(&picture, 8, 8, 0, 1), Sheet::cut(&framed, 8, 8, 2, 1)] {
        for (place, ink) in [Ink::RED, Ink::GREEN, Ink::YELLOW, Ink::CYAN].into_iter().enumerate() {
            assert_eq!(*sheet.sprite(place / 2, place % 2), Sprite::from_fn(8, 8, |_| Some(ink)));
        }
    }
    let keyed = Sprite::load_keyed(KEYED, [255, 0, 255], &Palette::STANDARD);
    assert_eq!([keyed.ink_at((0, 0)), keyed.ink_at((0, 7))], [None, Some(Ink::GREEN)]);
}
