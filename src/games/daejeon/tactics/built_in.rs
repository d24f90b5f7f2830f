//! The tactics that need no writing.

pub const BUILT_IN: [(&str, &[&str]); 4] = [("team", TEAM), ("hold", HOLD), ("run", RUN), ("idle", &["wait"])];

/// Each for themself, in place.
const HOLD: &[&str] = &["hold-position", "find-advantage", "predict"];

/// Each for themself, to the goal.
const RUN: &[&str] = &["move", "hold-position if position <= pinned", "work", "hold-position"];

/// Sensible, cooperative play. Its order comes of `advise` on the examples, but it will not leave
/// a grabbed ally to a small crowd, though that would save slightly more lives.
const TEAM: &[&str] = &[
    "hold-position if position <= pinned",
    "redirect if pressure <= 1",
    "rescue if ally.position <= grabbed and pressure <= 2",
    "carry",
    "move",
    "task",
    "work",
    "rescue",
    "calm if ally.health.mental <= 0",
    "barricade if position >= steady",
    "hold-position",
    "first-aid",
    "hold-back if pressure <= 2",
    "predict",
    "calm",
];
