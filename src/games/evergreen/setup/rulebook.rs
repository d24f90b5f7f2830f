//! Every number of the rules. `book` marks one that the rulebook states, `ruling` one of ours.

use crate::dice::MAX_POOL;
use crate::engine::TurnOrder;
use crate::games::evergreen::terms::{Degree, Move, OutAt};
use crate::scenario::fields::*;
use crate::scenario::{Field, record};

const STAKE: Field = word::<Degree>().by_degrees();

/// The rulings that have no key, as messages.
pub const READINGS: &[&str] = &[
    "reading-hindrance",
    "reading-step",
    "reading-capacity",
    "reading-points",
    "reading-compel",
    "reading-hostile",
    "reading-fights",
];

record! {
    pub struct Rulebook: "evergreen-rule" {
        bands as "roll.bands": [u8; 2] = ascending(2, 0, 12).book("[2, 4]"),
        max_dice as "roll.max_dice": u8 = whole(1, MAX_POOL as i64).book("3"),
        counter_start as "counter.start": u32 = AMOUNT.book("1"),
        advantage_cost as "cost.advantage": u8 = AMOUNT.book("1"),
        step_cost as "cost.step": u8 = AMOUNT.book("3"),
        merge as "condition.merge": u16 = whole(2, 10).book("3"),
        capacity as "condition.capacity": [u16; 5] = numbers(5, 0, 20).book("[5, 4, 3, 2, 1]"),
        out_at as "condition.out_at": OutAt = word::<OutAt>().ruling("above"),
        heal_dice as "heal.dice": [u8; 2] = numbers(2, 1, 100).book("[6, 12]"),
        fight_options as "fight.options": [u8; 3] = numbers(3, 0, 20).book("[3, 2, 0]"),
        hold_limit as "fight.hold_limit": u8 = AMOUNT.ruling("2"),
        insist_options as "insist.options": [u8; 3] = numbers(3, 0, 20).book("[3, 1, 0]"),
        analyze_options as "analyze.options": [u8; 3] = numbers(3, 0, 20).book("[3, 1, 0]"),
        overcome_progress as "overcome.progress": [u8; 3] = numbers(3, 0, 20).ruling("[1, 1, 0]"),
        project_progress as "project.progress": [u8; 3] = numbers(3, 0, 20).ruling("[3, 2, 1]"),
        concentrate_points as "concentrate.points": [u32; 3] = ascending(3, 0, 100).book("[3, 6, 9]"),
        concentrate_spends as "concentrate.spends": bool = FLAG.ruling("true"),
        wild_at as "power.wild": u32 = whole(0, 1000).ruling("10"),
        wild_harm as "power.harm": Degree = word::<Degree>().ruling("serious"),
        turn_order as "turn.order": TurnOrder = word::<TurnOrder>().ruling("any"),

        overcome_partial as "stakes.overcome.partial": Degree = STAKE.ruling("minor"),
        overcome_fail as "stakes.overcome.fail": Degree = STAKE.ruling("serious"),
        endure_partial as "stakes.endure.partial": Degree = STAKE.ruling("minor"),
        endure_fail as "stakes.endure.fail": Degree = STAKE.ruling("serious"),
        open_up_partial as "stakes.open-up.partial": Degree = STAKE.ruling("none"),
        open_up_fail as "stakes.open-up.fail": Degree = STAKE.ruling("minor"),
        insist_partial as "stakes.insist.partial": Degree = STAKE.ruling("none"),
        insist_fail as "stakes.insist.fail": Degree = STAKE.ruling("minor"),
        analyze_partial as "stakes.analyze.partial": Degree = STAKE.ruling("none"),
        analyze_fail as "stakes.analyze.fail": Degree = STAKE.ruling("none"),
        project_partial as "stakes.project.partial": Degree = STAKE.ruling("none"),
        project_fail as "stakes.project.fail": Degree = STAKE.ruling("minor"),
        use_bond_partial as "stakes.use-bond.partial": Degree = STAKE.ruling("none"),
        use_bond_fail as "stakes.use-bond.fail": Degree = STAKE.ruling("none"),
        school_partial as "stakes.school.partial": Degree = STAKE.ruling("none"),
        school_fail as "stakes.school.fail": Degree = STAKE.ruling("minor"),
        concentrate_partial as "stakes.concentrate.partial": Degree = STAKE.ruling("none"),
        concentrate_fail as "stakes.concentrate.fail": Degree = STAKE.ruling("serious"),
    }
}

impl Rulebook {
    /// The conditions taken on a partial success and on a failure, where a scene does not say.
    pub fn stakes(&self, kind: Move) -> [Degree; 2] {
        match kind {
            Move::Overcome => [self.overcome_partial, self.overcome_fail],
            Move::Endure => [self.endure_partial, self.endure_fail],
            Move::OpenUp => [self.open_up_partial, self.open_up_fail],
            Move::Insist => [self.insist_partial, self.insist_fail],
            Move::Analyze => [self.analyze_partial, self.analyze_fail],
            Move::Project => [self.project_partial, self.project_fail],
            Move::UseBond => [self.use_bond_partial, self.use_bond_fail],
            Move::School => [self.school_partial, self.school_fail],
            Move::Concentrate => [self.concentrate_partial, self.concentrate_fail],
            Move::Fight | Move::Rest => [Degree::None; 2],
        }
    }
}
