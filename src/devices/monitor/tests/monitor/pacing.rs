//! The pacer in the event loop, against a simulated clock and display.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::{Duration, Instant};

use upright_board::Dice;
use upright_monitor::Pacer;

const MINUTE: Duration = Duration::from_secs(60);
/// Longer than it takes a clock that is 0.01% off to drift through a whole refresh.
const WHOLE_DRIFT: Duration = Duration::from_secs(600);
const HALF_A_FRAME_MS: f64 = 1000.0 / 120.0;

#[derive(Clone)]
struct Machine {
    /// The rate that the display really has, and the one that it reports in millihertz.
    hertz: f64,
    reported: Option<u32>,
    /// Whether it says when it has taken a picture. If not, its driver queues two and blocks at a third.
    tells_of_refreshes: bool,
    /// Microseconds for a turn's work.
    work: Range<u32>,
    /// Microseconds from the end of the work until the display can take the picture.
    unseen_work: u64,
}

impl Machine {
    fn at(hertz: f64) -> Self {
        let reported = Some((hertz * 1000.0).round() as u32);
        Self { hertz, reported, tells_of_refreshes: true, work: 400..1200, unseen_work: 300 }
    }

    fn both_kinds(self) -> [Self; 2] {
        [Self { tells_of_refreshes: false, ..self.clone() }, self]
    }
}

#[derive(Default)]
struct Played {
    frames: u32,
    turns: u32,
    /// How many frames on each refresh was from the one before.
    steps: Vec<u32>,
    /// From each press to the refresh that showed it.
    delays: Vec<Duration>,
}

impl Played {
    fn mean_delay_ms(&self) -> f64 {
        self.delays.iter().sum::<Duration>().as_secs_f64() * 1000.0 / self.delays.len() as f64
    }

    /// The part of the refreshes that showed nothing new.
    fn missed(&self) -> f64 {
        self.steps.iter().filter(|&&step| step == 0).count() as f64 / self.steps.len() as f64
    }
}

struct Session {
    machine: Machine,
    pacer: Pacer,
    dice: Dice,
    now: Instant,
    next_refresh: Instant,
    /// Each picture that waits: when it is ready, and its frame.
    queue: VecDeque<(Instant, u32)>,
    given: u32,
    seen: Option<u32>,
    /// When word of the last refresh will reach the program.
    word_at: Option<Instant>,
    next_press: Instant,
    /// When each press came that is not yet seen, and the frame that answers it.
    presses: VecDeque<(Instant, u32)>,
    played: Played,
}

impl Session {
    fn new(machine: Machine) -> Self {
        let now = Instant::now();
        Self {
            machine,
            pacer: Pacer::new(now),
            dice: Dice::new(1),
            now,
            next_refresh: now + Duration::from_millis(12),
            queue: VecDeque::new(),
            given: 0,
            seen: None,
            word_at: None,
            next_press: now + Duration::from_secs(1),
            presses: VecDeque::new(),
            played: Played::default(),
        }
    }

    fn micros(&mut self, range: Range<u32>) -> Duration {
        Duration::from_micros((range.start + self.dice.below(range.end - range.start)).into())
    }

    fn play(&mut self, length: Duration) -> Played {
        let end = self.now + length;
        while self.now < end {
            // Timers are late by up to half a millisecond.
            let turn_at = self.now.max(self.pacer.next_turn() + self.micros(0..500));
            match self.word_at.filter(|&at| at <= turn_at.min(self.next_refresh)) {
                Some(at) => {
                    self.now = self.now.max(at);
                    self.word_at = None;
                    self.pacer.refreshed(self.now);
                }
                None if self.next_refresh <= turn_at => self.refresh(),
                None => {
                    self.now = turn_at;
                    self.take_turn();
                }
            }
        }
        std::mem::take(&mut self.played)
    }

    fn refresh(&mut self) {
        let (at, before) = (self.next_refresh, self.seen);
        self.next_refresh += Duration::from_secs_f64(1.0 / self.machine.hertz);
        if let Some((_, frame)) = self.queue.pop_front_if(|(ready, _)| *ready <= at) {
            self.seen = Some(frame);
            self.word_at = Some(at + self.micros(0..500)).filter(|_| self.machine.tells_of_refreshes);
        }
        self.played.steps.extend(self.seen.zip(before).map(|(seen, before)| seen - before));
        while let Some((pressed, _)) = self.presses.pop_front_if(|(_, frame)| Some(*frame) <= self.seen) {
            self.played.delays.push(at - pressed);
        }
    }

    fn take_turn(&mut self) {
        let is_pressed = self.next_press <= self.now;
        if is_pressed {
            self.presses.push_back((self.next_press, self.given + 1));
            self.next_press = self.now + self.micros(200_000..400_000);
        }
        self.pacer.set_display(self.machine.reported);
        let frames = self.pacer.take_turn(self.now, is_pressed);
        self.given += frames;
        self.played.frames += frames;
        self.played.turns += 1;
        let is_news = Some(self.given) > self.queue.back().map(|&(_, frame)| frame).or(self.seen);
        let awaits_refresh =
            self.machine.tells_of_refreshes && (!self.queue.is_empty() || self.word_at.is_some());
        if is_news && !awaits_refresh {
            let work = self.micros(self.machine.work.clone());
            self.now += work;
            while self.queue.len() == 2 {
                self.now = self.now.max(self.next_refresh);
                self.refresh();
            }
            self.queue.push_back((self.now + Duration::from_micros(self.machine.unseen_work), self.given));
            self.pacer.presented(self.now);
        }
    }
}

fn play(machine: Machine, length: Duration) -> Played {
    let mut session = Session::new(machine);
    session.play(Duration::from_secs(5));
    session.play(length)
}

#[test]
fn over_a_whole_drift_a_press_shows_within_half_a_frame_and_4_ms() {
    for (hertz, parts_per_million) in [(59.94, 0.0), (59.94, 80.0), (60.0, 0.0), (60.0, -80.0), (60.0, 80.0)]
    {
        let machine = Machine { hertz: hertz * (1.0 + parts_per_million / 1e6), ..Machine::at(hertz) };
        let played = play(machine, WHOLE_DRIFT);
        println!("{hertz} Hz: {:.1} ms, {} missed", played.mean_delay_ms(), played.missed());
        assert!(played.mean_delay_ms() <= HALF_A_FRAME_MS + 4.0 && played.missed() < 0.001, "{hertz} Hz");
    }
}

#[test]
fn with_no_word_of_refreshes_a_press_shows_half_a_frame_later() {
    let played = play(Machine { tells_of_refreshes: false, ..Machine::at(60.0) }, WHOLE_DRIFT);
    println!("No word of refreshes: {:.1} ms", played.mean_delay_ms());
    assert!(played.mean_delay_ms() <= 2.0 * HALF_A_FRAME_MS + 4.0);
}

#[test]
fn a_slow_machine_begins_its_turns_earlier_and_a_recovered_one_later_again() {
    let slow_processor = Machine { work: 6000..10_000, ..Machine::at(60.0) };
    let slow_graphics_chip = Machine { unseen_work: 7000, ..Machine::at(60.0) };
    for machine in [slow_processor, slow_graphics_chip] {
        let mut session = Session::new(machine);
        session.play(Duration::from_secs(5));
        let missed = session.play(WHOLE_DRIFT).missed();
        assert!(missed < 0.001, "{missed}");

        session.machine = Machine::at(60.0);
        session.play(3 * MINUTE);
        assert!(session.play(3 * MINUTE).mean_delay_ms() <= HALF_A_FRAME_MS + 4.0);
    }
}

#[test]
fn play_keeps_its_speed_on_a_machine_that_cannot_draw_every_frame() {
    for machine in (Machine { work: 25_000..30_000, ..Machine::at(60.0) }).both_kinds() {
        assert!(play(machine, MINUTE).frames.abs_diff(3600) <= 22);
    }
}

#[test]
fn play_neither_drags_nor_races_on_a_display_that_is_not_followed() {
    for hertz in [30.0, 48.0, 50.0, 59.6, 60.4, 75.0, 144.0] {
        for machine in Machine::at(hertz).both_kinds() {
            let frames = play(machine, MINUTE).frames;
            assert!(frames.abs_diff(3600) <= 2, "{frames} frames in a minute at {hertz} Hz");
        }
    }
}

#[test]
fn near_60_hz_every_refresh_shows_the_next_frame() {
    for hertz in [59.7, 59.94, 60.0, 60.3] {
        for machine in Machine::at(hertz).both_kinds() {
            // Finding out how small the margin can be costs a miss now and then, which the next refresh makes up.
            let most_uneven = if machine.tells_of_refreshes { 2 } else { 0 };
            let played = play(machine, MINUTE);
            let uneven = Vec::from_iter(played.steps.iter().enumerate().filter(|(_, step)| **step != 1));
            assert!(played.steps.len() > 3500 && uneven.len() <= most_uneven, "at {hertz} Hz: {uneven:?}");
        }
    }
}

#[test]
fn a_display_that_is_slower_than_it_says_does_not_slow_play() {
    let played = play(Machine { hertz: 55.0, ..Machine::at(60.0) }, MINUTE);
    assert!(played.frames.abs_diff(3600) <= 22 && played.missed() < 0.001, "{} frames", played.frames);
}

#[test]
fn with_no_word_of_refreshes_a_crystal_that_is_a_little_off_drops_no_frame_in_an_hour() {
    for parts_per_million in [-80.0, 80.0] {
        let hertz = 60.0 * (1.0 + parts_per_million / 1e6);
        let played = play(Machine { hertz, tells_of_refreshes: false, ..Machine::at(60.0) }, 60 * MINUTE);
        assert_eq!(played.steps.iter().max(), Some(&1));
        assert!(played.steps.iter().filter(|&&step| step == 0).count() <= 40);
    }
}

#[test]
fn on_a_fast_display_a_press_waits_for_a_refresh_and_not_for_a_frame() {
    let delay = play(Machine::at(144.0), WHOLE_DRIFT).mean_delay_ms();
    assert!(delay <= 1000.0 / 288.0 + 4.0, "{delay} ms");
}

#[test]
fn with_no_rate_that_a_display_could_have_it_takes_a_turn_to_a_frame() {
    for reported in [None, Some(0), Some(1000), Some(u32::MAX)] {
        let played =
            play(Machine { hertz: 1000.0, reported, tells_of_refreshes: false, ..Machine::at(60.0) }, MINUTE);
        assert!(played.frames.abs_diff(3600) <= 1 && played.turns.abs_diff(3600) <= 1, "{reported:?}");
    }
}

#[test]
fn a_short_stall_is_made_up_and_a_long_one_is_let_go() {
    let start = Instant::now();
    let mut pacer = Pacer::new(start);
    assert_eq!(pacer.take_turn(start, false), 1);
    assert_eq!(pacer.take_turn(start + Duration::from_millis(55), false), 3);
    let a_month_on = start + 30 * 24 * 60 * MINUTE;
    assert_eq!(pacer.take_turn(a_month_on, false), 6);
    assert!((Duration::from_nanos(1)..Duration::from_millis(17)).contains(&(pacer.next_turn() - a_month_on)));
    assert_eq!(pacer.take_turn(pacer.next_turn(), false), 1);
}

#[test]
fn no_drumming_speeds_up_play() {
    for (millihertz, presses_every) in [(60_000, 1), (144_000, 1), (144_000, 7), (240_000, 31)] {
        let start = Instant::now();
        let (mut pacer, mut frames) = (Pacer::new(start), 0);
        pacer.set_display(Some(millihertz));
        for turn in 0..10_000 {
            let now = pacer.next_turn();
            frames += pacer.take_turn(now, turn % presses_every == 0);
            let ahead = f64::from(frames) - now.saturating_duration_since(start).as_secs_f64() * 60.0;
            assert!((-0.5..=2.1).contains(&ahead), "{ahead} frames ahead at turn {turn}");
        }
    }
}
