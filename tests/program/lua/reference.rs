//! src/lua/definitions.lua names all that a game has, and docs/reference/lua.md is made from it.

use std::fs;

use upright_testkit::is_rerecording;

use super::games::{folder, in_repository, load, start};

const DEFINITIONS: &str = include_str!("../../../src/lua/definitions.lua");
const OPENING: &str = "# Lua reference

A game has Lua 5.4 with its string, table, math, utf8 and coroutine libraries, and the names below. [The tutorial](../make/first-cartridge.md) shows them
in use, and has the limits. This page is made from [the definitions file](../../src/lua/definitions.lua), which each new game has as `upright.d.lua`.
";
const CALLED_BY_THE_KIT: [&str; 7] = ["start", "step", "draw", "join", "pilot", "summary", "status"];
const LUAS_OWN: &str = "_G _VERSION assert collectgarbage coroutine error getmetatable ipairs load math next pairs pcall \
    print rawequal rawget rawlen rawset require select setmetatable string table tonumber tostring type utf8 warn xpcall";

#[test]
fn the_definitions_have_every_name_and_no_other() {
    let mut game = folder("kit");
    let source = "function draw() end
        function status()
            local names, map = {}, tilemap 'art/cave.tmx'
            for prefix, all in pairs { [''] = _G, ['Map:'] = getmetatable(map), ['Layer:'] = getmetatable(map.layers[1]),
                ['Image:'] = getmetatable(image '1') } do
                for name in pairs(all) do names[prefix .. name] = not name:find '^__' or nil end
            end
            return names
        end";
    game.files.insert("main.lua".into(), source.into());
    let status = start(&load(&game).unwrap()).status().unwrap();
    let mut found = Vec::from_iter(status.as_object().unwrap().keys().map(String::as_str));
    found.retain(|name| !CALLED_BY_THE_KIT.contains(name) && !LUAS_OWN.split(' ').any(|own| own == *name));

    let mut defined = Vec::new();
    for line in DEFINITIONS.lines().filter(|line| !line.starts_with("--") && !line.starts_with("local ")) {
        match (line.strip_prefix("function "), line.split_once(" = ")) {
            (Some(signature), _) => defined.extend(signature.split('(').next()),
            (None, names) => defined.extend(names.into_iter().flat_map(|(names, _)| names.split(", "))),
        }
    }
    defined.retain(|name| !CALLED_BY_THE_KIT.contains(name));
    defined.sort();
    found.sort();
    assert_eq!(found, defined);
}

#[test]
fn the_reference_page_is_made_from_the_definitions() {
    let path = in_repository("docs/reference/lua.md");
    if is_rerecording() {
        fs::write(&path, page()).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == page(),
        "docs/reference/lua.md is stale; run this with RERECORD=1"
    );
}

/// A paragraph of `-- ` lines that opens with `#` is a section. Each other one is a function or a class.
fn page() -> String {
    let (mut page, mut table) = (OPENING.to_owned(), "");
    for paragraph in DEFINITIONS.split("\n\n").skip(1) {
        if paragraph.starts_with("-- #") {
            let text = paragraph.replace("-- #", "##").replacen("\n-- ", "\n\n", 1).replace("\n-- ", "\n");
            (page, table) = (format!("{page}\n{text}\n"), "");
            continue;
        }
        let (heading, rows) = match paragraph.strip_prefix("---@class ") {
            Some(class) => (class.lines().next().unwrap(), fields(class)),
            None => ("Function", Vec::from_iter(function(paragraph))),
        };
        for (name, meaning) in rows {
            if std::mem::replace(&mut table, heading) != heading {
                page += &format!("\n| {} | |\n|---|---|\n", column_heading(heading));
            }
            page += &format!("| `{name}` | {} |\n", meaning.replace('|', "\\|"));
        }
    }
    page
}

fn column_heading(class: &str) -> String {
    match class {
        "Function" => class.into(),
        "Game" => "In `game`".into(),
        "Image" => "In an image".into(),
        _ => format!("In a {}", class.to_lowercase()),
    }
}

/// Those with no words of their own are named in another's.
fn fields(class: &str) -> Vec<(String, String)> {
    let field = |line: &str| {
        let (name, rest) = line.strip_prefix("---@field ")?.split_once(' ')?;
        // A type has a space only after a comma or a colon.
        let (end, _) = rest.match_indices(' ').find(|&(at, _)| !rest[..at].ends_with([',', ':']))?;
        Some((name.trim_end_matches('?').into(), rest[end + 1..].into()))
    };
    class.lines().filter_map(field).collect()
}

fn function(paragraph: &str) -> Option<(String, String)> {
    let signature = paragraph.lines().last()?.strip_prefix("function ")?.strip_suffix(" end")?;
    let (name, parameters) = signature.trim_end_matches(')').split_once('(')?;
    let shown = |parameter: &str| {
        if paragraph.contains(&format!("@param {parameter}? ")) {
            format!("[{parameter}]")
        } else {
            parameter.into()
        }
    };
    let parameters = Vec::from_iter(parameters.split(", ").map(shown)).join(", ");
    let words =
        paragraph.lines().filter_map(|line| line.strip_prefix("---")).filter(|line| !line.starts_with('@'));
    Some((format!("{}({parameters})", name.to_lowercase()), Vec::from_iter(words).join(" ")))
}
