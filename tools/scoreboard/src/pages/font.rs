//! The cabinet's letters as a TrueType font, so that the pages show them as real text.
//!
//! Each letter is drawn on a [`Screen`] and read back, and each run of lit dots becomes a rectangle.
//! The em is eight dots, so the letters are crisp at any multiple of 8 px.

use upright_board::{Font, Ink, Pen, Screen};

/// Font units.
const DOT: i32 = 128;
const EM: i32 = 8 * DOT;
const ROWS: i32 = 7;
const ASCENT: i32 = ROWS * DOT;
const DESCENT: i32 = EM - ASCENT;
/// Rectangles in a letter, at most: every other dot of each row.
const MAX_RUNS: i32 = 4 * ROWS;
const LAST_CHARACTER: i32 = 0xffff;

/// A font file of `font`, which is not [`Font::Large`].
pub(super) fn truetype(font: Font, family: &str) -> Vec<u8> {
    let characters: Vec<char> = (' '..'\u{ffff}').filter(|&character| Font::has(character)).collect();
    // Glyph 0 stands for a missing letter.
    let glyphs: Vec<_> = [&'?'].into_iter().chain(&characters).map(|&letter| runs(font, letter)).collect();
    let (count, advance) = (glyphs.len() as i32, font.advance() * DOT);
    let (mut outlines, mut starts, mut metrics) = (Vec::new(), vec![0], Vec::new());
    for runs in &glyphs {
        let left = runs.iter().map(|run| run.left).min().unwrap_or(0);
        outlines.extend(outline(runs, left));
        starts.push(outlines.len() as i32);
        metrics.extend([advance, left]);
    }

    let head = [
        &[1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5][..], // version, revision, checksum, magic number
        &[3, EM],                                // flags, units to the em
        &[0; 8],                                 // dates
        &[0, 0, advance, ASCENT],                // bounds
        &[0, 8, 2, 0, 0],                        // style, least size, direction, formats
    ];
    let hhea = [&[1, 0, ASCENT, -DESCENT, 0, advance, 0, 0, advance, 1][..], &[0; 7], &[count]];
    let maxp = [&[1, 0, count, 4 * MAX_RUNS, MAX_RUNS, 0, 0, 1][..], &[0; 8]];
    let os2 = [
        &[1, advance, 400, 5, 0][..], // version, width, weight, width class, embedding
        &[EM / 2; 8],                 // sub- and superscripts
        &[DOT, 4 * DOT],              // strike-out
        &[0; 16],                     // class, PANOSE, Unicode ranges, vendor
        &[0x40, 0x20, characters[characters.len() - 1] as i32], // regular; first and last letter
        &[ASCENT, -DESCENT, 0, ASCENT, DESCENT], // line metrics
        &[0, 1, 0, 0],                // code pages: Latin 1
    ];
    let post = [&[3, 0, 0, 0, -DOT, DOT, 0, 1][..], &[0; 8]];
    file(&[
        (b"OS/2", os2.concat()),
        (b"cmap", character_map(&characters)),
        (b"glyf", outlines),
        (b"head", head.concat()),
        (b"hhea", hhea.concat()),
        (b"hmtx", metrics),
        (b"loca", starts),
        (b"maxp", maxp.concat()),
        (b"name", names(family)),
        (b"post", post.concat()),
    ])
}

/// Lit dots side by side, in font units.
struct Run {
    left: i32,
    right: i32,
    top: i32,
}

fn runs(font: Font, letter: char) -> Vec<Run> {
    let mut screen = Screen::default();
    screen.text((0, 0), Pen::new(font, Ink::WHITE), letter);
    let mut runs: Vec<Run> = Vec::new();
    let dots = (0..ROWS).flat_map(|y| (0..font.advance()).map(move |x| (x, y)));
    for (x, y) in dots.filter(|&dot| screen.ink_at(dot) == Ink::WHITE) {
        let (left, top) = (x * DOT, ASCENT - y * DOT);
        match runs.last_mut() {
            Some(run) if (run.right, run.top) == (left, top) => run.right += DOT,
            _ => runs.push(Run { left, right: left + DOT, top }),
        }
    }
    runs
}

fn outline(runs: &[Run], left: i32) -> Vec<i32> {
    /// Two points' flags: each is on the curve, with its steps given as whole words.
    const TWO_CORNERS: i32 = 0x0101;
    let Some(right) = runs.iter().map(|run| run.right).max() else { return Vec::new() };
    let count = runs.len() as i32;
    let mut words = vec![count, left, 0, right, ASCENT];
    words.extend((0..count).map(|run| 4 * run + 3));
    words.push(0); // no hinting
    words.extend((0..2 * count).map(|_| TWO_CORNERS));
    let xs = runs.iter().flat_map(|run| [run.left, run.right, run.right, run.left]).collect::<Vec<_>>();
    let ys = runs.iter().flat_map(|run| [run.top, run.top, run.top - DOT, run.top - DOT]).collect();
    for axis in [xs, ys] {
        words.extend(axis.iter().scan(0, |last, &next| Some(next - std::mem::replace(last, next))));
    }
    words
}

/// Format 4, with a segment for each character.
fn character_map(characters: &[char]) -> Vec<i32> {
    let codes: Vec<_> =
        characters.iter().map(|&character| character as i32).chain([LAST_CHARACTER]).collect();
    let segments = codes.len() as i32;
    let mut words = vec![0, 1, 3, 1, 0, 12, 4, 16 + 8 * segments, 0, 2 * segments];
    words.extend(search_hints(segments, 2));
    words.extend([&codes[..], &[0], &codes].concat());
    words.extend(codes.iter().zip((1..segments).chain([0])).map(|(code, glyph)| glyph - code));
    words.extend(codes.iter().map(|_| 0));
    words
}

/// The family, full and PostScript names, which are all one text.
fn names(family: &str) -> Vec<i32> {
    let text: Vec<_> = family.encode_utf16().map(i32::from).collect();
    let records = [1, 4, 6].map(|name| [3, 1, 0x409, name, 2 * text.len() as i32, 0]);
    [&[0, 3, 6 + 12 * 3], records.as_flattened(), &text].concat()
}

fn search_hints(items: i32, item_bytes: i32) -> [i32; 3] {
    let steps = items.ilog2() as i32;
    [item_bytes << steps, steps, item_bytes * (items - (1 << steps))]
}

/// Lays out tables, each of 16-bit words, behind their directory.
fn file(tables: &[(&[u8; 4], Vec<i32>)]) -> Vec<u8> {
    let bytes =
        |words: &[i32]| words.iter().flat_map(|&word| (word as u16).to_be_bytes()).collect::<Vec<_>>();
    let count = tables.len() as i32;
    let mut directory = bytes(&[[1, 0, count], search_hints(count, 16)].concat());
    let (mut contents, first) = (Vec::new(), directory.len() + 16 * tables.len());
    for (tag, words) in tables {
        let mut table = bytes(words);
        table.resize(table.len().next_multiple_of(4), 0);
        let sum = table.as_chunks().0.iter().fold(0, |sum, &four| u32::from_be_bytes(four).wrapping_add(sum));
        directory.extend(*tag);
        directory.extend(
            [sum, (first + contents.len()) as u32, 2 * words.len() as u32].map(u32::to_be_bytes).concat(),
        );
        contents.extend(table);
    }
    [directory, contents].concat()
}
