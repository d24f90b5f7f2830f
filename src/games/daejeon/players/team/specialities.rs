//! Aspects, flaws and items for one action. The network is told one chance for all the actions of a stat, so it is asked
//! again about each action whose own chance is another.

use super::View;
use super::facts::{Fact, Facts};
use super::network::Merits;
use super::options::{action_of, plain};
use super::turn::Turn;
use crate::engine::{CharacterId, OptionId, Set};
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::terms::{Action, Stat};

impl<'game> View<'game> {
    /// The facts with this action's own odds in place of its stat's; None where they have those already.
    fn facts_for(&self, turn: Turn<'game, '_>, action: Action) -> Option<Facts> {
        let Turn { situation, who, .. } = turn;
        let (&[stat], mut facts) = (action.stats(), self.facts.clone()) else {
            return None;
        };
        let own = situation.equipped(who, action, stat);
        let usual = match action.is_leaving() {
            true => situation.equipped(who, Action::Move, stat),
            false => situation.bonus(who, stat),
        };
        let edge = Some(own.total() - usual.total()).filter(|&edge| edge != 0)?;
        match stat {
            _ if action.is_leaving() => {
                facts.note(Fact::CrossingRisk, turn.crossing_risk_with(self.way?, edge))
            }
            Stat::Physical => facts.note(
                Fact::PhysicalRisk,
                turn.risk(stat, own, situation.difficulty(who)),
            ),
            Stat::Mental => facts.note(
                Fact::MentalRisk,
                turn.risk(stat, own, situation.difficulty(who)),
            ),
            Stat::Social => turn.note_group(&mut facts, edge),
        }
        Some(facts)
    }

    /// Such an option is moved by as much as its lead over waiting changes.
    #[cold]
    #[inline(never)]
    pub(super) fn weigh_specialities(
        &self,
        situation: Situation<'game, '_>,
        who: CharacterId,
        options: Set<OptionId>,
        merits: &mut Merits,
    ) {
        let turn = Turn::of(situation, who);
        for option in options {
            if let Some(facts) = self.facts_for(turn, action_of(option)) {
                let lead = |facts| {
                    let mut merits = Merits::EVEN;
                    merits.weigh(facts, Set::of(option) | Set::of(plain(Action::Wait)));
                    merits.lead(option, plain(Action::Wait))
                };
                merits.raise(option, lead(&facts) - lead(&self.facts));
            }
        }
    }
}
