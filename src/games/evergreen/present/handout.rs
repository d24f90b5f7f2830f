//! The players' tables.

use crate::dice::Odds;
use crate::engine::{CharacterId, Id};
use crate::games::evergreen::Evergreen;
use crate::games::evergreen::rules::Purchase;
use crate::games::evergreen::setup::rulebook::Rulebook;
use crate::games::evergreen::terms::*;
use crate::text::{Lang, Word, capitalised, listed, t};
use crate::view::{Block, Cell, Column, Page};

struct Author<'a> {
    rules: &'a Rulebook,
    lang: Lang,
}

/// Advantages, a step, a hindrance.
type Terms = (u8, bool, bool);

pub fn pages(rules: &Rulebook, lang: Lang) -> Vec<Page> {
    let author = Author { rules, lang };
    vec![author.rolls(), author.powers()]
}

fn dice() -> impl Iterator<Item = (String, Die)> {
    Die::ALL.iter().map(|&die| (die.key().to_owned(), die))
}

impl Author<'_> {
    fn chance(&self, purchase: Purchase, outcome: Outcome) -> Cell {
        let chance = self
            .rules
            .odds(purchase.pool)
            .chance(|&rolled| rolled == outcome);
        match outcome {
            Outcome::Full => Cell::hope(chance, self.lang),
            Outcome::Partial => Cell {
                risk: Some(0.0),
                ..Cell::hope(chance, self.lang)
            },
            Outcome::Failure => Cell::fear(chance, self.lang),
        }
    }

    fn terms(&self) -> impl Iterator<Item = Column<Terms>> {
        let all = [
            (0, false, true),
            (0, true, true),
            (0, false, false),
            (1, false, false),
            (2, false, false),
            (0, true, false),
            (1, true, false),
            (2, true, false),
        ];
        all.into_iter()
            .filter(|terms| terms.0 <= self.rules.most_advantages(terms.2))
            .map(|terms @ (advantages, has_step, is_hindered)| {
                let (lang, purchase) = (
                    self.lang,
                    self.rules
                        .purchase(Die::D8, advantages, has_step, is_hindered),
                );
                let key = format!(
                    "advantages_{advantages}{}{}",
                    if has_step { "_step" } else { "" },
                    if is_hindered { "_hindered" } else { "" }
                );
                let words = listed(
                    is_hindered
                        .then(|| t!(lang, "hindered"))
                        .into_iter()
                        .chain(self.shorthand(purchase)),
                );
                let words = if words.is_empty() {
                    t!(lang, "plain-roll")
                } else {
                    capitalised(&words)
                };
                (
                    key,
                    if purchase.cost > 0 {
                        format!("{words} ({})", purchase.cost)
                    } else {
                        words
                    },
                    terms,
                )
            })
    }

    fn shorthand(&self, purchase: Purchase) -> Vec<String> {
        let traits =
            (purchase.advantages > 0).then(|| t!(self.lang, "traits", count = purchase.advantages));
        traits
            .into_iter()
            .chain(purchase.has_step.then(|| t!(self.lang, "a-step")))
            .collect()
    }

    /// Rows are a die and the traits that can help it.
    fn by_terms(
        &self,
        id: &str,
        rows: impl Iterator<Item = (String, (Die, u8))>,
        outcome: Outcome,
    ) -> Block {
        Block::grid(
            id,
            self.lang,
            rows,
            self.terms(),
            |&(die, traits), &(advantages, has_step, is_hindered)| {
                if advantages > traits {
                    "—".to_owned().into()
                } else {
                    self.chance(
                        self.rules.purchase(die, advantages, has_step, is_hindered),
                        outcome,
                    )
                }
            },
        )
    }

    fn best_buys(
        &self,
        id: &str,
        rows: impl Iterator<Item = (String, (Die, u8))>,
        is_hindered: bool,
    ) -> Block {
        let Self { rules, lang } = *self;
        let budgets =
            (1..=5).map(|points: usize| (format!("points_{points}"), points.to_string(), points));
        Block::grid(id, lang, rows, budgets, |&(die, traits), &points| {
            let purchases = rules.purchases_by_points(Spending::Best, die, traits, is_hindered);
            let best = purchases[points.min(purchases.len() - 1)];
            let words = Some(listed(self.shorthand(best))).filter(|words| !words.is_empty());
            words.unwrap_or_else(|| t!(lang, "buy-nothing")).into()
        })
    }

    fn rolls(&self) -> Page {
        let lang = self.lang;
        let rows = || dice().map(|(label, die)| (label, (die, u8::MAX)));
        Page {
            title: t!(lang, "page-rolls"),
            rows: vec![
                vec![
                    self.by_terms("fail", rows(), Outcome::Failure)
                        .noted(t!(lang, "ask-fail-note")),
                ],
                vec![self.by_terms("full", rows(), Outcome::Full)],
                vec![
                    self.best_buys("buy", rows(), false)
                        .noted(t!(lang, "ask-buy-note")),
                ],
                vec![self.best_buys("buy-hindered", rows(), true)],
            ],
            rulings: vec!["reading-hindrance", "reading-step"],
        }
    }

    fn by_outcome<Row>(
        &self,
        id: &str,
        headings: &str,
        rows: impl Iterator<Item = (String, Row)>,
        purchase: impl Fn(&Row) -> Purchase,
    ) -> Block {
        let columns = Outcome::ALL.iter().map(|&outcome| {
            (
                outcome.key().to_owned(),
                t!(self.lang, format!("{headings}-{}", outcome.key())),
                outcome,
            )
        });
        Block::grid(id, self.lang, rows, columns, |row, &outcome| {
            self.chance(purchase(row), outcome)
        })
    }

    fn bonds(&self, id: &str, rows: impl Iterator<Item = (String, Die)>) -> Block {
        self.by_outcome(id, "bond", rows, |&die| {
            self.rules.purchase(die, 0, false, false)
        })
    }

    fn powers(&self) -> Page {
        let Self { rules, lang } = *self;
        let [low, middle, high] = rules.concentrate_points;
        let spans = [
            (format!("0–{low}"), low),
            (format!("{}–{middle}", low + 1), middle),
            (format!("{}–{high}", middle + 1), high),
            (format!("{}+", high + 1), high + 1),
        ];
        let concentrate = |id, is_hindered| {
            let rows = spans.iter().map(|(span, points)| {
                (
                    format!("{span} ({})", rules.concentration_die(*points).key()),
                    rules.concentration_die(*points),
                )
            });
            self.by_outcome(id, "concentrate", rows, |&die| {
                rules.purchase(die, 0, false, is_hindered)
            })
        };
        let limits = [
            ("limit-critical", 1),
            ("limit-serious", rules.merge),
            ("limit-minor", rules.merge * rules.merge),
        ]
        .map(|(id, each)| (t!(lang, id), each));
        let by_die = dice().map(|(label, die)| (label.clone(), label, die));
        let limit = Block::grid("limit", lang, limits, by_die, |&each, &die| {
            (rules.criticals_that_take_out(die) * each)
                .to_string()
                .into()
        });
        let degrees = [Degree::Serious, Degree::Critical]
            .map(|degree| (capitalised(&degree.label(lang)), degree));
        let days = [1, 2, 3, 4, 5, 6, 8, 10, 12]
            .map(|days: u8| (format!("days_{days}"), days.to_string(), days));
        let healing = Block::grid("healing", lang, degrees, days, |&degree, &days| {
            Cell::hope(
                Odds::of(|dice| rules.roll_healing(dice, degree)).chance(|&needed| needed <= days),
                lang,
            )
        });
        Page {
            title: t!(lang, "page-powers"),
            rows: vec![
                vec![
                    concentrate("concentrate", false).noted(t!(
                        lang,
                        "ask-concentrate-note",
                        wild = rules.wild_at
                    )),
                    concentrate("concentrate-hindered", true),
                ],
                vec![limit.noted(t!(lang, "ask-limit-note", merge = rules.merge))],
                vec![healing.noted(t!(lang, "ask-healing-note"))],
                vec![self.bonds("bond", dice())],
            ],
            rulings: vec![
                "condition.out_at",
                "power.wild",
                "power.harm",
                "reading-capacity",
            ],
        }
    }
}

pub fn card(game: &Evergreen, who: CharacterId, lang: Lang) -> Page {
    let (author, given) = (
        Author {
            rules: &game.rules,
            lang,
        },
        &game.file.party[who.index()],
    );
    let stat = |&stat: &Stat| {
        (
            format!(
                "{} {}",
                capitalised(&stat.label(lang)),
                given.die(stat).key()
            ),
            (given.die(stat), given.traits_for(stat)),
        )
    };
    let stats = || Stat::ALL.iter().map(stat);
    let [wounds, emotions, _] = game.sheets[who.index()].out_at;
    let mut rows = vec![
        vec![
            author
                .by_terms("card-fail", stats(), Outcome::Failure)
                .noted(t!(lang, "ask-fail-note")),
        ],
        vec![
            author
                .by_terms("card-full", stats(), Outcome::Full)
                .noted(t!(lang, "card-limits", wounds, emotions)),
        ],
        vec![author.best_buys("card-buy", stats(), false)],
        vec![author.best_buys("card-buy-hindered", stats(), true)],
    ];
    let mut friends = given
        .bonds
        .iter()
        .filter(|bond| !bond.hostile)
        .take(10)
        .map(|bond| (format!("{} {}", bond.name, bond.die.key()), bond.die))
        .peekable();
    if friends.peek().is_some() {
        rows.push(vec![author.bonds("card-bond", friends)]);
    }
    Page {
        title: given.name.clone(),
        rows,
        rulings: vec!["condition.out_at", "reading-hindrance", "reading-step"],
    }
}
