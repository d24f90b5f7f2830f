//! What a reader must know before trusting a result, gathered from every variant that was played.

use crate::engine::{OwnLine, Results, Warning};
use crate::model::{Loaded, Model};
use crate::text::{Lang, Remark, listed, t};
use parking_lot::Mutex;
use std::collections::{BTreeMap, HashSet};

#[derive(PartialEq)]
pub struct Caveat {
    pub scope: Scope,
    pub remark: Remark,
}

/// Which of the scenarios played a caveat is true of.
#[derive(Clone, PartialEq)]
pub enum Scope {
    All,
    Only(String),
    Several {
        count: usize,
        of: usize,
        worst: String,
    },
}

impl Remark {
    pub(crate) fn everywhere(self) -> Caveat {
        let scope = Scope::All;
        Caveat {
            scope,
            remark: self,
        }
    }

    pub(super) fn only_in(self, variant: String) -> Caveat {
        let scope = Scope::Only(variant);
        Caveat {
            scope,
            remark: self,
        }
    }
}

/// The caveats of one scenario's results.
pub fn of_results(scenario: &Loaded, results: &Results) -> Vec<Caveat> {
    let gathering = Gathering::new(scenario);
    gathering.add(0, "", scenario, results);
    gathering.finish()
}

/// What two sides share is said once; the rest names its side.
pub fn of_sides([a, b]: [Vec<Caveat>; 2]) -> Vec<Caveat> {
    let only = |side: &str, caveat: Caveat| caveat.remark.only_in(side.into());
    let (mut of_b, mut all) = (b, Vec::new());
    for caveat in a {
        match of_b.iter().position(|other| other.remark == caveat.remark) {
            Some(index) => all.push(of_b.remove(index)),
            None => all.push(only("A", caveat)),
        }
    }
    all.extend(of_b.into_iter().map(|caveat| only("B", caveat)));
    all
}

/// What several named scenarios share is said once.
pub fn of_named(each: Vec<(String, Vec<Caveat>)>) -> Vec<Caveat> {
    let (of, mut all) = (each.len(), Vec::<(Remark, String, usize)>::new());
    for (name, caveats) in each {
        for Caveat { remark, .. } in caveats {
            match all.iter_mut().find(|(known, ..)| *known == remark) {
                Some((.., count)) => *count += 1,
                None => all.push((remark, name.clone(), 1)),
            }
        }
    }
    let caveat = |(remark, worst, count)| Caveat {
        remark,
        scope: if count == 1 {
            Scope::Only(worst)
        } else {
            Scope::Several { count, of, worst }
        },
    };
    all.into_iter().map(caveat).collect()
}

/// Takes variants in any order, from any thread, and gives the same caveats.
pub struct Gathering<'a> {
    base: &'a Loaded,
    /// The places of the warnings that the file has as it is written. They are told elsewhere.
    told: HashSet<String>,
    found: Mutex<Found>,
}

/// The number of a variant, and a place in its list.
type Rank = (usize, usize);

#[derive(Default)]
struct Found {
    variants: usize,
    warnings: BTreeMap<String, Recurring>,
    lines: BTreeMap<(String, String), (Rank, OwnLine)>,
}

struct Recurring {
    first: Rank,
    count: usize,
    is_always_the_same: bool,
    worst: Warning,
    /// The number and the name of the variant that it is of.
    worst_in: (usize, String),
}

impl<'a> Gathering<'a> {
    pub fn new(base: &'a Loaded) -> Self {
        Self {
            base,
            told: base.warnings.sentences().map(|(place, _)| place).collect(),
            found: Mutex::default(),
        }
    }

    pub fn add(&self, number: usize, name: &str, variant: &Loaded, results: &Results) {
        let of_file = variant
            .warnings
            .sentences()
            .filter(|(place, _)| !self.told.contains(place));
        let mut warnings: Vec<Warning> = of_file
            .map(|(place, text)| Warning {
                subject: place,
                text,
            })
            .collect();
        warnings.extend(variant.model.warnings(results, self.base.lang()));
        self.add_lines(number, variant.model.as_ref(), results);

        let mut found = self.found.lock();
        found.variants += 1;
        for (place, warning) in warnings.into_iter().enumerate() {
            let known = found
                .warnings
                .entry(warning.subject.clone())
                .or_insert_with(|| Recurring {
                    first: (number, place),
                    count: 0,
                    is_always_the_same: true,
                    worst: warning.clone(),
                    worst_in: (number, name.to_owned()),
                });
            known.count += 1;
            known.first = known.first.min((number, place));
            known.is_always_the_same &= known.worst.text == warning.text;
            if number < known.worst_in.0 {
                (known.worst, known.worst_in) = (warning, (number, name.to_owned()));
            }
        }
    }

    /// A line is unused only if no variant has used it.
    pub fn add_lines(&self, number: usize, model: &dyn Model, results: &Results) {
        let mut lines = model.own_lines(results);
        lines
            .iter_mut()
            .for_each(|line| line.text = self.base.spell_line(&line.text));
        let mut found = self.found.lock();
        for (place, line) in lines.into_iter().enumerate() {
            let (key, rank) = ((line.tactic.clone(), line.text.clone()), (number, place));
            let (first, known) = found
                .lines
                .entry(key)
                .or_insert_with(|| (rank, line.clone()));
            known.is_used |= line.is_used;
            if rank < *first {
                (*first, known.fix) = (rank, line.fix);
            }
        }
    }

    /// For where only a part of the scenario was played, so that a line may be unused by no mistake.
    pub fn finish_with_fix(mut self, fix: &'static str) -> Vec<Caveat> {
        let found = self.found.get_mut();
        found
            .lines
            .values_mut()
            .for_each(|(_, line)| line.fix = fix);
        self.finish()
    }

    pub fn finish(self) -> Vec<Caveat> {
        let found = self.found.into_inner();
        let mut warnings: Vec<Recurring> = found.warnings.into_values().collect();
        warnings.sort_by_key(|recurring| recurring.first);
        let caveat = |Recurring {
                          count,
                          is_always_the_same,
                          worst,
                          worst_in: (_, name),
                          ..
                      }| Caveat {
            scope: match count {
                _ if count >= found.variants && is_always_the_same => Scope::All,
                1 => Scope::Only(name),
                _ => Scope::Several {
                    count,
                    of: found.variants,
                    worst: name,
                },
            },
            remark: worst.text,
        };
        warnings
            .into_iter()
            .map(caveat)
            .chain(unused(
                found.lines.into_values().collect(),
                self.base.lang(),
            ))
            .collect()
    }
}

/// One caveat for the lines of a tactic that have the same fix.
fn unused(mut lines: Vec<(Rank, OwnLine)>, lang: Lang) -> Vec<Caveat> {
    lines.sort_by_key(|(rank, _)| *rank);
    let mut alike = BTreeMap::<_, Vec<String>>::new();
    for (_, line) in lines.into_iter().filter(|(_, line)| !line.is_used) {
        alike
            .entry((line.tactic, line.fix))
            .or_default()
            .push(format!("`{}`", line.text));
    }
    let caveat = |((tactic, fix), lines): ((String, &str), Vec<String>)| {
        let fact = t!(lang, "warn-unused", tactic, lines = listed(lines));
        Remark::new(fact, t!(lang, fix)).everywhere()
    };
    alike.into_iter().map(caveat).collect()
}
