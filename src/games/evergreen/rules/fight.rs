//! Fights and quarrels: what each habit does with its options, and the opponent's answer.

use super::{Log, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::evergreen::rules::events::Event;
use crate::games::evergreen::setup::Scene;
use crate::games::evergreen::terms::*;
use crate::text::Word;

/// What a full success, a partial one and a failure give.
const OPTIONS: [u8; 3] = [3, 2, 0];
const HOLD_THAT_CHOKES: u8 = 3;

impl<D: Dice, O: Log> Trial<'_, D, O> {
    pub(super) fn fight(&mut self, who: CharacterId, scene: &Scene, outcome: Outcome) {
        let options = OPTIONS[outcome.index()];
        match self.game.sheets[who.index()].fight {
            Fighting::Choke => self.choke(who, scene, options),
            Fighting::Talk => {}
            _ if options == 0 => {}
            Fighting::Flee => {
                self.state.party.fled.insert(who);
                return self.log.tell(|| Event::Flees { who });
            }
            Fighting::Guard => {
                self.log.tell(|| Event::Blocks { who });
                return self.strike(who, scene, options - 1);
            }
            Fighting::Aim if !self.state.party.is_opponent_crippled => {
                self.state.party.is_opponent_crippled = true;
                self.log.tell(|| Event::Cripples { who });
                self.strike(who, scene, options - 1);
            }
            Fighting::Aim | Fighting::Attack => self.strike(who, scene, options),
        }
        if !self.state.party.is_won {
            let harm = scene
                .opponent
                .harm
                .lighter_if(self.state.party.is_opponent_crippled)
                .graver_if(outcome == Outcome::Failure);
            self.take(who, scene.track, harm, Cause::Opponent, scene);
        }
    }

    /// A success stops the fight and costs nothing; a failure is a failed fight roll.
    #[inline(never)]
    pub(super) fn talk(&mut self, who: CharacterId, scene: &Scene) {
        match self.roll_stat(who, scene, self.game.sheets[who.index()].best_stat) {
            Outcome::Failure => self.fight(who, scene, Outcome::Failure),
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

    /// Two options deal a serious wound, and an odd one a minor wound.
    fn strike(&mut self, who: CharacterId, scene: &Scene, options: u8) {
        let has_weapon = self.game.sheets[who.index()].has_weapon;
        if options >= 2 {
            self.hurt_opponent(scene, Degree::Serious.graver_if(has_weapon));
        }
        if options % 2 == 1 {
            self.hurt_opponent(scene, Degree::Minor.graver_if(has_weapon));
        }
    }

    /// It is out when its conditions add up to `toughness` serious ones.
    fn hurt_opponent(&mut self, scene: &Scene, degree: Degree) {
        if self.state.party.is_won {
            return;
        }
        let merge = u32::from(self.game.rules.merge);
        let needed = scene.opponent.toughness * merge;
        let total =
            (self.state.party.progress + [0, 1, merge, merge * merge][degree.index()]).min(needed);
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

    /// The hold adds up over the character's rounds, and is lost on a failure.
    fn choke(&mut self, who: CharacterId, scene: &Scene, options: u8) {
        let hold = if options == 0 {
            0
        } else {
            (self.state[who].hold + options).min(HOLD_THAT_CHOKES)
        };
        self.state[who].hold = hold;
        self.log.tell(|| Event::Chokes { who, hold });
        if hold == HOLD_THAT_CHOKES {
            self.win(scene);
        }
    }
}
