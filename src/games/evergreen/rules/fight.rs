//! Fights and quarrels: what the options do, and the opponent's answer.

use super::{Log, Player, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::evergreen::rules::events::Event;
use crate::games::evergreen::setup::Scene;
use crate::games::evergreen::setup::file::Opponent;
use crate::games::evergreen::setup::rulebook::Rulebook;
use crate::games::evergreen::terms::*;

pub const HOLD_THAT_CHOKES: u8 = 3;

/// What one roll's options go on.
#[derive(Clone, Copy, Default)]
pub struct Blows {
    pub flees: bool,
    pub blocks: bool,
    pub aims: bool,
    pub hold: u8,
    pub strikes: u8,
}

impl Blows {
    /// It takes one option, and the rest are lost.
    pub const FLIGHT: Self = Self {
        flees: true,
        blocks: false,
        aims: false,
        hold: 0,
        strikes: 0,
    };
}

/// Two options deal a serious wound, and an odd one a minor wound.
fn wounds(options: u8, has_weapon: bool) -> impl Iterator<Item = Degree> {
    let serious = std::iter::repeat_n(Degree::Serious, usize::from(options / 2));
    let minor = (options % 2 == 1).then_some(Degree::Minor);
    serious
        .chain(minor)
        .map(move |degree| degree.graver_if(has_weapon))
}

impl Rulebook {
    /// What so many options deal, counted in minor wounds.
    pub fn wounds_of(&self, options: u8, has_weapon: bool) -> u32 {
        wounds(options, has_weapon)
            .map(|degree| degree.weight(self.merge))
            .sum()
    }

    /// An opponent is out when its conditions add up to `toughness` serious ones.
    pub fn wounds_to_win(&self, scene: &Scene) -> u32 {
        scene.opponent.toughness * Degree::Serious.weight(self.merge)
    }
}

impl Opponent {
    pub fn harm_after(self, outcome: Outcome, is_crippled: bool) -> Degree {
        self.harm
            .lighter_if(is_crippled)
            .graver_if(outcome == Outcome::Failure)
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    pub(super) fn fight(
        &mut self,
        who: CharacterId,
        scene: &Scene,
        outcome: Outcome,
        options: u8,
        player: &impl Player,
    ) {
        if outcome == Outcome::Failure && std::mem::take(&mut self.state[who].hold) > 0 {
            self.log.tell(|| Event::Chokes { who, hold: 0 });
        }
        let blows = player.blows(self.situation(who, scene), outcome, options);
        self.deal(who, scene, outcome, blows);
    }

    fn deal(&mut self, who: CharacterId, scene: &Scene, outcome: Outcome, blows: Blows) {
        let game = self.game;
        if blows.flees {
            self.count(Choice::Flee, 1);
            self.state.party.fled.insert(who);
            return self.log.tell(|| Event::Flees { who });
        }
        if blows.blocks {
            self.count(Choice::Block, 1);
            self.log.tell(|| Event::Blocks { who });
        }
        if blows.aims {
            self.count(Choice::Aim, 1);
            self.state.party.is_opponent_crippled = true;
            self.log.tell(|| Event::Cripples { who });
        }
        if blows.hold > 0 {
            self.count(Choice::Hold, blows.hold);
            self.choke(who, scene, blows.hold);
        }
        self.count(Choice::Strike, blows.strikes);
        for degree in wounds(blows.strikes, game.sheets[who.index()].has_weapon) {
            self.hurt_opponent(scene, degree);
        }
        if !blows.blocks && !self.state.party.is_won {
            let harm = scene
                .opponent
                .harm_after(outcome, self.state.party.is_opponent_crippled);
            self.take(who, scene.track, harm, Cause::Opponent, scene);
        }
    }

    /// A success stops the fight and costs nothing; a failure is a failed fight roll.
    #[inline(never)]
    pub(super) fn talk(&mut self, who: CharacterId, scene: &Scene, player: &impl Player) {
        self.count(Choice::Talk, 1);
        match self.roll_stat(who, scene, self.game.sheets[who.index()].best_stat, player) {
            Outcome::Failure => self.fight(who, scene, Outcome::Failure, 0, player),
            Outcome::Full | Outcome::Partial => {
                self.state.party.is_defused = true;
                self.log.tell(|| Event::TalksDown { who });
            }
        }
    }

    /// The options of `insist` go on the opponent's mind.
    pub(super) fn quarrel(&mut self, scene: &Scene, outcome: Outcome) {
        match outcome {
            Outcome::Full => self.hurt_opponent(scene, Degree::Critical),
            Outcome::Partial => self.hurt_opponent(scene, Degree::Minor),
            Outcome::Failure => {}
        }
    }

    fn hurt_opponent(&mut self, scene: &Scene, degree: Degree) {
        if self.state.party.is_won {
            return;
        }
        let (rules, dealt) = (&self.game.rules, self.state.party.progress);
        let needed = rules.wounds_to_win(scene);
        let total = (dealt + degree.weight(rules.merge)).min(needed);
        self.state.party.progress = total;
        self.log.tell(|| Event::Wounds {
            degree,
            total,
            needed,
        });
        if total == needed {
            self.win(scene);
        }
    }

    /// The hold adds up over the character's rounds.
    fn choke(&mut self, who: CharacterId, scene: &Scene, options: u8) {
        let hold = (self.state[who].hold + options).min(HOLD_THAT_CHOKES);
        self.state[who].hold = hold;
        self.log.tell(|| Event::Chokes { who, hold });
        if hold == HOLD_THAT_CHOKES {
            self.win(scene);
        }
    }
}
