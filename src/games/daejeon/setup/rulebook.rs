//! Every number of the rules. `book` marks one that the rulebook states, `ruling` one of ours.

use crate::dice::{Formula, Probability};
use crate::engine::TurnOrder;
use crate::games::daejeon::terms::{Contact, InjuryScope, MAX_STRAINS, OnslaughtRoll, StressScope};
use crate::scenario::fields::*;
use crate::scenario::{Field, Kind, record};

pub const DIFFICULTY: Field = whole(0, 60);
const DICE: Field = of_kind(Kind::Dice).book("3d6").unnudged();

const fn difficulties(count: usize) -> Field {
    numbers(count, 0, 60)
}

/// The rulings that have no key, as messages.
pub const READINGS: &[&str] = &[
    "reading-tie",
    "reading-resolve",
    "reading-reaction",
    "reading-pending",
    "reading-leader",
    "reading-order",
    "reading-low-stat",
    "reading-flaw",
    "reading-stress",
    "reading-actions",
];

/// The mental health at or below which each stage of stress sets in.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[serde(from = "[i8; 4]", into = "[i8; 4]")]
pub struct StressLevels {
    pub shaken: i8,
    /// Mental damage leaves a reaction pending.
    pub worn_out: i8,
    /// Danger asks for a check of nerve.
    pub brink: i8,
    /// Danger forces a reaction.
    pub cornered: i8,
}

impl From<[i8; 4]> for StressLevels {
    fn from([shaken, worn_out, brink, cornered]: [i8; 4]) -> Self {
        Self {
            shaken,
            worn_out,
            brink,
            cornered,
        }
    }
}

impl From<StressLevels> for [i8; 4] {
    fn from(levels: StressLevels) -> Self {
        [
            levels.shaken,
            levels.worn_out,
            levels.brink,
            levels.cornered,
        ]
    }
}

record! {
    pub struct Rulebook: "daejeon-rule" {
        check_dice as "dice.check": Formula = DICE,
        onslaught_dice as "dice.onslaught": Formula = DICE,
        onslaught_roll as "onslaught.roll": OnslaughtRoll = word::<OnslaughtRoll>().book("shared"),

        check_bands as "check.bands": [i32; 5] = ascending(5, -20, 20).book("[-6, -3, 0, 2, 4]"),
        ladder as "check.ladder": [i32; 5] = ascending(5, 0, 60).book("[10, 12, 14, 16, 18]"),
        action_difficulty as "action.difficulty": [i32; 6] = difficulties(6).ruling("[10, 10, 12, 12, 14, 16]"),
        action_effect as "action.effect": [u8; 3] = numbers(3, 0, 20).ruling("[1, 1, 2]"),
        catastrophe_steps as "action.catastrophe_steps": u8 = AMOUNT.ruling("1"),
        self_rescue as "action.self_rescue": bool = FLAG.ruling("false"),
        carry_penalty as "action.carry_penalty": i32 = AMOUNT.ruling("2"),
        route_bonus as "action.route_bonus": i32 = AMOUNT.ruling("2"),
        strain_penalty as "strain.penalty": u8 = AMOUNT.ruling("1"),
        strain_rounds as "strain.rounds": [u8; 2] = numbers(2, 0, 100).ruling("[2, 4]"),

        most_strains as "strain.most": u8 = whole(0, MAX_STRAINS as i64).ruling("3"),
        resolve_start as "resolve.start": u16 = AMOUNT.book("1"),
        resolve_boost as "resolve.boost": i32 = AMOUNT.book("2"),
        resolve_gain_limit as "resolve.gain_limit": u8 = AMOUNT.book("1"),

        health_base as "health.base": i8 = whole(1, 20).book("6"),
        starting_standing as "health.standing": i8 = AMOUNT.book("3"),
        injury_penalty as "injury.penalty": [u8; 3] = numbers(3, 0, 20).book("[1, 2, 3]"),
        injury_applies as "injury.applies": InjuryScope = word::<InjuryScope>().ruling("physical"),
        exertion as "injury.exertion": i32 = DIFFICULTY.book("12"),

        stress_levels as "stress.levels": StressLevels = numbers(4, -1, 40).book("[4, 3, 2, 1]"),
        stress_applies as "stress.applies": StressScope = word::<StressScope>().ruling("mental"),
        shaken_penalty as "stress.shaken": u8 = AMOUNT.book("1"),
        brink_penalty as "stress.brink": u8 = AMOUNT.book("2"),
        nerve as "stress.nerve": i32 = DIFFICULTY.book("12"),
        fear as "stress.fear": i32 = DIFFICULTY.ruling("12"),
        steadied_bonus as "stress.steadied": i32 = AMOUNT.book("2"),
        habituation as "stress.habituation": u8 = AMOUNT.ruling("1"),
        habituation_limit as "stress.habituation_limit": u8 = AMOUNT.ruling("3"),
        cling_penalty as "stress.cling": u8 = AMOUNT.ruling("1"),
        calm_difficulty as "calm.difficulty": [i32; 4] = difficulties(4).book("[14, 12, 12, 10]"),

        recognition as "recognition.difficulty": i32 = DIFFICULTY.ruling("12"),
        standing_modifier as "standing.modifier": [i32; 6] = numbers(6, -20, 20).book("[-3, -2, 0, 0, 1, 2]"),
        rescue_reward as "deed.rescue": i8 = AMOUNT.ruling("1"),
        abandon_cost as "deed.abandon": i8 = AMOUNT.ruling("1"),
        reckless_cost as "deed.reckless": i8 = AMOUNT.ruling("1"),

        under_crowd as "position.under-crowd": i32 = MODIFIER.book("-3"),
        grabbed as "position.grabbed": i32 = MODIFIER.book("-2"),
        pinned as "position.pinned": i32 = MODIFIER.book("-1"),
        exposed as "position.exposed": i32 = MODIFIER.book("0"),
        steady as "position.steady": i32 = MODIFIER.book("1"),
        covered as "position.covered": i32 = MODIFIER.book("2"),
        well_covered as "position.well-covered": i32 = MODIFIER.book("3"),

        defence_bands as "defence.bands": [i32; 2] = ascending(2, 0, 20).book("[2, 4]"),
        defence_steps as "defence.steps": [u8; 3] = numbers(3, 0, 20).book("[1, 1, 2]"),
        defence_damage as "defence.damage": [u8; 3] = numbers(3, 0, 20).book("[0, 1, 2]"),
        tie_holds as "defence.tie_holds": bool = FLAG.ruling("true"),
        crush_damage as "under_crowd.damage": u8 = AMOUNT.book("1"),
        bite_band as "under_crowd.bite_band": u8 = whole(1, 4).ruling("2"),
        bite_chance as "bite.chance": Probability = CHANCE.ruling("0.5"),
        bite_contact as "bite.contact": Contact = word::<Contact>().ruling("before"),
        incubation as "bite.incubation": u16 = whole(0, 1000).ruling("3"),
        bite_fatal as "bite.fatal": bool = FLAG.ruling("true"),
        spread as "crowd.spread": Probability = CHANCE.ruling("0"),
        barrier_damage as "barrier.damage": [u8; 3] = numbers(3, 0, 20).ruling("[1, 1, 2]"),

        npc_bands as "npc.bands": [i32; 2] = ascending(2, 0, 20).book("[2, 4]"),
        npc_losses as "npc.losses": [u16; 2] = numbers(2, 0, 10_000).ruling("[2, 5]"),
        npc_partial as "npc.partial": Probability = CHANCE.ruling("0.5"),
        line_bonus as "npc.line_bonus": u8 = AMOUNT.ruling("2"),
        barricade_bonus as "npc.barricade_bonus": u8 = AMOUNT.ruling("2"),
        evacuated_at_once as "npc.evacuate": u16 = whole(0, 10_000).ruling("3"),
        defence_needs as "npc.defence_needs": u8 = whole(0, 4).ruling("1"),
        hostile_penalty as "npc.hostile_penalty": i32 = AMOUNT.ruling("1"),
        panic_penalty as "npc.panic_penalty": i32 = AMOUNT.ruling("1"),
        idle_defence as "npc.idle_defence": i32 = DIFFICULTY.ruling("12").alternatives(&["0", "11", "12", "13"]),

        turn_order as "turn.order": TurnOrder = word::<TurnOrder>().ruling("any"),
        rest as "campaign.rest": i8 = AMOUNT.ruling("1").unnudged(),
    }
}
