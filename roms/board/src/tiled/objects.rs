//! Objects: what they inherit from their templates, tiles and classes, and where Tiled shows them.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;

use super::document::{as_text, class, list, number, pair, pixel, point, text, whole};
use super::files::{Files, from_map, not_given};
use super::properties::{ENTRY_BYTES, PropertyReader};
use super::tilesets::{Contents, MapTileset, Tilesets};
use super::{MapError, MapObject, ObjectTile, Result, cells, refuse};
use crate::{Angle, Fixed, Flip, Point, Rect};

const SHAPES: [&str; 4] = ["polygon", "polyline", "ellipse", "point"];

#[derive(Default)]
struct Template {
    object: Value,
    /// Its tile's number counts from this, and not from the map's tilesets.
    tileset: Option<MapTileset>,
}

/// The tile that an object shows.
struct Shown<'a> {
    tileset: &'a Contents,
    id: u32,
    flip: Flip,
}

pub(super) struct ObjectReader<'a> {
    tilesets: &'a Tilesets,
    files: Files<'a>,
    properties: PropertyReader<'a>,
    templates: BTreeMap<String, Rc<Template>>,
}

impl<'a> ObjectReader<'a> {
    pub(super) fn new(tilesets: &'a Tilesets, files: Files<'a>, properties: PropertyReader<'a>) -> Self {
        Self { tilesets, files, properties, templates: BTreeMap::new() }
    }

    pub(super) fn read(&mut self, own: &Value, layer: &str, offset: [f64; 2]) -> Result<MapObject> {
        self.resolve(own, layer, offset).map_err(|error| match (text(own, "name"), &own["id"]) {
            ("", Value::Null) => error.within("an object in layer", layer),
            ("", id) => error.within("object", &as_text(id)),
            (name, _) => error.within("object", name),
        })
    }

    fn resolve(&mut self, own: &Value, layer: &str, offset: [f64; 2]) -> Result<MapObject> {
        let template = self.template(text(own, "template"))?;
        let inherited = &template.object;
        let own_if = |has_its_own: bool| if has_its_own { own } else { inherited };
        let shown = shown_tile(own, &template, self.tilesets)?;
        let tile = shown.as_ref().and_then(|shown| shown.tileset.tiles.get(&shown.id));

        let name = text(own_if(!text(own, "name").is_empty()), "name");
        let classes = [class(own), class(inherited), tile.map_or("", |tile| &tile.info.class)];
        let class = classes.into_iter().find(|class| !class.is_empty()).unwrap_or_default();
        let mut properties = self.properties.defaults(class)?;
        for (name, value) in tile.iter().flat_map(|tile| &tile.own_properties) {
            self.properties.insert(&mut properties, name, value.clone())?;
        }
        self.properties.add(&mut properties, &inherited["properties"])?;
        self.properties.add(&mut properties, &own["properties"])?;

        let degrees = number(own_if(!own["rotation"].is_null()), "rotation")?;
        let rotation = Angle::turns((degrees % 360.0 * 1000.0).round() as i32, 360_000);
        let [x, y] = pair(own, "x", "y")?;
        let placing = Placing { origin: [x + offset[0], y + offset[1]], rotation };
        let size = point(own_if(pair(own, "width", "height")? != [0.0; 2]), "width", "height")?;
        let shape = own_if(SHAPES.iter().any(|key| has(own, key)));
        let (area, corners) = placing.outline(shape, size, shown.as_ref())?;

        let tile =
            shown.map(|Shown { tileset, id, flip }| ObjectTile { tileset: tileset.name.clone(), id, flip });
        let text_bytes =
            layer.len() + name.len() + class.len() + tile.as_ref().map_or(0, |tile| tile.tileset.len());
        self.properties.spend(text_bytes + (1 + corners.len()) * ENTRY_BYTES)?;
        let (layer, id, name, class) = (layer.into(), whole(own, "id")?, name.into(), class.into());
        Ok(MapObject { layer, id, name, class, area, corners, rotation, tile, properties })
    }

    /// An object with no template inherits from an empty one.
    fn template(&mut self, source: &str) -> Result<Rc<Template>> {
        if !self.templates.contains_key(source) {
            let template = if source.is_empty() { Template::default() } else { self.read_template(source)? };
            self.templates.insert(source.into(), Rc::new(template));
        }
        Ok(Rc::clone(&self.templates[source]))
    }

    fn read_template(&mut self, source: &str) -> Result<Template> {
        let path = from_map("", source);
        let Some(mut file) = self.files.document(&path, "template")? else {
            return Err(MapError(format!("{}, or detach the template in Tiled", not_given(&path))));
        };
        let tileset = match &file["tileset"] {
            Value::Null => None,
            entry => Some(MapTileset::read(entry, &path, &mut self.files, &mut self.properties)?),
        };
        Ok(Template { object: file["object"].take(), tileset })
    }
}

fn has(object: &Value, key: &str) -> bool {
    !matches!(object[key], Value::Null | Value::Bool(false))
}

fn shown_tile<'a>(own: &Value, template: &'a Template, tilesets: &'a Tilesets) -> Result<Option<Shown<'a>>> {
    let (mut gid, mut flip) = cells::split(whole(own, "gid")?);
    let mut tileset = tilesets.place_of(gid).map(|place| &tilesets.0[place]);
    if gid == 0 {
        (gid, flip) = cells::split(whole(&template.object, "gid")?);
        tileset = template.tileset.as_ref().filter(|tileset| tileset.first_gid <= gid);
    }
    match tileset {
        _ if gid == 0 => Ok(None),
        Some(tileset) => Ok(Some(Shown { tileset: tileset.contents()?, id: gid - tileset.first_gid, flip })),
        None => refuse(format!("it shows the number {gid}, which is in no tileset")),
    }
}

/// The point by which an object is placed, and how far it is turned about that point.
struct Placing {
    origin: [f64; 2],
    rotation: Angle,
}

impl Placing {
    /// An object's area and corners.
    fn outline(&self, shape: &Value, size: Point, shown: Option<&Shown>) -> Result<(Rect, Vec<Point>)> {
        let [left, top, width, height] = match shown {
            Some(shown) => tile_box(shown, size),
            None => [0.0, 0.0, size.x.into(), size.y.into()],
        };
        let is_ellipse = has(shape, "ellipse");
        let [across, down] = [self.turned([width, 0.0]), self.turned([0.0, height])];
        let span = [0, 1].map(|axis| match (across[axis], down[axis]) {
            (a, b) if is_ellipse => (a * a + b * b).sqrt(),
            (a, b) => a.abs() + b.abs(),
        });
        let middle = self.turned([left + width / 2.0, top + height / 2.0]);
        let corner = pixel([0, 1].map(|axis| self.origin[axis] + (middle[axis] - span[axis] / 2.0)));
        let area = Rect::new(corner.x, corner.y, pixel(span).x, pixel(span).y);

        let listed = list(shape, "polygon").iter().chain(list(shape, "polyline"));
        let mut corners: Vec<_> = listed.map(|corner| pair(corner, "x", "y")).collect::<Result<_>>()?;
        let is_tilted = !self.rotation.raw().is_multiple_of(Angle::QUARTER.raw());
        if is_tilted && !is_ellipse && corners.is_empty() && [width, height] != [0.0; 2] {
            let (right, bottom) = (left + width, top + height);
            corners = vec![[left, top], [right, top], [right, bottom], [left, bottom]];
        }
        Ok((
            area,
            corners.into_iter().map(|corner| pixel(self.origin) + pixel(self.turned(corner))).collect(),
        ))
    }

    /// It uses the board's sine, since the standard library's differs from machine to machine.
    fn turned(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let one = f64::from(Fixed::whole(1).raw());
        let [sin, cos] = [self.rotation.sin(), self.rotation.cos()].map(|value| f64::from(value.raw()) / one);
        [x * cos - y * sin, x * sin + y * cos]
    }
}

/// The left, top, width and height of a tile object before it is turned, from the point that places it.
fn tile_box(shown: &Shown, size: Point) -> [f64; 4] {
    let (natural, Contents { anchor, offset, .. }) = (shown.tileset.size_of(shown.id), shown.tileset);
    let along = |size: i32, natural: i32, anchor: i32, offset: i32| {
        // Old versions of Tiled give a tile object no size.
        let size = f64::from(if size == 0 { natural } else { size });
        let stretch = size / f64::from(natural.max(1));
        (f64::from(offset) * stretch - size * f64::from(anchor) / 2.0, size)
    };
    let (left, width) = along(size.x, natural.x, anchor.x, offset.x);
    let (top, height) = along(size.y, natural.y, anchor.y, offset.y);
    [left, top, width, height]
}
