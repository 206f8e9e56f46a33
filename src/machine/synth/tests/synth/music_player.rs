//! Music, as a host plays it: one report, then one frame of samples.

use std::sync::Arc;

use upright_board::{Dice, Melody, Music, Tone, Tune};
use upright_synth::{LOUDEST, MusicPlayer};

use crate::ear::{Clip, RATE, assert_near, every_tone};

const FRAME: usize = RATE as usize / 60;

struct Host {
    player: MusicPlayer,
    tune: Arc<Tune>,
    music: Music,
}

impl Host {
    /// Steps are a fifth of a second, or 12 frames.
    fn new(voices: &[&str]) -> Self {
        let voices =
            Vec::from_iter(voices.iter().map(|notes| Melody::new(Tone::Square, notes).level(100, 100)));
        Self::of(Tune::new("Test", 200, voices))
    }

    fn of(tune: Tune) -> Self {
        Self { player: MusicPlayer::new(RATE, LOUDEST), tune: tune.into(), music: Music::start(0) }
    }

    fn listen(&mut self, samples: usize) -> Vec<f32> {
        let mut samples = vec![0.0; samples];
        self.player.mix(&mut samples);
        samples
    }

    fn frame(&mut self, samples: usize) -> Vec<f32> {
        self.player.follow(self.tune.clone(), self.music);
        self.music.advance(self.music.pace);
        self.listen(samples)
    }

    fn play(&mut self, frames: usize) -> Clip {
        Clip((0..frames).flat_map(|_| self.frame(FRAME)).collect(), RATE)
    }
}

const SCALE: &str = "A3 E4 A4 E5";

#[track_caller]
fn assert_notes(clip: &Clip, step_ms: usize, pitches: &[f32]) {
    for (step, &hz) in pitches.iter().enumerate() {
        assert_near(clip.slice(step * step_ms + 10..(step + 1) * step_ms - 15).pitch(), hz, 0.5);
    }
}

#[test]
fn a_tune_loops_and_a_faster_pace_keeps_its_pitch() {
    let mut host = Host::new(&[SCALE]);
    assert_notes(&host.play(72), 200, &[220.0, 329.6, 440.0, 659.3, 220.0, 329.6]);
    host.music.pace = 200;
    assert_notes(&host.play(24), 100, &[440.0, 659.3, 220.0, 329.6]);
}

#[test]
fn three_voices_sound_at_once_and_each_loops_at_its_own_length() {
    let clip = Host::new(&["A3 -", "E4 .", "C5 . .", "D6"]).play(48);
    let heard = |step: usize| {
        [220.0, 329.6, 523.3, 1174.7].map(|hz| clip.slice(step * 200..step * 200 + 190).strength(hz) > 0.1)
    };
    assert_eq!(heard(0), [true, true, true, false]);
    assert_eq!(heard(1), [true, false, false, false]);
    assert_eq!(heard(3), [true, false, true, false]);
}

#[test]
fn it_goes_on_from_where_it_paused_and_from_where_a_seek_lands() {
    let mut host = Host::new(&[SCALE]);
    host.play(18);
    host.player.stop();
    assert_eq!(Clip(host.listen(FRAME * 60), RATE).slice(5..1000).peak(), 0.0);
    assert_notes(&host.play(18), 100, &[329.6, 440.0, 440.0]);
    for (frames, hz) in [(48 * 100_000 + 12, 329.6), (36, 659.3)] {
        host.music.position = frames * 100;
        assert_notes(&host.play(12), 200, &[hz]);
    }
}

#[test]
fn it_falls_silent_when_the_game_stalls_or_its_pace_is_nought() {
    let mut host = Host::new(&[SCALE]);
    let stalled = Clip(host.frame(FRAME * 30), RATE);
    assert!(stalled.slice(210..240).peak() > 0.1 && stalled.slice(260..500).peak() == 0.0);
    host.music.pace = 0;
    assert_eq!(host.play(9).peak(), 0.0);
}

#[test]
fn late_frames_and_a_slow_clock_neither_break_a_note_nor_lose_the_beat() {
    let (mut host, mut dice) = (Host::new(&["A4 - - - ."]), Dice::new(1));
    let (mut samples, mut late) = (Vec::new(), 0);
    for _ in 0..20 * 60 {
        let now_late = dice.below(FRAME as u32) as usize;
        samples.extend(host.frame(FRAME * 101 / 100 + now_late - late));
        late = now_late;
    }
    let clip = Clip(samples, RATE);
    for start in (0..20).map(|bar| bar * 1010) {
        assert_near(clip.slice(start + 40..start + 770).loudness(), 0.11, 3.0);
        assert_eq!(clip.slice(start + 840..start + 980).peak(), 0.0);
    }
}

#[test]
fn it_adds_to_the_effects_at_a_volume_of_its_own() {
    let mixed = |volume| {
        let (mut host, mut samples) = (Host::new(&["A4"]), vec![0.25; FRAME * 6]);
        host.player.set_volume(volume);
        host.play(2);
        host.player.mix(&mut samples);
        Clip(samples.iter().map(|sample| sample - 0.25).collect(), RATE).loudness()
    };
    assert_near(mixed(LOUDEST), 2.0 * mixed(LOUDEST - 2), 1.0);
    assert_eq!(mixed(0), 0.0);
}

#[test]
fn any_tune_at_any_pace_and_position_is_safe() {
    let mut dice = Dice::new(2);
    for tone in every_tone().repeat(10) {
        let voice = Melody::new(tone, "Cb0 B#9 - .").level(dice.roll() as u8, 255);
        let mut host = Host::of(Tune::new("", dice.pick(&[0, 1, 90, u16::MAX]), vec![voice; 3]));
        host.music = Music::new(0, dice.pick(&[1, 100, u16::MAX]), dice.pick(&[0, u32::MAX]));
        assert!(host.play(3).0.iter().all(|sample| sample.abs() < 0.9));
    }
}
