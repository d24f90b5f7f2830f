//! Powers: set off by a scene, or called up by concentrating.

use super::{Log, Phase, Player, Trial, Wager};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::evergreen::rules::events::{Basis, Event};
use crate::games::evergreen::setup::Scene;
use crate::games::evergreen::setup::rulebook::Rulebook;
use crate::games::evergreen::terms::*;
use crate::text::Word;

const POINTS_FOR_TRYING: u32 = 2;

impl Rulebook {
    pub fn concentration_die(&self, points: u32) -> Die {
        [Die::D12, Die::D10, Die::D8, Die::D6][self
            .concentrate_points
            .iter()
            .filter(|&&top| points > top)
            .count()]
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(always)]
    pub(super) fn trigger(&mut self, who: CharacterId, scene: &Scene) {
        if let Some(counter) = scene.trigger
            && self.state.party.participants(scene).contains(who)
            && self.state[who].points(counter) >= scene.trigger_at
        {
            self.dice.stream(Phase::Trigger.of(who, counter));
            if self.dice.happens(scene.trigger_chance) {
                self.set_off(who, counter, scene);
            }
        }
    }

    fn set_off(&mut self, who: CharacterId, counter: Counter, scene: &Scene) {
        let (rules, meters) = (&self.game.rules, &self.game.meters);
        let strength = self.state[who].points(counter);
        let is_wild = strength >= rules.wild_at;
        self.log.tell(|| Event::Power {
            who,
            strength,
            is_wild,
        });
        self.log.add(meters.powers.of(who.index()), 1);
        self.log
            .add(meters.strength.of(who.index()), strength as i32);
        self.set_points(who, counter, 0);
        if is_wild {
            self.log.add(meters.wild.of(who.index()), 1);
            for victim in self
                .state
                .seating
                .in_turn(self.state.party.participants(scene))
            {
                self.take(
                    victim,
                    Track::Wound,
                    rules.wild_harm,
                    Cause::WildPower,
                    scene,
                );
            }
        }
    }

    /// With no roll there is no move, and so no compel and no trigger.
    pub(super) fn hold_back(&mut self, who: CharacterId) {
        self.count(Choice::HoldBack, 1);
        self.log.tell(|| Event::HoldsBack { who });
    }

    pub(super) fn concentrate(&mut self, who: CharacterId, scene: &Scene, player: &impl Player) {
        let (rules, counter) = (&self.game.rules, scene.counter);
        let is_hindered = self.compel(who, counter) || scene.hindered.contains(who);
        let points = self.state[who].points(counter);
        let die = rules.concentration_die(points);
        let purchase = match rules.concentrate_spends {
            true => player.purchase(
                self.situation(who, scene),
                Wager {
                    stat: Stat::ALL[counter.index()],
                    die: Some(die),
                    is_hindered,
                },
            ),
            false => rules.purchase(die, 0, false, is_hindered),
        };
        let outcome = self.throw(who, Basis::Points(counter), purchase, is_hindered);
        self.set_points(who, counter, points - u32::from(purchase.cost));
        match outcome {
            Outcome::Full => {
                self.set_off(who, counter, scene);
                self.win(scene);
            }
            Outcome::Partial => {
                self.pay_stakes(who, scene, outcome);
                self.gain(who, counter, POINTS_FOR_TRYING);
            }
            Outcome::Failure => {
                self.log.tell(|| Event::Backfires { who });
                self.log.add(self.game.meters.backfires.of(who.index()), 1);
                self.take(
                    who,
                    scene.track,
                    scene.stakes[outcome.index()],
                    Cause::Backfire,
                    scene,
                );
                self.set_points(who, counter, 0);
                self.gain(who, counter, 1);
            }
        }
    }
}
