//! The gang and the hazards, one by one, each with its answer.

use upright_board::{Cast, Ink, PAGE, Rect, Role, Screen};

use crate::enemy::Kind;
use crate::view::art::{self, Look, Mood, SHEETS, Thing};
use crate::view::light::{self, Hour, MIDDLE_SKY};

const INKS: [Ink; 3] = [Ink::YELLOW, Ink::GREEN, Ink::WHITE];

pub const GANG: Cast = Cast::new(
    "THE GANG",
    &[
        Role::new("GREMLIN", "100 POINTS", "CHARGES WHEN IT SEES YOU.\nSWEEP A WHOLE ROW AT ONCE."),
        Role::new("JUMPER", "200 POINTS", "FOLLOWS YOU UP AND DOWN.\nHIT IT WHILE IT SQUATS."),
        Role::new("GULL", "200 POINTS", "FLIES AT YOUR HEAD.\nDUCK, OR SWAT IT."),
        Role::new("TINHEAD", "300 POINTS", "HAS A LID AND A SPIKE.\nHIT HIM FROM BEHIND."),
        Role::new("STOKER", "300 POINTS", "THROWS AT WHERE YOU STAND.\nKEEP MOVING."),
        Role::new("THE GAFFER", "UP TO 3000 A HIT", "DODGE HIS POUNCE, THEN\nHIT HIM WHILE HE IS DAZED."),
    ],
    INKS,
);
pub const HAZARDS: Cast = Cast::new(
    "ALSO ON SITE",
    &[
        Role::new("LIVE WIRE", "CANNOT BE BEATEN", "SHOCKS YOU THROUGH THE ROPE.\nJUMP IT."),
        Role::new("STEAM", "CANNOT BE BEATEN", "SPUTTERS BEFORE IT BLOWS.\nWAIT FOR YOUR TURN."),
        Role::new("WRECKING BALL", "CANNOT BE BEATEN", "FOLLOW IT IN, AND GET CLEAR\nBEFORE IT SWINGS BACK."),
        Role::new("RIVET", "50, OR 200 IN FLIGHT", "TAKE EVERY ONE IN A STAGE\nFOR 3000 MORE."),
        Role::new("LUNCH", "1000 POINTS", "ALWAYS LEFT SOMEWHERE\nHARD TO REACH."),
    ],
    INKS,
);

pub fn draw_gang(frame: u32, screen: &mut Screen) {
    draw_back(screen);
    let kinds = [Kind::Gremlin, Kind::Jumper, Kind::Gull, Kind::Tinhead, Kind::Stoker];
    GANG.draw(frame, screen, |place| match kinds.get(place) {
        Some(&kind) => art::enemy(kind, Look::walking(frame * 2 / 3)),
        None => art::gaffer([Mood::Smug, Mood::Ranting][frame as usize / 20 % 2]),
    });
}

pub fn draw_hazards(frame: u32, screen: &mut Screen) {
    draw_back(screen);
    HAZARDS.draw(frame, screen, |place| match place {
        0 => art::enemy(Kind::LiveWire, Look::walking(frame * 2 / 3)),
        1 => SHEETS.steam.sprite(0, frame as usize / 15),
        2 => art::enemy(Kind::Ball, Look::Step),
        3 => art::rivet(frame),
        _ => art::thing(Thing::Lunch),
    });
}

/// The sprites have black edges, so they stand against the sky.
fn draw_back(screen: &mut Screen) {
    light::set(Hour::Dusk, screen);
    screen.fill(PAGE, light::HIGH_SKY);
    screen.fill(Rect { y: 28, height: 66, ..PAGE }, MIDDLE_SKY);
}
