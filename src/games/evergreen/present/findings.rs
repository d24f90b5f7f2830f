//! What a run means for a party of this game: the verdict, the tables, the reasons and the charts.

use crate::engine::{Curves, Gauges, Id, MetricId, Results, Unit};
use crate::games::evergreen::Evergreen;
use crate::games::evergreen::setup::Scene;
use crate::games::evergreen::terms::*;
use crate::stats::Estimate;
use crate::text::{Lang, Word, capitalised, listed, t};
use crate::view::*;

struct Reading<'a> {
    game: &'a Evergreen,
    results: &'a Results,
    lang: Lang,
}

type Counts = Vec<(String, Estimate)>;

/// What `check` says it understood.
pub fn summary(game: &Evergreen, lang: Lang) -> Vec<String> {
    let characters = game.everyone.zip(&game.file.party).map(|(who, character)| {
        let dice = Stat::ALL.iter().map(|&stat| {
            let is_hindered = stat
                .track()
                .is_some_and(|track| game.start[who].on(track)[Degree::Critical] > 0);
            let traits = t!(lang, "traits", count = character.traits_for(stat));
            let terms =
                listed(std::iter::once(traits).chain(is_hindered.then(|| t!(lang, "hindered"))));
            format!(
                "{} {} ({terms})",
                stat.label(lang),
                character.die(stat).key()
            )
        });
        t!(
            lang,
            if game.skilled.contains(who) {
                "summary-skilled-teenager"
            } else {
                "summary-teenager"
            },
            name = character.name,
            dice = listed(dice),
            spend = character.spend.spelt(lang),
            fight = character.fight.spelt(lang)
        )
    });
    let scenes = game
        .file
        .scenes
        .iter()
        .zip(&game.scenes)
        .map(|(given, scene)| {
            let who = listed(scene.who.map(|who| game.name(who)));
            let sentence = t!(
                lang,
                "summary-scene",
                name = given.name,
                kind = scene.kind.label(lang),
                rounds = t!(lang, "rounds", count = given.repeat),
                who
            );
            let branches = [
                ("summary-if-won", &given.if_won),
                ("summary-unless-won", &given.unless_won),
            ]
            .into_iter();
            branches
                .filter_map(|(message, scene)| Some(t!(lang, message, scene = scene.as_ref()?)))
                .fold(sentence, |sentence, branch| format!("{sentence} {branch}"))
        });
    characters.chain(scenes).collect()
}

pub fn findings(game: &Evergreen, results: &Results, lang: Lang) -> Findings {
    let (reading, meters) = (
        Reading {
            game,
            results,
            lang,
        },
        &game.meters,
    );
    let [curves, counts, first_loss] = meters.survival.charts(results, &reading.time(), lang);
    let by_topic = |counts: [(&str, Counts); 3], measure: &str| {
        counts.map(|(topic, counts)| {
            Section::of_counts(
                t!(lang, format!("by-{topic}")),
                t!(lang, measure),
                counts,
                lang,
            )
        })
    };
    let losses: Vec<Section> = std::iter::once(meters.survival.first_lost(results, lang))
        .chain(by_topic(reading.losses(), "losses-a-game"))
        .collect();
    let rolls = Vec::from(by_topic(reading.rolls(), "times-a-game"));
    let mut reasons = meters.survival.reasons(results, lang);
    let [by_scene, by_cause, by_track] = reading.losses();
    let why = |(topic, counts)| why(topic, counts, lang);
    reasons.extend(
        [by_track]
            .into_iter()
            .chain(reading.rolls())
            .filter_map(why),
    );
    Findings {
        causes: [by_cause, by_scene].into_iter().filter_map(why).collect(),
        tables: vec![
            reading.characters(),
            meters.survival.party_table(results, [], lang),
            reading.scenes(),
        ],
        reasons,
        details: losses.iter().chain(&rolls).map(Section::table).collect(),

        charts: vec![
            curves,
            counts,
            reading.over_time("conditions", Track::ALL, meters.burden),
            reading.over_time("counters", Counter::ALL, meters.points),
            reading.wins(),
        ],
        cause_charts: vec![
            first_loss,
            Chart::new("causes", t!(lang, "causes-title"), Plot::Bars(losses)),
            Chart::new("rolls", t!(lang, "rolls-title"), Plot::Bars(rolls)),
        ],
    }
    .without_blanks()
}

impl Reading<'_> {
    fn scene_name(&self, scene: &Scene) -> &String {
        &self.game.file.scenes[scene.index].name
    }

    fn time(&self) -> Axis {
        let ends = self
            .game
            .schedule
            .iter()
            .zip(1u16..)
            .filter(|(slot, _)| slot.is_last);
        let spans = ends.map(|(slot, round)| {
            (
                f64::from(round - slot.repeat),
                f64::from(round),
                self.game.file.scenes[slot.scene].name.clone(),
            )
        });
        Axis {
            spans: spans.collect(),
            ..Axis::rounds(self.game.schedule.len() as u16, self.lang)
        }
    }

    fn characters(&self) -> Table {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let meters = &game.meters;
        let [wound, emotion, addiction] = meters.critical.map(Gauges::from);
        let always = [
            ("column-stands", meters.survival.each.into()),
            ("column-critical-wound", wound),
            ("column-critical-emotion", emotion),
        ];
        let if_seen = [
            ("column-critical-addiction", addiction),
            ("column-affects", meters.affects),
            ("column-powers", meters.powers),
            ("column-strength", meters.strength),
            ("column-backfires", meters.backfires),
            ("column-wild", meters.wild),
            ("column-bonds-broken", meters.bonds_broken),
        ];
        let seen = if_seen.into_iter().filter(|(_, gauges)| {
            { game.everyone }.any(|who| results.of(gauges.of(who.index())).value > 0.0)
        });
        let columns = always
            .into_iter()
            .chain(seen)
            .map(|(id, gauges)| (t!(lang, id), gauges));
        Table::grid(
            String::new(),
            t!(lang, "column-character"),
            game.everyone.map(|who| (game.name(who).clone(), who)),
            columns,
            |who, gauges| {
                let metric = gauges.of(who.index());
                match game.metrics[metric].family.unit {
                    Unit::Probability => lang.percent(results.of(metric)).into(),
                    Unit::Mean => results.show_count(metric, lang).into(),
                }
            },
        )
        .noted(t!(lang, "conditions-overlap"))
    }

    /// The scenes in which something is won or someone is lost.
    fn scenes(&self) -> Table {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let chance = |metric: Option<MetricId>| {
            metric.map_or("—".into(), |metric| lang.percent(results.of(metric)))
        };
        let is_talked_down = game
            .scenes
            .iter()
            .filter_map(|scene| scene.defused)
            .any(|defused| results.of(defused).value > 0.0);
        let row = |scene: &Scene| {
            let won = chance(scene.won);
            [
                self.scene_name(scene).clone(),
                scene.kind.label(lang),
                won,
                results.show_count(scene.losses, lang),
            ]
            .into_iter()
            .chain(is_talked_down.then(|| chance(scene.defused)))
        };
        let notable = game
            .scenes
            .iter()
            .filter(|scene| scene.won.is_some() || results.of(scene.losses).value > 0.0);
        Table::new(
            String::new(),
            ["scene", "column-move", "column-won", "column-taken-out"]
                .into_iter()
                .chain(is_talked_down.then_some("column-defused"))
                .map(|id| t!(lang, id)),
            notable.map(row),
        )
        .with_words([1])
    }

    fn by_word<W: Word>(&self, gauges: Gauges) -> Counts {
        W::ALL
            .iter()
            .map(|word| {
                (
                    word.label(self.lang),
                    self.results.of(gauges.of(word.index())),
                )
            })
            .collect()
    }

    fn losses(&self) -> [(&'static str, Counts); 3] {
        let meters = &self.game.meters;
        let by_scene = self.game.scenes.iter().map(|scene| {
            (
                self.scene_name(scene).clone(),
                self.results.of(scene.losses),
            )
        });
        [
            ("scene", by_scene.collect()),
            ("cause", self.by_word::<Cause>(meters.loss_by_cause)),
            ("track", self.by_word::<Track>(meters.loss_by_track)),
        ]
    }

    fn rolls(&self) -> [(&'static str, Counts); 3] {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let taken = |&track: &Track| {
            Degree::REAL.map(|degree| {
                (
                    format!("{}: {}", track.label(lang), degree.label(lang)),
                    results.of(game.meters.taken(track, degree)),
                )
            })
        };
        let bought = [
            ("bought-advantages", game.meters.advantages),
            ("bought-steps", game.meters.steps),
        ]
        .map(|(id, metric)| (t!(lang, id), results.of(metric)));
        [
            ("condition", Track::ALL.iter().flat_map(taken).collect()),
            ("roll", self.by_word::<Outcome>(game.meters.rolls)),
            ("purchase", bought.into()),
        ]
    }

    /// A panel for each track or counter that is ever above 0.
    fn over_time<W: Word>(&self, id: &'static str, words: &[W], curves: [Curves; 3]) -> Chart {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let panel = |word: &W| Panel {
            title: capitalised(&word.label(lang)),
            series: game
                .everyone
                .map(|who| {
                    Series::new(
                        game.name(who),
                        results.curve(curves[word.index()].of(who.index())),
                    )
                })
                .collect(),
        };
        let panels = words.iter().map(panel).filter(|panel| {
            panel
                .series
                .iter()
                .flat_map(|series| &series.points)
                .any(|point| point.value > 0.0)
        });
        let lines = Lines {
            x: self.time(),
            y_label: t!(lang, format!("{id}-axis")),
            unit: Unit::Mean,
            steps: false,
            panels: panels.collect(),
        };
        let (merge, wild) = (game.rules.merge, game.rules.wild_at);
        let title = t!(
            lang,
            format!("{id}-title"),
            merge,
            critical = merge * merge,
            wild
        );
        // Minds over time are `stress.png` in every game.
        Chart::new(
            if id == "counters" { "stress" } else { id },
            title,
            Plot::Lines(lines),
        )
    }

    fn wins(&self) -> Chart {
        let lang = self.lang;
        let bar = |scene: &Scene| {
            Some(Bar::new(
                self.scene_name(scene),
                self.results.of(scene.won?),
                Unit::Probability,
                lang,
            ))
        };
        let bars = self.game.scenes.iter().filter_map(bar);
        let plot = Plot::bars(t!(lang, "share-of-games"), Unit::Probability, bars);
        Chart::new("scenes", t!(lang, "scenes-title"), plot)
    }
}
