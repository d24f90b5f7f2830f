//! The tactics that need no writing.

use crate::engine::SKILLED;

pub const BUILT_IN: &[(&str, &[&str])] = &[
    (TEAM, &[]),
    ("basic", BASIC),
    (SKILLED, &[]),
    ("hold", HOLD),
    ("run", RUN),
    ("idle", &["wait"]),
];

/// The default. It has no lines, and is [trained](crate::games::daejeon::players).
pub const TEAM: &str = "team";

/// Each for themself, in place.
const HOLD: &[&str] = &["hold-position", "find-advantage", "predict"];

/// Each for themself, to the goal.
const RUN: &[&str] = &[
    "move",
    "hold-position if position <= pinned",
    "work",
    "hold-position",
];

/// Plain cooperation. The rules' specification fixes its lines.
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
