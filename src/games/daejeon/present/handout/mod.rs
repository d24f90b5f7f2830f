//! The players' tables.

mod cards;
mod orders;

pub use cards::cards;

use crate::dice::{Dice, Formula, Odds};
use crate::games::daejeon::meters::PERILOUS;
use crate::games::daejeon::rules::{Blow, ResolveUses, gain_of_reroll, passes};
use crate::games::daejeon::setup::rulebook::Rulebook;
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

/// The top row of the health tracks, where a page runs out.
const MOST_LEVELS_SHOWN: i8 = 10;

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

/// A span of targets that suits 3d6, moved to suit these dice.
fn about(span: RangeInclusive<i32>, dice: Formula) -> RangeInclusive<i32> {
    const MEAN_OF_3D6: f64 = 10.5;
    let shift = ((dice.mean() - MEAN_OF_3D6) as i32).max(-span.start());
    span.start() + shift..=span.end() + shift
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
        let targets =
            about(6..=18, rules.check_dice).map(|target: i32| (target.to_string(), target));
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
            most = rules.most_strains,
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
            rulings: vec!["strain.penalty", "strain.most", "strain.rounds"],
        }
    }

    fn holds(&self, modifier: Option<i32>, pressure: u8) -> Cell {
        let blows = Odds::of(|dice| {
            self.rules.roll_defence(
                dice,
                Position::Exposed,
                modifier,
                pressure,
                ResolveUses::NONE,
            )
        });
        Cell::hope(
            blows.chance(|blow| blow.shortfall == Shortfall::None),
            self.lang,
        )
    }

    fn hurt(&self, position: Position, modifier: Option<i32>, pressure: u8) -> Cell {
        Cell::fear(
            self.rules.chance_of_harm(position, modifier, pressure),
            self.lang,
        )
    }

    /// By defence; and a last row for those under the crowd, if no defence spares them.
    fn health_lost(&self) -> Block {
        let by_defence = self
            .bonuses(-5..=7)
            .map(|(label, modifier)| (label, (Position::Exposed, Some(modifier))));
        let under = Position::UnderCrowd;
        let crushed = (self.rules.crush(under) > 0)
            .then(|| (capitalised(&under.label(self.lang)), (under, None)));
        Block::grid(
            "hurt",
            self.lang,
            by_defence.chain(crushed),
            pressures(),
            |&(position, modifier), &pressure| self.hurt(position, modifier, pressure),
        )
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
        )
        .with_words([2]);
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
                Cell::fear(
                    self.rules.chance_of_bite(position, modifier, pressure),
                    lang,
                )
            }
        };
        let in_reach = PERILOUS[2..]
            .iter()
            .filter(|&&position| self.rules.chance_of_bite(position, None, 1) > 0.0);
        let bite_note = match listed(in_reach.map(|position| position.label(lang))) {
            positions if positions.is_empty() => t!(lang, "ask-bite-note-alone"),
            positions => t!(lang, "ask-bite-note", positions),
        };
        Page {
            title: t!(lang, "page-defence"),
            rows: vec![
                vec![ladder.noted(t!(lang, "ask-ladder-note"))],
                vec![
                    grid("hold", -5..=7, &|modifier, pressure| {
                        self.holds(modifier, pressure)
                    }),
                    self.health_lost(),
                ],
                vec![
                    grid("bite", -5..=3, &bitten(Position::Grabbed)).noted(bite_note),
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
        let targets = about(7..=16, rules.check_dice)
            .map(|target: i32| (format!("target_{target}"), target.to_string(), target));
        let on_check = Block::grid(
            "resolve-check",
            lang,
            self.uses(&[Spend::Boost, Spend::Reroll]),
            targets,
            |&spend, &difficulty| {
                let odds = Odds::of(|dice| match spend {
                    Some(Spend::Reroll) => {
                        rules.band(roll_with_reroll(dice, &rules.check_dice) - difficulty)
                            >= Band::Success
                    }
                    _ => {
                        dice.total(&rules.check_dice, |total| {
                            let boost = spend.map_or(0, |_| rules.resolve_boost);
                            rules.band(total + boost - difficulty) >= Band::Success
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
        let frights =
            [("fright-fear", rules.fear), ("fright-nerve", rules.nerve)].map(|(id, difficulty)| {
                (
                    t!(lang, id, difficulty, level = rules.stress_levels.brink),
                    difficulty,
                )
            });
        let on_mind = Block::grid(
            "resolve-mind",
            lang,
            frights,
            self.bonus_columns("bonus", -3..=6),
            |&difficulty, &bonus| {
                Cell::fear(
                    Odds::of(|dice| {
                        dice.total(&rules.check_dice, |total| {
                            passes(total + bonus - difficulty)
                        })
                        .1
                    })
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
            rulings: vec![
                "defence.tie_holds",
                "stress.fear",
                "injury.applies",
                "stress.applies",
            ],
        }
    }

    fn health_tracks(&self) -> Block {
        let Self { rules, lang } = *self;
        let top = (rules.stress_levels.shaken + 1).clamp(6, MOST_LEVELS_SHOWN);
        let levels = (-1..=top).rev().map(|level: i8| {
            (
                if level == top && top > rules.stress_levels.shaken {
                    format!("{top}+")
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
            let mut state = t!(
                lang,
                format!("track-{}-{}", stat.key(), level.min(6) + 1),
                exertion = rules.exertion
            );
            if stat == Stat::Mental && level > 0 {
                let levels = rules.stress_levels;
                let stages = [
                    ("cornered", levels.cornered),
                    ("brink", levels.brink),
                    ("worn-out", levels.worn_out),
                ];
                if let Some((stage, _)) = stages.into_iter().find(|&(_, begins)| level <= begins) {
                    state += &format!(
                        "; {}",
                        t!(lang, format!("track-{stage}"), nerve = rules.nerve)
                    );
                }
            }
            if modifier == 0 {
                state.into()
            } else {
                format!("{} {state}", lang.modifier(modifier)).into()
            }
        })
        .with_words(1..=Stat::ALL.len())
    }
}

fn roll_with_reroll(dice: &mut impl Dice, formula: &Formula) -> i32 {
    let (_, (total, lowest)) = dice.throw(formula, true, |roll| (roll.total(), roll.lowest()));
    total
        + dice
            .die(formula.sides(), |face| gain_of_reroll(lowest, face))
            .1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rerolling_the_lowest_die_has_the_known_counts() {
        let odds = Odds::of(|dice| roll_with_reroll(dice, &Formula::parse("3d6").unwrap()));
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
}
