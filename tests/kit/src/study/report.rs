//! What a study found, and whether that is good enough.

use std::fmt;

/// The pilot's median score is at least this many times that of random controls, and of any trick.
const OVER_RANDOM: u64 = 10;
const OVER_TRICKS: u64 = 4;
/// Nine in ten of the beginner's games last this long.
const BEGINNER_SECONDS: u32 = 60;
/// Neither seat wins more than this share of the versus games that are won, if there are enough to tell.
const MOST_WINS_PERCENT: u32 = 58;
const ENOUGH_DUELS: u32 = 400;

/// One player's games. Each list is sorted.
#[derive(Default)]
pub(super) struct Games {
    pub name: &'static str,
    pub scores: Vec<u32>,
    pub seconds: Vec<u32>,
    pub stages: Vec<u32>,
    pub endless: u32,
}

/// The pilot's averages in one stage.
#[derive(Default)]
pub(super) struct Stage {
    pub number: u32,
    pub deaths: f64,
    pub seconds: f64,
    pub points: f64,
    pub unfinished: u32,
}

#[derive(Default)]
pub(super) struct Versus {
    pub wins: [u32; 2],
    pub draws: u32,
    pub seconds: Vec<u32>,
    pub endless: u32,
}

/// What a [`Study`](super::Study) found. It prints as Markdown tables, and then its faults.
pub struct Report {
    pub(super) pilot: Games,
    pub(super) beginner: Games,
    pub(super) random: Games,
    pub(super) tricks: Vec<Games>,
    pub(super) stages: Vec<Stage>,
    pub(super) versus: Option<Versus>,
}

fn percentile(sorted: &[u32], percent: usize) -> u32 {
    sorted[(sorted.len() - 1) * percent / 100]
}

impl Games {
    fn median_score(&self) -> u64 {
        percentile(&self.scores, 50).into()
    }
}

impl Report {
    /// Fails, and shows the whole report, if there is any fault.
    #[track_caller]
    pub fn assert_plays(&self) {
        assert!(self.faults().is_empty(), "{self}");
    }

    /// Each way in which the game falls short.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let mut require = |holds: bool, fault: String| faults.extend((!holds).then_some(fault));
        let pilot = self.pilot.median_score();
        require(
            pilot >= OVER_RANDOM * self.random.median_score(),
            format!("the pilot scores under {OVER_RANDOM} times what random controls do"),
        );
        for trick in &self.tricks {
            let fault = format!("`{}` reaches 1/{OVER_TRICKS} of the pilot's score", trick.name);
            require(pilot > OVER_TRICKS * trick.median_score(), fault);
        }
        require(
            percentile(&self.beginner.seconds, 10) >= BEGINNER_SECONDS,
            format!("over a tenth of the beginner's games last under {BEGINNER_SECONDS} seconds"),
        );
        for games in self.players() {
            require(games.endless == 0, format!("{} games of `{}` do not end", games.endless, games.name));
        }
        for Stage { number, unfinished, .. } in &self.stages {
            require(
                *unfinished == 0,
                format!("the pilot does not finish stage {number} in {unfinished} games"),
            );
        }
        if let Some([early, middle, late]) = self.deaths_by_third() {
            require(early < middle && middle < late, "deaths do not rise with the stages".into());
        }
        if let Some(Versus { wins: [first, second], draws, endless, .. }) = self.versus {
            require(endless == 0, format!("{endless} versus games do not end"));
            require(draws <= first + second, "most versus games are drawn".into());
            let is_even = first.max(second) * 100 <= MOST_WINS_PERCENT * (first + second);
            let fault = format!("one seat wins over {MOST_WINS_PERCENT}% of versus games");
            require(is_even || first + second + draws < ENOUGH_DUELS, fault);
        }
        faults
    }

    fn players(&self) -> impl Iterator<Item = &Games> {
        [&self.pilot, &self.beginner, &self.random].into_iter().chain(&self.tricks)
    }

    /// The deaths in an average stage of the first, middle and last third.
    fn deaths_by_third(&self) -> Option<[f64; 3]> {
        let count = self.stages.len();
        (count >= 3).then(|| {
            [0, 1, 2].map(|third| {
                let stages = &self.stages[count * third / 3..count * (third + 1) / 3];
                stages.iter().map(|stage| stage.deaths).sum::<f64>() / stages.len() as f64
            })
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "Medians of {} games each.\n", self.pilot.scores.len())?;
        writeln!(out, "| Player | Score | Of the pilot's | Stage | Seconds | Shortest | Longest |")?;
        writeln!(out, "|---|--:|--:|--:|--:|--:|--:|")?;
        for games in self.players() {
            let (name, score, stage) = (games.name, games.median_score(), percentile(&games.stages, 50));
            let share = 100.0 * score as f64 / self.pilot.median_score() as f64;
            let [median, least, most] = [50, 0, 100].map(|percent| percentile(&games.seconds, percent));
            writeln!(out, "| {name} | {score} | {share:.1}% | {stage} | {median} | {least} | {most} |")?;
        }
        if let Some([early, middle, late]) = self.deaths_by_third() {
            writeln!(out, "\n| Stage | Seconds | Points | Deaths |\n|--:|--:|--:|--:|")?;
            for Stage { number, seconds, points, deaths, .. } in &self.stages {
                writeln!(out, "| {number} | {seconds:.0} | {points:.0} | {deaths:.2} |")?;
            }
            writeln!(out, "\nDeaths a stage, by thirds of the game: {early:.2}, {middle:.2}, {late:.2}.")?;
        }
        if let Some(Versus { wins: [first, second], draws, seconds, .. }) = &self.versus {
            let median = percentile(seconds, 50);
            writeln!(
                out,
                "\nVersus: the seats win {first} and {second}, and draw {draws}, in a median {median} s."
            )?;
        }
        self.faults().iter().try_for_each(|fault| writeln!(out, "FAULT: {fault}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn games(score: u32, seconds: u32) -> Games {
        Games { name: "some", scores: vec![score], seconds: vec![seconds], stages: vec![1], endless: 0 }
    }

    fn just_good_enough() -> Report {
        Report {
            pilot: games(1000, 300),
            beginner: games(200, 60),
            random: games(100, 20),
            tricks: vec![games(249, 20)],
            stages: [0.1, 0.2, 0.3].map(|deaths| Stage { deaths, ..Stage::default() }).into(),
            versus: Some(Versus { wins: [232, 168], seconds: vec![90], ..Versus::default() }),
        }
    }

    #[test]
    fn each_shortfall_is_one_fault() {
        just_good_enough().assert_plays();
        let shortfalls: [fn(&mut Report); 8] = [
            |report| report.random = games(101, 20),
            |report| report.tricks.push(games(250, 20)),
            |report| report.beginner = games(200, 59),
            |report| report.tricks[0].endless = 1,
            |report| report.stages[1].unfinished = 1,
            |report| report.stages[2].deaths = 0.2,
            |report| report.versus.as_mut().unwrap().wins = [167, 233],
            |report| report.versus.as_mut().unwrap().draws = 401,
        ];
        for shortfall in shortfalls {
            let mut report = just_good_enough();
            shortfall(&mut report);
            assert_eq!(report.faults().len(), 1, "{report}");
        }
    }
}
