//! What the players of this game decide, and what else they could try.

use crate::engine::{Choice, Id, TacticLine};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::setup::language::spelt_zone;
use crate::games::daejeon::terms::*;
use crate::scenario::key_of;
use crate::text::{Word, listed};

/// Conditions worth trying on any action.
const OCCASIONS: &[&str] = &[
    "position >= exposed",
    "position >= steady",
    "position >= covered",
    "pressure == 0",
    "pressure <= 1",
    "pressure <= 2",
    "pressure >= 3",
    "round <= 1",
    "round <= 3",
];

fn own_occasions(action: Action) -> &'static [&'static str] {
    match action {
        Action::HoldPosition => &[
            "position <= grabbed",
            "position <= pinned",
            "position <= exposed",
            "position <= steady",
        ],
        Action::Rescue => &[
            "ally.position <= grabbed",
            "ally.position == under-crowd",
            "ally.position <= grabbed and position >= exposed",
        ],
        Action::Move => &[
            "not ally.position <= grabbed",
            "not ally.position <= pinned",
        ],
        Action::Calm => &["ally.health.mental <= 0", "ally.health.mental <= 2"],
        Action::Organize => &["group.organization == 0", "group.organization <= 1"],
        _ if action.is_social() => &["group.organization >= 2", "health.social >= 4"],
        _ => &[],
    }
}

fn list<W: Word>(words: impl IntoIterator<Item = W>) -> String {
    format!("[{}]", listed(words.into_iter().map(W::key)))
}

pub fn choices(game: &Daejeon) -> Vec<Choice> {
    let is_ever_open = |action: &Action| {
        game.zones()
            .any(|zone| super::tactics::might_be_possible(*action, None, zone, game))
    };
    let lines = |action: Action| {
        let occasions = OCCASIONS.iter().chain(own_occasions(action));
        std::iter::once(None)
            .chain(occasions.map(|occasion| Some(occasion.to_string())))
            .map(move |condition| TacticLine {
                action: action.key(),
                to: None,
                condition,
            })
    };
    let candidates: std::sync::Arc<[_]> = Action::ALL[1..]
        .iter()
        .copied()
        .filter(is_ever_open)
        .flat_map(lines)
        .collect();
    let all_but = |spared: Option<Spend>| {
        list(
            Spend::ALL
                .iter()
                .copied()
                .filter(|&spend| Some(spend) != spared),
        )
    };
    let spends: Vec<String> = Spend::ALL
        .iter()
        .flat_map(|&spend| [all_but(Some(spend)), list([spend])])
        .chain([all_but(None)])
        .collect();
    let reactions: Vec<String> = Reaction::ALL
        .iter()
        .map(|&reaction| list([reaction]))
        .collect();

    let mut choices = Vec::new();
    for who in game.party() {
        let character = &game.file.party[who.index()];
        let owner = key_of(&["party", &character.name]);
        let current = game
            .tactics
            .of(who)
            .lines
            .iter()
            .map(|line| TacticLine {
                action: line.action.key(),
                to: line.to.as_deref().map(spelt_zone),
                condition: line.condition.as_ref().map(ToString::to_string),
            })
            .collect();
        choices.extend([
            Choice::Tactic {
                key: format!("{owner}.tactic"),
                current,
                candidates: candidates.clone(),
            },
            Choice::habit(&owner, "defence", character.defence),
            Choice::habit(&owner, "bargain", character.bargain),
            Choice::Habit {
                key: format!("{owner}.spend"),
                current: list(character.spend.clone()),
                options: spends.clone(),
            },
            Choice::Habit {
                key: format!("{owner}.reactions"),
                current: list(character.reactions.clone()),
                options: reactions.clone(),
            },
        ]);
        if game.can_be_compelled.contains(who) {
            choices.push(Choice::habit(&owner, "compels", character.compels));
        }
    }
    choices
}
