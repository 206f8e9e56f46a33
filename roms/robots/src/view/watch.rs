//! Draws `mode=watch`: the census above the floor; the light meters, radar and graph below.

use upright_board::{Font, Ink, Pen, Point, Rect, Screen};

use super::effects;
use super::panel::{self, LABEL, PANEL_Y, figure};
use super::stage::{Floor, Stage, glow};
use crate::art::{self, Pose};
use crate::camera::{WINDOW, Zoom};
use crate::options::Views;
use crate::watch::Watch;
use crate::world::{BRIGHTEST, ItemKind, Kind, squares};

/// The room that the radar has.
const RADAR: Rect = Rect::new(102, PANEL_Y + 9, 78, 31);
/// The most robots, and the most items, that it shows.
const MOST_BLIPS: usize = 80;

pub fn draw(watch: &Watch, views: Views, frame: u32, screen: &mut Screen) {
    let Watch { world, record, camera, .. } = watch;
    Stage { world, camera: *camera, views, floor: Floor::Glow, frame, stride: watch.stride() }
        .draw(screen, |_| {});
    let shows_robots = !views.light_data && !views.only_footprints;
    if shows_robots {
        screen.clipped(WINDOW, |screen| {
            record.wrecks.iter().for_each(|wreck| effects::wreck(screen, camera, wreck))
        });
    }

    for (kind, x, name) in [(Kind::Lover, 2, "R LOVERS"), (Kind::Hater, 72, "H HATERS")] {
        screen.sprite(art::robot(Zoom::Near, kind, Pose::Right, frame), (x, 4));
        figure(screen, (x + 14, 3), name, art::ink(kind), record.census.alive[kind as usize]);
        draw_meter(watch, kind, screen);
    }
    screen.sprite(art::item(Zoom::Near, ItemKind::Station, frame), (142, 4));
    figure(screen, (156, 3), "REFUELLING", Ink::GREEN, record.census.refuelling);
    screen.text((289, 3), LABEL.right(), if watch.slow_motion { "SLOW STEPS" } else { "STEPS" });
    screen.text((289, 10), Pen::new(Font::Bold, Ink::YELLOW).right(), record.steps);

    screen.text((3, PANEL_Y), LABEL, "MEAN LIGHT");
    draw_radar(watch, shows_robots, screen);
    panel::graph(screen, record);
    if shows_robots && record.alive() == 0 && record.population[0] != [0, 0] {
        panel::notice(screen, 92, 172, 21, Ink::RED);
        screen.caption(99, Font::Bold, Ink::WHITE, "ALL ARE OUT OF FUEL");
    }
}

/// The mean light under one kind.
fn draw_meter(watch: &Watch, kind: Kind, screen: &mut Screen) {
    let (census, y) = (watch.record.census, PANEL_Y + 11 + 16 * kind as i32);
    let tenths = (10 * census.light[kind as usize]).checked_div(census.alive[kind as usize]);
    screen.sprite(art::robot(Zoom::Near, kind, Pose::Right, 0), (2, y - 3));
    for level in 0..u32::from(BRIGHTEST) {
        let ink = if tenths.unwrap_or(0) > 10 * level + 4 { Ink::YELLOW } else { Ink::NAVY };
        screen.fill(Rect::new(16 + 5 * level as i32, y, 4, 7), ink);
    }
    let (at, pen) = ((93, y), Pen::new(Font::Normal, art::ink(kind)).right());
    match tenths {
        Some(tenths) => screen.text(at, pen, format_args!("{}.{}", tenths / 10, tenths % 10)),
        None => screen.text(at, pen, '-'),
    }
}

/// The whole map, small, with a box round the part that is in the window.
fn draw_radar(watch: &Watch, shows_robots: bool, screen: &mut Screen) {
    let (world, map) = (&watch.world, watch.world.bounds());
    let width = (RADAR.height * map.width / map.height).clamp(1, RADAR.width);
    let area =
        Rect::around(RADAR.centre(), width, (RADAR.width * map.height / map.width).clamp(1, RADAR.height));
    let blip = |at: Point| {
        area.corner() + Point::new(at.x * area.width / map.width, at.y * area.height / map.height)
    };
    screen.text(
        (RADAR.centre().x, PANEL_Y),
        LABEL.centred(),
        format_args!("MAP {}×{}", map.width, map.height),
    );
    screen.outline(area.inset(-1), 1, Ink::BLUE);
    for pixel in squares(area) {
        let from = pixel - area.corner();
        let light =
            world.light(Point::new(from.x * map.width / area.width, from.y * map.height / area.height));
        screen.plot(pixel, glow(pixel, 4 * i32::from(light)));
    }
    for robot in world.robots().iter().take(if shows_robots { MOST_BLIPS } else { 0 }) {
        screen.plot(blip(robot.at), art::ink(robot.kind));
    }
    for item in world.items().iter().step_by(1 + world.items().len() / MOST_BLIPS) {
        screen.plot(blip(item.at), art::item_ink(item.kind));
    }
    if !watch.camera.sees_all() {
        let visible = watch.camera.visible();
        let (first, last) =
            (blip(visible.corner()), blip(Point::new(visible.right() - 1, visible.bottom() - 1)));
        screen.outline(
            Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1).inset(-1),
            1,
            Ink::WHITE,
        );
    }
}
