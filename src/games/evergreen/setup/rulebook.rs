//! Every number of the rules. `book` marks one that the rulebook states, `ruling` one of ours.

use crate::dice::MAX_POOL;
use crate::engine::TurnOrder;
use crate::games::evergreen::terms::{Degree, OutAt};
use crate::scenario::fields::*;
use crate::scenario::record;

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
        project_progress as "project.progress": [u8; 3] = numbers(3, 0, 20).ruling("[3, 2, 1]"),
        concentrate_points as "concentrate.points": [u32; 3] = ascending(3, 0, 100).book("[3, 6, 9]"),
        wild_at as "power.wild": u32 = whole(0, 1000).ruling("10"),
        wild_harm as "power.harm": Degree = word::<Degree>().ruling("serious"),
        turn_order as "turn.order": TurnOrder = word::<TurnOrder>().ruling("listed"),
    }
}
