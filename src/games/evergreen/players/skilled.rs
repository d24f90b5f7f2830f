//! The skilled player: it puts each choice to a [`Judge`], with the character's habit as advice.

use super::{Habits, features};
use crate::engine::{CharacterId, Id, Judge, OptionId, Question, Row, Set};
use crate::games::evergreen::rules::{Blows, HOLD_THAT_CHOKES, Player, Purchase, Situation, Wager};
use crate::games::evergreen::terms::Outcome;

/// The three questions of yes or no share their rows, and each has two options of its own.
#[derive(Clone, Copy)]
enum Risk {
    Talking,
    Forcing,
    Concentrating,
}

/// Those who are not `skilled` keep to their habits.
pub struct Party<'a, J> {
    pub skilled: Set<CharacterId>,
    pub judges: &'a [J],
}

impl<J: Judge> Party<'_, J> {
    /// `rows` is given the option of the habit.
    #[inline(always)]
    fn pick<T: Copy, const FEATURES: usize>(
        &self,
        now: Situation,
        habit: T,
        ways: impl Iterator<Item = T> + Clone,
        option: impl Fn(T) -> OptionId,
        rows: impl FnOnce(OptionId) -> [Row; FEATURES],
    ) -> T {
        let (advised, options) = (option(habit), Set::from_iter(ways.clone().map(&option)));
        if !self.skilled.contains(now.who) || options.without(advised).is_empty() {
            return habit;
        }
        let judge = self
            .judges
            .get(usize::from(now.state.seating.learner))
            .unwrap_or(&self.judges[0]);
        let question: Question<_> = Question {
            rows: rows(advised),
            options,
            advised,
        };
        let picked = judge.pick(&question, None);
        { ways }
            .find(|&way| option(way) == picked && picked != advised)
            .unwrap_or(habit)
    }

    #[inline(never)]
    fn dares(&self, now: Situation, risk: Risk, habit: bool) -> bool {
        let option = |yes| OptionId::new(2 * risk as usize + usize::from(yes));
        self.pick(now, habit, [false, true].into_iter(), option, |_| {
            features::of_risk(now)
        })
    }
}

impl<J: Judge> Player for Party<'_, J> {
    #[inline(never)]
    fn purchase(&self, now: Situation, wager: Wager) -> Purchase {
        let option =
            |purchase: Purchase| OptionId(2 * purchase.advantages + u8::from(purchase.has_step));
        let rows = |advised| features::of_purchase(now, wager, advised);
        self.pick(
            now,
            Habits.purchase(now, wager),
            now.purchases(wager),
            option,
            rows,
        )
    }

    fn talks(&self, now: Situation) -> bool {
        self.dares(now, Risk::Talking, Habits.talks(now))
    }

    #[inline(never)]
    fn blows(&self, now: Situation, outcome: Outcome, options: u8) -> Blows {
        let option = |Blows {
                          flees,
                          blocks,
                          aims,
                          hold,
                          ..
                      }| {
            OptionId(
                16 * u8::from(flees)
                    + 4 * hold.min(HOLD_THAT_CHOKES)
                    + 2 * u8::from(aims)
                    + u8::from(blocks),
            )
        };
        // Against an opponent who is out, options are worth nothing, and a flight would only look foolish.
        let ways = now
            .ways_to_fight(options)
            .filter(|_| !now.state.party.is_won);
        self.pick(
            now,
            Habits.blows(now, outcome, options),
            ways,
            option,
            |advised| features::of_blows(now, options, advised),
        )
    }

    fn forces_bond(&self, now: Situation) -> bool {
        self.dares(now, Risk::Forcing, Habits.forces_bond(now))
    }

    fn concentrates(&self, now: Situation) -> bool {
        self.dares(now, Risk::Concentrating, Habits.concentrates(now))
    }
}
