//! A page for each character, with their own numbers worked in.

use super::{Author, DEFENCE_RULINGS, pressures};
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::meters::PERILOUS;
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::state::State;
use crate::games::daejeon::terms::*;
use crate::text::{Lang, Word, capitalised, listed, t};
use crate::view::{Block, Cell, Page};

pub fn cards(game: &Daejeon, lang: Lang) -> Vec<Page> {
    game.party()
        .map(|who| {
            Author {
                rules: &game.rules,
                lang,
            }
            .card(game, who)
        })
        .collect()
}

impl Author<'_> {
    fn card(&self, game: &Daejeon, who: CharacterId) -> Page {
        let (lang, start, given) = (
            self.lang,
            &game.start.characters[who],
            &game.file.party[who.index()],
        );
        let stats = || {
            let stat = |&stat: &Stat| {
                (
                    format!(
                        "{} {}",
                        capitalised(&stat.label(lang)),
                        lang.modifier(game.action_bonus(who, stat))
                    ),
                    game.action_bonus(who, stat),
                )
            };
            Stat::ALL.iter().map(stat)
        };
        let checks = |id, band| {
            Block::grid(
                id,
                lang,
                stats(),
                self.difficulties(),
                |&bonus, &difficulty| self.at_least(band, bonus, difficulty),
            )
        };
        let defences =
            |id, positions: &[Position], cell: &dyn Fn(Position, Option<i32>, u8) -> Cell| {
                let row = |&position: &Position| {
                    let modifier = game.defence_modifier(who, position);
                    (
                        format!(
                            "{} {}",
                            capitalised(&position.label(lang)),
                            modifier.map_or("—".into(), |total| lang.modifier(total))
                        ),
                        (position, modifier),
                    )
                };
                Block::grid(
                    id,
                    lang,
                    positions.iter().rev().map(row),
                    pressures(),
                    |&(position, modifier), &pressure| cell(position, modifier, pressure),
                )
            };
        let in_reach = PERILOUS
            .iter()
            .rposition(|&position| self.rules.chance_of_bite(position, None, 1) > 0.0)
            .unwrap_or(0);
        let social = game.action_bonus(who, Stat::Social);
        let standings = (1..=game.sheets[who].max_health(Stat::Social).clamp(1, 6))
            .rev()
            .map(|standing| {
                let bonus = social + self.rules.modifier_of_standing(standing);
                (format!("{standing}: {}", lang.modifier(bonus)), bonus)
            });
        let numbers = t!(
            lang,
            "card-numbers",
            physical = start.physical,
            mental = start.mental,
            resolve = start.resolve
        );
        let aspects = listed(
            given
                .aspects
                .iter()
                .map(|aspect| format!("{} {}", aspect.name, lang.modifier(aspect.bonus.into())))
                .take(6),
        );
        let flaws = given
            .flaws
            .iter()
            .take(4)
            .map(|flaw| format!("{} {}", flaw.name, lang.modifier(-i32::from(flaw.penalty))));
        let aspects = match listed(flaws) {
            flaws if flaws.is_empty() => aspects,
            flaws => t!(lang, "card-flaws", aspects, flaws),
        };
        let rows = vec![
            vec![
                checks("card-check", Band::Success).noted(numbers),
                checks("card-bargain", Band::Marginal).noted(aspects),
            ],
            vec![
                defences("card-hold", PERILOUS, &|_, modifier, pressure| {
                    self.holds(modifier, pressure)
                })
                .noted(t!(lang, "ask-card-hold-note")),
            ],
            vec![
                defences("card-hurt", PERILOUS, &|position, modifier, pressure| {
                    self.hurt(position, modifier, pressure)
                })
                .noted(t!(
                    lang,
                    "ask-bite-under-note",
                    damage = self.rules.crush_damage
                )),
            ],
            vec![
                defences(
                    "card-bite",
                    &PERILOUS[..=in_reach],
                    &|position, modifier, pressure| {
                        Cell::fear(
                            self.rules.chance_of_bite(position, modifier, pressure),
                            lang,
                        )
                    },
                ),
                Block::grid(
                    "card-order",
                    lang,
                    standings,
                    pressures(),
                    |&bonus, &pressure| self.order_done(bonus, pressure),
                ),
            ],
        ];
        Page {
            title: given.name.clone(),
            rows,
            rulings: [&DEFENCE_RULINGS[..], &["npc.partial", "injury.applies"]].concat(),
        }
    }
}

/// A character's own modifiers as the game begins, with no group there to help or hinder.
impl Daejeon {
    fn start_alone(&self, who: CharacterId) -> State {
        let mut state = self.start.clone();
        state.zone_of_mut(who).groups = Set::EMPTY;
        state
    }

    fn action_bonus(&self, who: CharacterId, stat: Stat) -> i32 {
        let situation = Situation {
            game: self,
            state: &self.start_alone(who),
            round: 0,
        };
        situation
            .for_action(who, stat, situation.bonus(who, stat))
            .total()
    }

    /// None if the character could make no defence.
    fn defence_modifier(&self, who: CharacterId, position: Position) -> Option<i32> {
        let mut state = self.start_alone(who);
        state.characters[who].position = position;
        let (_, modifier) = Situation {
            game: self,
            state: &state,
            round: 0,
        }
        .choose_defence(who)?;
        Some(modifier)
    }
}
