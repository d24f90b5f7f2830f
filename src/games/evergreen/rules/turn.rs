//! A character's turn: a player chooses, and the rules perform.

use super::{Blows, HOLD_THAT_CHOKES, Log, Purchase, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::evergreen::Evergreen;
use crate::games::evergreen::setup::{CharacterSheet, Scene};
use crate::games::evergreen::state::State;
use crate::games::evergreen::terms::{Choice, Counter, Die, Outcome, Stat};
use crate::text::Word;

/// Whoever makes the characters' choices. A player sees the situation, and never the dice to come.
pub trait Player: Sync {
    /// One of [`Situation::purchases`].
    fn purchase(&self, now: Situation, wager: Wager) -> Purchase;

    /// Whether to talk to an opponent who would listen, in place of fighting.
    fn talks(&self, now: Situation) -> bool;

    /// One of [`Situation::ways_to_fight`].
    fn blows(&self, now: Situation, outcome: Outcome, options: u8) -> Blows;

    /// Whether to burn another size of a bond that has just failed.
    fn forces_bond(&self, now: Situation) -> bool;

    /// Whether to risk the roll. If not, the character's round passes.
    fn concentrates(&self, now: Situation) -> bool;
}

/// The game as one character's player sees it.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub game: &'a Evergreen,
    pub state: &'a State,
    pub scene: &'a Scene,
    pub round: u16,
    pub who: CharacterId,
}

/// A roll that points can be spent on.
#[derive(Clone, Copy)]
pub struct Wager {
    /// Its traits help, and its counter pays.
    pub stat: Stat,
    /// None for the stat's own, and else the die of concentration.
    pub die: Option<Die>,
    pub is_hindered: bool,
}

impl<'a> Situation<'a> {
    pub fn sheet(self) -> &'a CharacterSheet {
        &self.game.sheets[self.who.index()]
    }

    pub fn points(self, counter: Counter) -> u32 {
        self.state[self.who].points(counter)
    }

    /// The rounds of this scene that are still to come after this one.
    pub fn repeats_left(self) -> u16 {
        self.scene.repeat - self.game.schedule[usize::from(self.round) - 1].repeat
    }

    /// All that the character can afford, buying nothing included.
    pub fn purchases(
        self,
        Wager {
            stat,
            die,
            is_hindered,
        }: Wager,
    ) -> impl Iterator<Item = Purchase> + Clone {
        let (rules, points) = (&self.game.rules, self.points(stat.counter()));
        let die = die.unwrap_or(self.sheet().dice[stat.index()]);
        let with_steps = move |advantages| {
            (0..=u8::from(die > Die::D4))
                .map(move |steps| rules.purchase(die, advantages, steps == 1, is_hindered))
        };
        let advantages =
            0..=self.sheet().traits[stat.index()].min(rules.most_advantages(is_hindered));
        advantages
            .flat_map(with_steps)
            .filter(move |purchase| u32::from(purchase.cost) <= points)
    }

    /// Every way to spend so many options, flight last.
    pub fn ways_to_fight(self, options: u8) -> impl Iterator<Item = Blows> + Clone {
        let most_hold = self
            .game
            .rules
            .hold_limit
            .min(HOLD_THAT_CHOKES - self.state[self.who].hold);
        let guards = [(false, false), (true, false), (false, true), (true, true)].into_iter();
        let guards =
            guards.filter(move |&(_, aims)| !(aims && self.state.party.is_opponent_crippled));
        let with_holds = move |(blocks, aims)| {
            let rest = options.checked_sub(u8::from(blocks) + u8::from(aims));
            let holds = rest.into_iter().flat_map(move |rest| {
                (0..=rest.min(most_hold)).map(move |hold| (hold, rest - hold))
            });
            holds.map(move |(hold, strikes)| Blows {
                flees: false,
                blocks,
                aims,
                hold,
                strikes,
            })
        };
        guards
            .flat_map(with_holds)
            .chain((options > 0).then_some(Blows::FLIGHT))
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    pub(super) fn situation<'a>(&'a self, who: CharacterId, scene: &'a Scene) -> Situation<'a> {
        Situation {
            game: self.game,
            state: &self.state,
            scene,
            round: self.round,
            who,
        }
    }

    pub(super) fn count(&mut self, choice: Choice, times: u8) {
        self.log
            .add(self.game.meters.choices.of(choice.index()), times.into());
    }
}
