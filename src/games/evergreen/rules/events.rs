//! What the rules report to a replay.

use crate::dice::Faces;
use crate::engine::CharacterId as Who;
use crate::games::evergreen::rules::Purchase;
use crate::games::evergreen::setup::Slot;
use crate::games::evergreen::state::{Bond, Clock, Conditions, Course};
use crate::games::evergreen::terms::*;

/// What decides the die of a roll.
#[derive(Clone, Copy)]
pub enum Basis {
    Stat(Stat),
    Bond(u8),
    Points(Counter),
}

pub enum Event {
    Starts {
        who: Who,
    },
    Round {
        slot: Slot,
        course: Course,
    },
    Compelled {
        who: Who,
    },
    Rolls {
        who: Who,
        basis: Basis,
        purchase: Purchase,
        is_hindered: bool,
        faces: Faces,
        outcome: Outcome,
    },
    Points {
        who: Who,
        counter: Counter,
        from: u32,
        to: u32,
    },
    Takes {
        who: Who,
        track: Track,
        degree: Degree,
        now: Conditions,
    },
    Eased {
        who: Who,
        track: Track,
        now: Conditions,
    },
    ClockSet {
        who: Who,
        clock: Clock,
    },
    TakenOut {
        who: Who,
    },
    LosesControl {
        who: Who,
    },
    Progress {
        total: u32,
        goal: u32,
    },
    Won,
    TalksDown {
        who: Who,
    },
    Defused,
    BondRefuses {
        who: Who,
        bond: u8,
    },
    ForcesBond {
        who: Who,
    },
    BondChanges {
        who: Who,
        bond: u8,
        now: Bond,
    },
    Power {
        who: Who,
        strength: u32,
        is_wild: bool,
    },
    /// They do not risk concentrating.
    HoldsBack {
        who: Who,
    },
    Backfires {
        who: Who,
    },
    Blocks {
        who: Who,
    },
    Cripples {
        who: Who,
    },
    Chokes {
        who: Who,
        hold: u8,
    },
    Flees {
        who: Who,
    },
    Wounds {
        degree: Degree,
        total: u32,
        needed: u32,
    },
}
