//! Turns Tiled's XML into the shape of its JSON. Attributes stay text.

use roxmltree::{Document, Node, ParsingOptions};
use serde_json::{Value, json};

use super::{Result, refuse};

/// The XML parser takes stack for each level.
const MAX_DEPTH: usize = 64;

pub(super) fn parse(text: &str, kind: &str) -> Result<Value> {
    if is_too_deep(text) {
        return refuse(format!("its XML is nested more than {MAX_DEPTH} deep"));
    }
    // Old versions of Tiled write a DOCTYPE. The parser fetches nothing that it names.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options)
        .or_else(|error| refuse(format!("its XML is damaged: {error}")))?;
    let root = document.root_element();
    if tag(root) != kind {
        return refuse(format!("it is a `{:.20}`, not a {kind}", tag(root)));
    }
    Ok(element(root))
}

fn is_too_deep(text: &str) -> bool {
    let mut depth: usize = 0;
    text.split('<').skip(1).any(|tag| {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag.trim_end().ends_with("/>") {
            depth += 1;
        }
        depth > MAX_DEPTH
    })
}

fn element(node: Node) -> Value {
    let mut value = json!({});
    for attribute in node.attributes() {
        value[attribute.name()] = attribute.value().into();
    }
    for child in node.children() {
        match (tag(node), tag(child)) {
            (_, "properties") => {
                children(child, "property").for_each(|each| push(&mut value, "properties", property(each)));
            }
            ("map" | "group", kind @ ("layer" | "objectgroup" | "group")) => {
                let mut layer = element(child);
                layer["type"] = if kind == "layer" { "tilelayer" } else { kind }.into();
                push(&mut value, "layers", layer);
            }
            ("map", "tileset") => push(&mut value, "tilesets", element(child)),
            ("objectgroup", "object") => push(&mut value, "objects", element(child)),
            ("tileset", "tile") => push(&mut value, "tiles", element(child)),
            ("template", key @ ("tileset" | "object"))
            | ("tileset", key @ "tileoffset")
            | ("object", key @ ("ellipse" | "point")) => value[key] = element(child),
            ("object", key @ ("polygon" | "polyline")) => value[key] = corners(child),
            ("tileset" | "tile", "image") => {
                value["image"] = child.attribute("source").unwrap_or_default().into();
                value["imagewidth"] = child.attribute("width").into();
                value["imageheight"] = child.attribute("height").into();
                value["transparentcolor"] = child.attribute("trans").into();
            }
            ("layer", "data") => {
                value["encoding"] = child.attribute("encoding").into();
                value["compression"] = child.attribute("compression").into();
                value["data"] = cells(child);
                for chunk in children(child, "chunk") {
                    let mut place = element(chunk);
                    place["data"] = cells(chunk);
                    push(&mut value, "chunks", place);
                }
            }
            _ => {}
        }
    }
    value
}

/// The text of `data` or a `chunk`. Cells written as elements become a list with commas.
fn cells(node: Node) -> Value {
    let mut text = all_text(node);
    for tile in children(node, "tile") {
        text.extend([tile.attribute("gid").unwrap_or("0"), ","]);
    }
    text.into()
}

fn corners(shape: Node) -> Value {
    let pairs = shape.attribute("points").unwrap_or_default().split_ascii_whitespace();
    pairs
        .map(|pair| pair.split_once(',').unwrap_or((pair, "")))
        .map(|(x, y)| json!({"x": x, "y": y}))
        .collect()
}

fn property(node: Node) -> Value {
    json!({
        "name": node.attribute("name"),
        "propertytype": node.attribute("propertytype"),
        "value": property_value(node),
    })
}

fn property_value(node: Node) -> Value {
    match node.attribute("type") {
        Some("class") => {
            let members = children(node, "properties").flat_map(|list| children(list, "property"));
            members
                .map(|member| (member.attribute("name").unwrap_or_default(), typed_value(member)))
                .collect()
        }
        Some("list") => children(node, "item").map(list_item).collect(),
        _ => node.attribute("value").map_or_else(|| all_text(node), String::from).into(),
    }
}

fn list_item(node: Node) -> Value {
    let mut item = json!({"type": node.attribute("type").unwrap_or("string"), "value": typed_value(node)});
    if let Some(class) = node.attribute("propertytype") {
        item["propertytype"] = class.into();
    }
    item
}

/// A value within a class or a list, where JSON tells numbers and booleans from text.
fn typed_value(node: Node) -> Value {
    match (node.attribute("type"), property_value(node)) {
        (Some("int" | "float" | "bool" | "object"), Value::String(text)) => {
            serde_json::from_str(&text).unwrap_or(Value::String(text))
        }
        (_, value) => value,
    }
}

fn push(value: &mut Value, key: &str, item: Value) {
    match &mut value[key] {
        Value::Array(list) => list.push(item),
        other => *other = Value::Array(vec![item]),
    }
}

fn tag<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

/// A comment splits an element's text in two.
fn all_text(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|child| child.text()).collect()
}

fn children<'a, 'text>(node: Node<'a, 'text>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'text>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}
