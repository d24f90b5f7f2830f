//! What a character's aspects, flaws and items do for single rolls, beyond what their stats show.

use crate::engine::{CharacterId, Id};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::{Modifier, Modifiers, Situation};
use crate::games::daejeon::terms::{Action, Forced, Occasion, Roll, Stat};
use crate::text::{Lang, Word, listed, t};

/// The rolls whose whole bonus is not that of their stat, by that bonus, the highest first. An item is counted while it lasts.
pub fn rolls(now: Situation, who: CharacterId, lang: Lang) -> Vec<(String, i32)> {
    let game = now.game;
    let of_roll = |&roll: &Roll| {
        let stat = match roll {
            Roll::Action(Action::Calm) => now.stat_to_calm_with(who),
            Roll::Action(Action::Objective) => game.objectives[now.objective(who)?.index()].stat,
            _ => *Occasion::Roll(roll).stats().first()?,
        };
        let (own, whole): (Modifiers, i32) = match roll {
            Roll::Action(action) => {
                let (own, kind) = (
                    now.equipped(who, action, stat),
                    if action == Action::Calm {
                        Stat::Mental
                    } else {
                        stat
                    },
                );
                (own, now.for_action(who, kind, own).total())
            }
            Roll::Forced(check) => {
                let (own, injury) = (
                    now.bonus_on(who, check, stat),
                    now.state.characters[who].injury,
                );
                (
                    own,
                    own.total() - i32::from(if check == Forced::Exertion { injury } else { 0 }),
                )
            }
        };
        let mut label = Occasion::Roll(roll).label(lang);
        if own.items().any(|(modifier, _)| modifier == Modifier::Item) {
            label = t!(lang, "particular-with-item", roll = label);
        }
        (own.total() != game.sheets[who].bonus(stat)).then_some((label, whole))
    };
    let mut rolls = Vec::from_iter(Roll::ALL.iter().filter_map(of_roll));
    rolls.sort_by_key(|(_, bonus)| -bonus);
    let alike = rolls.chunk_by(|a, b| a.1 == b.1);
    alike
        .map(|alike| (listed(alike.iter().map(|(label, _)| label)), alike[0].1))
        .collect()
}

/// A sentence on those rolls and one on the items, where there are any.
pub fn sentences(game: &Daejeon, who: CharacterId, lang: Lang) -> impl Iterator<Item = String> {
    let now = Situation {
        game,
        state: &game.start,
        round: game.file.start_round,
    };
    let rolls = rolls(now, who, lang)
        .into_iter()
        .map(|(labels, bonus)| format!("{labels} {}", lang.modifier(bonus)));
    let items = game.file.party[who.index()]
        .items()
        .filter(|&(.., left)| left > 0)
        .map(|(_, item, left)| t!(lang, "item-left", name = item.name, left));
    let lists = [
        ("particular-rolls", Vec::from_iter(rolls).join("; ")),
        ("particular-items", listed(items)),
    ];
    lists
        .into_iter()
        .filter(|(_, list)| !list.is_empty())
        .map(move |(id, list)| t!(lang, id, list))
}
