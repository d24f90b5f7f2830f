//! The tactics that need no writing.

pub const BUILT_IN: [(&str, &[&str]); 4] = [("team", TEAM), ("hold", HOLD), ("run", RUN), ("idle", &["wait"])];

/// Each for themself, in place.
const HOLD: &[&str] = &["hold-position", "find-advantage", "predict"];

/// Each for themself, to the goal.
const RUN: &[&str] = &["move", "hold-position if position <= pinned", "work", "hold-position"];

/// Sensible, cooperative play.
const TEAM: &[&str] = &[
    "hold-position if position <= pinned",
    "rescue if ally.position <= grabbed",
    "carry",
    "move",
    "work",
    "hold-position",
    "barricade",
    "predict",
];
