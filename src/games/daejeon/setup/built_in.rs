//! The tactics that need no writing.

use crate::engine::SKILLED;

pub const BUILT_IN: &[(&str, &[&str])] = &[
    ("team", TEAM),
    ("basic", BASIC),
    (SKILLED, &[]),
    ("hold", HOLD),
    ("run", RUN),
    ("idle", &["wait"]),
];

/// What a sensible table does unprompted. A failed check tires or shakes whoever made it, so many
/// lines ask for a fair chance: with `stat + 10 >= difficulty` it is 5 in 8, with `+ 14` 1 in 6.
const TEAM: &[&str] = &[
    // `behind` has no value where there is no goal to make for.
    "retreat if pressure >= 3 and not behind >= 0",
    "hold-position if position <= grabbed or position == pinned and physical + 14 >= difficulty",
    // Nobody is left in the crowd's hands while there is a fair chance to free them.
    "rescue if ally.position <= grabbed and (pressure <= 2 or physical + 10 >= difficulty)",
    "objective",
    "carry",
    "pull-out if social > physical",
    // While there is time: stay out of a horde, let the slow catch up, and ease the way.
    "wait if position >= safe and next.pressure >= 4 and rounds_left > 6",
    "wait if behind > 0 and pressure <= 1 and physical >= 2 and rounds_left > 8",
    "assess if mental > physical and pressure == 0 and next.pressure > 0 and rounds_left > 6",
    "clear-passage if social > physical and rounds_left > 4",
    "prepare-route if mental > physical and physical + 8 < difficulty and rounds_left > 4",
    "escort",
    "move",
    // The way is shut, or there is none.
    "redirect if pressure <= 1",
    "task if social >= physical",
    "work",
    "hold-barricade if social > physical and pressure >= 4",
    "hold-back if position >= safe and pressure <= 3",
    "rescue if physical + 12 >= difficulty or ally.position <= grabbed and pressure <= 4",
    "calm if ally.health.mental <= 0",
    "organize if social > physical and group.organization <= 1 and social + 11 >= difficulty",
    "evacuate if social > physical and group.helpless > 0",
    "predict if mental > physical",
    "barricade if position >= steady and physical + 13 >= difficulty",
    "hold-position if physical + 13 >= difficulty",
    "hold-back if pressure <= 2",
    "first-aid",
    "prepare-route if pressure <= 1",
    "find-advantage if pressure <= 1",
    "calm",
];

/// Each for themself, in place.
const HOLD: &[&str] = &["hold-position", "find-advantage", "predict"];

/// Each for themself, to the goal.
const RUN: &[&str] = &[
    "move",
    "hold-position if position <= pinned",
    "work",
    "hold-position",
];

/// The first release's `team`, with a line for objectives. It never changes, so that a figure can
/// always be had again.
const BASIC: &[&str] = &[
    "hold-position if position <= pinned",
    "redirect if pressure <= 1",
    "rescue if pressure <= 2 and (ally.position <= grabbed or position >= steady)",
    "objective",
    "carry",
    "move",
    "task",
    "work",
    "rescue",
    "calm if ally.health.mental <= 0",
    "barricade if position >= steady",
    "hold-position",
    "hold-back if pressure <= 2 or barrier > 0 and pressure <= 3",
    "first-aid",
    "predict",
    "calm",
];
