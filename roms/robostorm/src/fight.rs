//! What a frame of the fight means for the players: points, falls, lives, and the end of the wave.

use upright_board::{Events, Seats};

use crate::actor::Actor;
use crate::effect::Sight;
use crate::game::{Phase, Robostorm};
use crate::hero::{Hero, State};
use crate::sounds::Sfx;
use crate::team;

impl Robostorm {
    pub(crate) fn fight(&mut self, seats: Seats, events: &mut Events) {
        self.arena.step(seats, events);
        if self.is_team() {
            team::step(&mut self.arena, &mut self.players, events);
        }
        for seat in 0..self.arena.heroes.len() {
            let deeds = std::mem::take(&mut self.arena.heroes[seat].deeds);
            self.players[self.player_in(seat)].deeds.add(deeds);
            if self.arena.heroes[seat].points > 0 {
                self.award(seat, events);
            }
        }
        // A hero who fires the last shot as he is caught has won, and has saved a wounded partner.
        if self.arena.counts.is_beaten() {
            for hero in self.arena.heroes.iter_mut().filter(|hero| hero.state != State::Out) {
                hero.state = State::Standing;
            }
            return self.enter(Phase::Victory, events);
        }
        for seat in 0..self.arena.heroes.len() {
            if let Some(killer) = self.arena.killer_of(seat) {
                self.catch(seat, killer, events);
            }
        }
    }

    fn award(&mut self, seat: usize, events: &mut Events) {
        let player = &mut self.players[self.player_in(seat)];
        let hero = &mut self.arena.heroes[seat];
        if player.award(std::mem::take(&mut hero.points), self.extra_life) {
            self.extra_life_at[seat] = Some(self.frames);
            events.play(Sfx::ExtraLife);
        }
    }

    /// The hero falls. If no other is left to help, all who have fallen lose a life.
    fn catch(&mut self, seat: usize, killer: Actor, events: &mut Events) {
        let hero = &mut self.arena.heroes[seat];
        hero.state = State::Wounded { left: team::time_to_revive(hero), helped: 0 };
        hero.shots.clear();
        if self.arena.heroes.iter().any(Hero::is_in_play) {
            self.arena.rescues = 0;
            self.arena.effects.add(Sight::HeroFalls(seat), self.arena.heroes[seat].at.round());
            events.play(Sfx::HeroFalls);
            return events.rumble_seat(seat);
        }
        for hero in self.arena.heroes.iter().filter(|hero| hero.is_wounded()) {
            self.players[self.player_in(hero.seat)].lose_a_life();
            if self.is_together() { events.rumble_seat(hero.seat) } else { events.rumble() }
        }
        events.lose_life();
        self.players[self.turn].roster = self.arena.survivors();
        self.enter(Phase::Death(killer), events);
    }
}
