//! The players' tables.

use super::odds::roll_onslaught;
use crate::dice::{Dice, Odds};
use crate::engine::Set;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::meters::PERILOUS;
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::rules::{Blow, ResolveUses, gain_of_reroll, passes};
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::state::State;
use crate::games::daejeon::terms::*;
use crate::text::{Lang, Word, capitalised, listed, t};
use crate::view::{Block, Cell, Column, Page};
use std::ops::RangeInclusive;

const DEFENCE_RULINGS: [&str; 4] = [
    "defence.tie_holds",
    "bite.chance",
    "bite.contact",
    "under_crowd.bite_band",
];

struct Author<'a> {
    rules: &'a Rulebook,
    lang: Lang,
}

pub fn pages(rules: &Rulebook, lang: Lang) -> Vec<Page> {
    let author = Author { rules, lang };
    vec![
        author.checks(),
        author.defence(),
        author.resolve(),
        author.orders(),
    ]
}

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

fn pressures() -> impl Iterator<Item = Column<u8>> {
    (1..=MAX_PRESSURE).map(|pressure| {
        (
            format!("pressure_{pressure}"),
            pressure.to_string(),
            pressure,
        )
    })
}

impl Author<'_> {
    fn bonuses(&self, range: RangeInclusive<i32>) -> impl Iterator<Item = (String, i32)> {
        range.map(|bonus| (self.lang.modifier(bonus), bonus))
    }

    fn bonus_columns(
        &self,
        name: &str,
        range: RangeInclusive<i32>,
    ) -> impl Iterator<Item = Column<i32>> {
        self.bonuses(range)
            .map(move |(label, bonus)| (format!("{name}_{bonus}"), label, bonus))
    }

    fn difficulties(&self) -> impl Iterator<Item = Column<i32>> {
        self.rules.ladder.into_iter().map(|difficulty| {
            (
                format!("difficulty_{difficulty}"),
                difficulty.to_string(),
                difficulty,
            )
        })
    }

    fn at_least(&self, band: Band, bonus: i32, difficulty: i32) -> Cell {
        Cell::hope(
            self.rules
                .check_odds(bonus, difficulty)
                .chance(|&rolled| rolled >= band),
            self.lang,
        )
    }

    fn checks(&self) -> Page {
        let Self { rules, lang } = *self;
        let by_difficulty = |id, band| {
            Block::grid(
                id,
                lang,
                self.bonuses(-3..=6),
                self.difficulties(),
                |&bonus, &difficulty| self.at_least(band, bonus, difficulty),
            )
        };
        let targets = (6..=18).map(|target: i32| (target.to_string(), target));
        let heading = |band: Band| {
            format!(
                "{} {}",
                capitalised(&band.label(lang)),
                rules.margins(band, lang)
            )
        };
        let bands = Band::ALL
            .iter()
            .map(|&band| (band.key().to_owned(), heading(band), band));
        let six_bands = Block::grid("bands", lang, targets, bands, |&target, &band| {
            let chance = rules.check_odds(0, target).chance(|&rolled| rolled == band);
            Cell::shaded(
                lang.whole_percent(chance),
                chance,
                if band < Band::Marginal { chance } else { 0.0 },
            )
        });
        let outcomes = [
            ("opposed-win", Band::Success),
            ("opposed-marginal", Band::Marginal),
        ]
        .map(|(id, band)| (t!(lang, id), band));
        let opposed = Block::grid(
            "opposed",
            lang,
            outcomes,
            self.bonus_columns("lead", -5..=5),
            |&band, &lead| {
                Cell::hope(
                    rules.opposed_odds(lead, 0).chance(|&rolled| rolled >= band),
                    lang,
                )
            },
        );
        let [light, serious] = rules.strain_rounds;
        let bargain = t!(
            lang,
            "ask-bargain-note",
            penalty = rules.strain_penalty,
            light,
            serious
        );
        let success = by_difficulty("check", Band::Success).noted(t!(lang, "ask-check-note"));
        Page {
            title: t!(lang, "page-checks"),
            rows: vec![
                vec![
                    success,
                    by_difficulty("bargain", Band::Marginal).noted(bargain),
                ],
                vec![six_bands],
                vec![opposed],
            ],
            rulings: vec!["strain.penalty", "strain.rounds"],
        }
    }

    fn blow_chance(
        &self,
        position: Position,
        modifier: Option<i32>,
        pressure: u8,
        feared: impl Fn(Blow) -> bool,
    ) -> f64 {
        Odds::of(|dice| {
            feared(
                self.rules
                    .roll_defence(dice, position, modifier, pressure, ResolveUses::NONE),
            )
        })
        .chance(|&happens| happens)
    }

    fn holds(&self, modifier: Option<i32>, pressure: u8) -> Cell {
        Cell::hope(
            self.blow_chance(Position::Exposed, modifier, pressure, |blow| {
                blow.shortfall == Shortfall::None
            }),
            self.lang,
        )
    }

    fn hurt(&self, modifier: Option<i32>, pressure: u8) -> Cell {
        Cell::fear(
            self.blow_chance(Position::Exposed, modifier, pressure, |blow| {
                blow.damage > 0
            }),
            self.lang,
        )
    }

    fn bite_chance(&self, position: Position, modifier: Option<i32>, pressure: u8) -> f64 {
        let bites = Odds::of(|dice| {
            let blow =
                self.rules
                    .roll_defence(dice, position, modifier, pressure, ResolveUses::NONE);
            self.rules.bites(dice, blow.bite)
        });
        bites.chance(|&is_bitten| is_bitten)
    }

    fn defence(&self) -> Page {
        let Self { rules, lang } = *self;
        let positions = Position::ALL
            .iter()
            .rev()
            .map(|&position| (capitalised(&position.label(lang)), position));
        let columns = [("modifier", true), ("meaning", false)]
            .map(|(key, is_number)| (key.to_owned(), t!(lang, format!("ladder-{key}")), is_number));
        let ladder = Block::grid(
            "ladder",
            lang,
            positions,
            columns,
            |&position, &is_number| match (is_number, position) {
                (true, Position::Safe) => "—".to_owned().into(),
                (true, _) => lang.modifier(rules.position_modifier(position)).into(),
                (false, _) => t!(
                    lang,
                    format!("ladder-{}", position.key()),
                    damage = rules.crush_damage
                )
                .into(),
            },
        );
        let grid = |id, range, cell: &dyn Fn(Option<i32>, u8) -> Cell| {
            Block::grid(
                id,
                lang,
                self.bonuses(range),
                pressures(),
                |&modifier, &pressure| cell(Some(modifier), pressure),
            )
        };
        let bitten = |position| {
            move |modifier, pressure| {
                Cell::fear(self.bite_chance(position, modifier, pressure), lang)
            }
        };
        let in_reach = PERILOUS[2..]
            .iter()
            .filter(|&&position| self.bite_chance(position, None, 1) > 0.0);
        let in_reach = listed(
            [Position::Grabbed]
                .iter()
                .chain(in_reach)
                .map(|position| position.label(lang)),
        );
        Page {
            title: t!(lang, "page-defence"),
            rows: vec![
                vec![ladder.noted(t!(lang, "ask-ladder-note"))],
                vec![
                    grid("hold", -5..=7, &|modifier, pressure| {
                        self.holds(modifier, pressure)
                    }),
                    grid("hurt", -5..=7, &|modifier, pressure| {
                        self.hurt(modifier, pressure)
                    }),
                ],
                vec![
                    grid("bite", -5..=3, &bitten(Position::Grabbed)).noted(t!(
                        lang,
                        "ask-bite-note",
                        positions = in_reach
                    )),
                    grid("bite-under", -5..=3, &bitten(Position::UnderCrowd)).noted(t!(
                        lang,
                        "ask-bite-under-note",
                        damage = rules.crush_damage
                    )),
                ],
            ],
            rulings: DEFENCE_RULINGS.to_vec(),
        }
    }

    fn uses(&self, spends: &[Spend]) -> Vec<(String, Option<Spend>)> {
        let label = |spend: Spend| {
            t!(
                self.lang,
                format!("use-{}", spend.key()),
                boost = self.rules.resolve_boost
            )
        };
        std::iter::once((t!(self.lang, "use-none"), None))
            .chain(spends.iter().map(|&spend| (label(spend), Some(spend))))
            .collect()
    }

    fn resolve(&self) -> Page {
        let Self { rules, lang } = *self;
        let targets =
            (7..=16).map(|target: i32| (format!("target_{target}"), target.to_string(), target));
        let on_check = Block::grid(
            "resolve-check",
            lang,
            self.uses(&[Spend::Boost, Spend::Reroll]),
            targets,
            |&spend, &difficulty| {
                let odds = Odds::of(|dice| match spend {
                    Some(Spend::Reroll) => {
                        rules.band(roll_with_reroll(dice) - difficulty) >= Band::Success
                    }
                    _ => {
                        dice.total_3d6(|total| {
                            rules
                                .attempt(total - difficulty, Bargain::Never, spend.is_some())
                                .effect
                                .is_some()
                        })
                        .1
                    }
                });
                Cell::hope(odds.chance(|&succeeds| succeeds), lang)
            },
        );
        let on_defence = |id, spends: &[Spend], feared: fn(Blow) -> bool| {
            Block::grid(
                id,
                lang,
                self.uses(spends),
                self.bonus_columns("lead", -6..=3),
                |&spend, &lead| {
                    let uses = ResolveUses::of(spend.as_slice());
                    let odds = Odds::of(|dice| {
                        feared(rules.roll_defence(dice, Position::Pinned, Some(lead), 0, uses))
                    });
                    Cell::fear(odds.chance(|&happens| happens), lang)
                },
            )
        };
        let frights = [("fright-fear", rules.fear), ("fright-nerve", rules.nerve)]
            .map(|(id, difficulty)| (t!(lang, id, difficulty), difficulty));
        let on_mind = Block::grid(
            "resolve-mind",
            lang,
            frights,
            self.bonus_columns("bonus", -3..=6),
            |&difficulty, &bonus| {
                Cell::fear(
                    Odds::of(|dice| dice.total_3d6(|total| passes(total + bonus - difficulty)).1)
                        .chance(|&passed| !passed),
                    lang,
                )
            },
        );
        let patients = [("3+", 3), ("2", 2), ("1", 1), ("≤0", 0)].map(|(label, mental)| {
            let difficulty = rules.difficulty_of_calming(mental);
            (t!(lang, "calm-row", mental = label, difficulty), difficulty)
        });
        let calm = Block::grid(
            "calm",
            lang,
            patients,
            self.bonus_columns("bonus", -3..=6),
            |&difficulty, &bonus| self.at_least(Band::Success, bonus, difficulty),
        );
        Page {
            title: t!(lang, "page-resolve"),
            rows: vec![
                vec![on_check],
                vec![on_defence(
                    "resolve-hurt",
                    &[Spend::Boost, Spend::Reroll],
                    |blow| blow.damage > 0,
                )],
                vec![on_defence(
                    "resolve-grabbed",
                    &[Spend::Boost, Spend::Hold],
                    |blow| blow.position <= Position::Grabbed,
                )],
                vec![on_mind],
                vec![self.health_tracks()],
                vec![calm],
            ],
            rulings: vec!["defence.tie_holds", "stress.fear", "injury.applies"],
        }
    }

    fn health_tracks(&self) -> Block {
        let Self { rules, lang } = *self;
        let levels = (-1..=6).rev().map(|level: i8| {
            (
                if level == 6 {
                    "6+".into()
                } else {
                    lang.plain(level.into())
                },
                level,
            )
        });
        let tracks = Stat::ALL.iter().map(|&stat| {
            (
                stat.key().to_owned(),
                t!(lang, format!("track-{}", stat.key())),
                stat,
            )
        });
        Block::grid("health", lang, levels, tracks, |&level, &stat| {
            let modifier = match stat {
                _ if level < 1 => 0,
                Stat::Physical => -i32::from(rules.injury_at(level)),
                Stat::Mental => -i32::from(rules.stress_at(level, i8::MAX)),
                Stat::Social => rules.modifier_of_standing(level),
            };
            let state = t!(
                lang,
                format!("track-{}-{}", stat.key(), level + 1),
                exertion = rules.exertion,
                nerve = rules.nerve
            );
            if modifier == 0 {
                state.into()
            } else {
                format!("{} {state}", lang.modifier(modifier)).into()
            }
        })
    }

    fn order_done(&self, bonus: i32, pressure: u8) -> Cell {
        let odds = Odds::of(|dice| {
            let risk = self.rules.roll_risk(dice, bonus, pressure);
            self.rules.is_order_done(dice, risk)
        });
        Cell::hope(odds.chance(|&is_done| is_done), self.lang)
    }

    fn order_risk(&self, least: Shortfall, bonus: i32, pressure: u8) -> Cell {
        Cell::fear(
            Odds::of(|dice| self.rules.roll_risk(dice, bonus, pressure))
                .chance(|&risk| risk >= least),
            self.lang,
        )
    }

    fn orders(&self) -> Page {
        let Self { rules, lang } = *self;
        let done = Block::grid(
            "order",
            lang,
            self.bonuses(-2..=7),
            pressures(),
            |&bonus, &pressure| self.order_done(bonus, pressure),
        );
        let risk = |id, least| {
            Block::grid(
                id,
                lang,
                self.bonuses(-2..=7),
                pressures(),
                |&bonus, &pressure| self.order_risk(least, bonus, pressure),
            )
        };
        let defences = || {
            (10..=20)
                .step_by(2)
                .map(|defence: i32| (defence.to_string(), defence))
        };
        let damage = |defence, pressure| {
            Odds::of(|dice| rules.damage_to_barrier(roll_onslaught(dice, pressure), defence))
        };
        let lasts = |integrity: usize| {
            let mut block = Block::grid(
                "barrier",
                lang,
                defences(),
                pressures(),
                |&defence, &pressure| {
                    let rounds = half_life(&damage(defence, pressure), integrity);
                    rounds.map_or(
                        Cell {
                            risk: Some(0.0),
                            ..format!(">{LONGEST_SIEGE}").into()
                        },
                        |rounds| {
                            Cell::shaded(
                                rounds.to_string(),
                                rounds as f64,
                                (2.0 / rounds as f64).min(1.0),
                            )
                        },
                    )
                },
            );
            block.id = format!("barrier-{integrity}");
            block.table.title = t!(lang, "ask-barrier-of", integrity);
            block.noted(t!(lang, "ask-barrier-note", bonus = rules.barricade_bonus))
        };
        let [serious, severe] = rules.npc_losses;
        Page {
            title: t!(lang, "page-orders"),
            rows: vec![
                vec![
                    done.noted(t!(lang, "ask-order-note")),
                    risk("order-disarray", Shortfall::Slight),
                ],
                vec![
                    risk("order-losses", Shortfall::Serious).noted(t!(
                        lang,
                        "ask-order-losses-note",
                        serious,
                        severe
                    )),
                    risk("order-rout", Shortfall::Severe),
                ],
                vec![lasts(3), lasts(6)],
            ],
            rulings: vec![
                "npc.partial",
                "npc.losses",
                "barrier.damage",
                "defence.tie_holds",
                "npc.barricade_bonus",
            ],
        }
    }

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
            .rposition(|&position| self.bite_chance(position, None, 1) > 0.0)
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
                defences("card-hurt", PERILOUS, &|_, modifier, pressure| {
                    self.hurt(modifier, pressure)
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
                        Cell::fear(self.bite_chance(position, modifier, pressure), lang)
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
        let (_, modifiers) = Situation {
            game: self,
            state: &state,
            round: 0,
        }
        .choose_defence(who)?;
        Some(modifiers.total())
    }
}

fn roll_with_reroll(dice: &mut impl Dice) -> i32 {
    let (_, (total, lowest)) = dice.three_d6(true, |roll| (roll.total(), roll.lowest()));
    total + dice.die(6, |face| gain_of_reroll(lowest, face)).1
}

const LONGEST_SIEGE: usize = 99;

/// The round by which a barrier has fallen in half of all sieges.
fn half_life(damage: &Odds<u8>, integrity: usize) -> Option<usize> {
    let of_damage: Vec<f64> = (0..integrity)
        .map(|amount| damage.chance(|&dealt| usize::from(dealt) == amount))
        .collect();
    // The chance that it stands, by the damage it has taken.
    let mut stands = vec![0.0; integrity];
    stands[0] = 1.0;
    (1..=LONGEST_SIEGE).find(|_| {
        stands = (0..integrity)
            .map(|total| {
                (0..=total)
                    .map(|before| stands[before] * of_damage[total - before])
                    .sum()
            })
            .collect();
        stands.iter().sum::<f64>() <= 0.5
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rerolling_the_lowest_die_has_the_known_counts() {
        let odds = Odds::of(roll_with_reroll);
        let ways: Vec<_> = (3..=18)
            .map(|total| odds.fraction(|&rolled| rolled == total))
            .collect();
        assert!(ways.iter().all(|fraction| fraction.of == 1296));
        let ways: Vec<_> = ways.iter().map(|fraction| fraction.ways).collect();
        assert_eq!(
            ways,
            [
                1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21
            ]
        );
    }

    #[test]
    fn a_barrier_hit_every_other_round_lasts_as_the_binomial_says() {
        // Three heads or more: 5 of 16 in four tosses, exactly half in five.
        assert_eq!(
            half_life(&Odds::of(|dice| dice.die(2, |face| face - 1).1), 3),
            Some(5)
        );
        assert_eq!(half_life(&Odds::of(|_| 0), 3), None);
    }
}
