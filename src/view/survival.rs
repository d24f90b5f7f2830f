//! What every game shows of who is lost, and when.

use super::chart::ranked;
use super::{Axis, Bar, Chart, Plot, Range, Section, Series, Table};
use crate::engine::{CharacterId, Id, Results, Survival, Unit};
use crate::stats::Estimate;
use crate::text::{Lang, listed, t};

impl Survival {
    /// The message for a scenario with a goal is the twin of the plain one.
    fn message(&self, plain: &str) -> String {
        format!("{plain}{}", if self.escape.is_some() { "-out" } else { "" })
    }

    /// `danger` is the chance that ratings go by.
    pub fn verdict(&self, danger: Range, lang: Lang) -> String {
        let (word, loss) = (danger.rating(lang), danger.chance(lang));
        match (self.names.as_slice(), self.further_loss) {
            ([name], _) => t!(
                lang,
                self.message("verdict-alone"),
                word,
                name,
                chance = danger.complement().chance(lang)
            ),
            (_, None) => t!(lang, self.message("verdict-party"), word, loss),
            (_, Some(_)) => t!(lang, self.message("verdict-party-further"), word, loss),
        }
    }

    /// How much of the danger is only the clock's. None if none is.
    pub fn lateness(&self, results: &Results, lang: Lang) -> Option<String> {
        let escape = self
            .escape
            .filter(|escape| results.of(escape.by_time).value > 0.0)?;
        let [loss, time] =
            [escape.by_loss, escape.by_time].map(|part| lang.percent(results.of(part)));
        Some(t!(lang, "verdict-split", loss, time))
    }

    /// None unless one character is clearly most at risk.
    fn weakest(&self, results: &Results, lang: Lang) -> Option<String> {
        let chance = |who: &CharacterId| results.of(self.comes_through(*who));
        let at_stake =
            CharacterId::first(self.names.len()).filter(|&who| !self.already_lost.contains(who));
        let weakest = at_stake
            .clone()
            .min_by(|a, b| chance(a).value.total_cmp(&chance(b).value));
        let stands_out = |weakest: &CharacterId| {
            at_stake.clone().count() > 1
                && at_stake
                    .clone()
                    .all(|who| who == *weakest || chance(&who).low > chance(weakest).high)
        };
        let who = weakest.filter(stands_out)?;
        Some(t!(
            lang,
            self.message("verdict-weakest"),
            name = self.names[who.index()],
            chance = lang.percent(chance(&who))
        ))
    }

    /// One row about the party as a whole, ending with the game's own columns.
    pub fn party_table(
        &self,
        results: &Results,
        more: impl IntoIterator<Item = (String, String)>,
        lang: Lang,
    ) -> Table {
        let common = [
            (String::new(), t!(lang, "party")),
            (
                t!(lang, "column-all-survive"),
                lang.percent(results.of(self.any_loss).complement()),
            ),
            (t!(lang, "column-wipe"), lang.percent(results.of(self.wipe))),
            (
                t!(lang, "column-survivors"),
                lang.mean(results.of(self.survivors)),
            ),
            (
                t!(lang, "column-rounds"),
                lang.mean(results.of(self.rounds)),
            ),
        ];
        let (head, row): (Vec<_>, Vec<_>) = common.into_iter().chain(more).unzip();
        Table::new(String::new(), head, [row])
    }

    /// Who is most at risk, when the first loss comes and whose it is, in a sentence each.
    pub fn reasons(&self, results: &Results, lang: Lang) -> Vec<String> {
        let when = results
            .median_round(self.risk())
            .map(|round| t!(lang, "why-first-loss", round));
        let firsts = self
            .names
            .iter()
            .enumerate()
            .map(|(who, name)| (name.clone(), results.of(self.first_lost.of(who))));
        let chance =
            |(name, chance): &(String, Estimate)| format!("{name} ({})", lang.percent(*chance));
        let who = listed(
            ranked(firsts)
                .iter()
                .take(3)
                .filter(|(_, chance)| chance.is_telling())
                .map(chance),
        );
        let who = Some(who).filter(|who| self.names.len() > 1 && !who.is_empty());
        self.weakest(results, lang)
            .into_iter()
            .chain(when)
            .chain(
                who.map(|shares| t!(lang, self.first_lost_id("why-first-lost", results), shares)),
            )
            .collect()
    }

    /// Those who run out of time are lost together, so the firsts may add up to less than the risk.
    fn first_lost_id(&self, id: &str, results: &Results) -> String {
        let first = |who| results.of(self.first_lost.of(who)).value;
        let firsts: f64 = (0..self.names.len()).map(first).sum();
        let is_short = results.of(self.risk().metric).value - firsts > 1e-9;
        format!("{id}{}", if is_short { "-in-play" } else { "" })
    }

    pub fn first_lost(&self, results: &Results, lang: Lang) -> Section {
        let bar = |(who, name): (usize, &String)| {
            Bar::new(
                name,
                results.of(self.first_lost.of(who)),
                Unit::Probability,
                lang,
            )
        };
        let bars = self.names.iter().enumerate().map(bar).collect();
        Section {
            title: t!(lang, self.first_lost_id("first-lost-title", results)),
            measure: t!(lang, "share-of-games"),
            unit: Unit::Probability,
            bars,
        }
    }

    /// `survival`, `survivors` and `first-loss`.
    pub fn charts(&self, results: &Results, time: &Axis, lang: Lang) -> [Chart; 3] {
        let each = self
            .names
            .iter()
            .enumerate()
            .map(|(who, name)| Series::new(name, results.curve(self.each.of(who))));
        let mut series: Vec<Series> = each.collect();
        if self.names.len() > 1 {
            let [any_loss, wipe] = [self.any_loss, self.wipe].map(|curve| results.curve(curve));
            series.extend(Series::bounds("all-alive", any_loss, wipe, lang));
        }
        let size = self.names.len();
        let bar = |count: usize| {
            Bar::new(
                &t!(lang, "count-of", count, size),
                results.of(self.exactly.of(count)),
                Unit::Probability,
                lang,
            )
        };
        let bars = (0..=size).rev().map(bar);
        let (share, unit) = (t!(lang, "share-of-games"), Unit::Probability);
        let first = vec![Series::new("", &results.rises(self.risk()))];
        let survival = Plot::steps(time.clone(), t!(lang, "survival-axis"), series);
        [
            ("survival", survival),
            ("survivors", Plot::bars(share.clone(), unit, bars)),
            ("first-loss", Plot::lines(time.clone(), share, unit, first)),
        ]
        .map(|(id, plot)| Chart::new(id, t!(lang, format!("{id}-title")), plot))
    }
}
