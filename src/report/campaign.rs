//! The document and the sheets of `campaign`.

use crate::analysis::campaign::{Arrival, CampaignResult};
use crate::campaign::{ChapterFigures, Chronicle, Whereabouts};
use crate::engine::Unit;
use crate::model::Loaded;
use crate::stats::Estimate;
use crate::text::{Lang, listed, t};
use crate::view::{
    Axis, Chart, Content, Document, Plot, Range, Section, Series, Spreadsheet, Table,
};
use serde_json::Value;

const MOST_PLACES: usize = 8;

struct Reading<'a> {
    campaign: &'a CampaignResult,
    lang: Lang,
}

pub fn title(chapters: &[Loaded]) -> String {
    match chapters {
        [first, .., last] => format!("{} → {}", first.title(), last.title()),
        _ => chapters[0].title(),
    }
}

/// How the whole campaign comes out.
pub fn verdict(chronicle: &Chronicle, lang: Lang) -> String {
    let end = chronicle.chapters.len();
    t!(
        lang,
        by_risk(chronicle, "campaign-verdict", "campaign-verdict-further"),
        mean = lang.mean(chronicle.survivors[end]),
        size = chronicle.names.len(),
        loss = lang.percent(chronicle.risk()[end]),
        wipe = lang.percent(chronicle.wipe[end])
    )
}

/// The second message is for a party that has lost someone already.
fn by_risk(chronicle: &Chronicle, anyone: &'static str, anyone_else: &'static str) -> &'static str {
    match chronicle.further_loss {
        None => anyone,
        Some(_) => anyone_else,
    }
}

pub fn document(campaign: &CampaignResult, chapters: &[Loaded], lang: Lang) -> Document {
    let reading = Reading { campaign, lang };
    let places = reading.deadliest_places();
    let is_skilled = campaign.skilled.is_some()
        || chapters
            .iter()
            .any(|chapter| chapter.model.lesson().is_some());
    let [newcomers, groups] = reading.comings();
    let details = [places.table(), reading.arrivals()];
    let deadliest = Chart::new(
        "campaign-losses",
        t!(lang, "campaign-places"),
        Plot::Bars(vec![Section {
            title: String::new(),
            ..places.clone()
        }]),
    );
    Document::new(
        title(chapters),
        campaign.trials.provenance(campaign.provenance.seed, lang),
        false,
        lang,
    )
    .lead(Content::Verdict, reading.verdict(&places))
    .lead(Content::Chart, [reading.curves()])
    .lead(
        Content::Table,
        [reading.chapters().with_words([1]), reading.survival()],
    )
    .lead(Content::Sentence, newcomers)
    .detail(Content::Sentence, groups)
    .detail(
        Content::Table,
        details.into_iter().filter(|table| !table.rows.is_empty()),
    )
    .detail(
        Content::Chart,
        (!places.bars.is_empty()).then_some(deadliest),
    )
    .detail(Content::Note, [t!(lang, "campaign-premise")])
    .lead(
        Content::Note,
        is_skilled.then(|| t!(lang, "campaign-skill")),
    )
}

impl Reading<'_> {
    /// `2. The night train`
    fn chapter_name(&self, index: usize) -> String {
        format!("{}. {}", index + 1, self.campaign.chapters[index].scenario)
    }

    fn verdict(&self, places: &Section) -> Vec<String> {
        let (chronicle, lang, end) = (
            &self.campaign.chronicle,
            self.lang,
            self.campaign.chapters.len(),
        );
        let whole = verdict(chronicle, lang);
        let deadliest = match places.bars.as_slice() {
            [first, second, ..] if first.estimate.low <= second.estimate.high => Some(t!(
                lang,
                "campaign-deadliest-two",
                first = first.label,
                second = second.label
            )),
            [first, ..] => Some(t!(
                lang,
                "campaign-deadliest",
                place = first.label,
                mean = first.text
            )),
            [] => None,
        };
        let skilled = self.campaign.skilled.as_ref().map(|skilled| {
            let chronicle = &skilled.chronicle;
            t!(
                lang,
                "campaign-verdict-skilled",
                mean = lang.mean(chronicle.survivors[end]),
                loss = lang.percent(chronicle.risk()[end]),
                wipe = lang.percent(chronicle.wipe[end])
            )
        });
        std::iter::once(whole)
            .chain(skilled)
            .chain(deadliest)
            .collect()
    }

    /// Who joins in each chapter, and what is left of each group by then.
    fn comings(&self) -> [Vec<String>; 2] {
        let lang = self.lang;
        let numbered = || self.campaign.chapters.iter().zip(1usize..);
        let afresh = numbered().filter(|(chapter, _)| !chapter.newcomers.is_empty());
        let afresh = afresh.map(|(chapter, number)| {
            t!(
                lang,
                "campaign-afresh",
                number,
                names = listed(&chapter.newcomers)
            )
        });
        let groups = numbered().flat_map(|(chapter, number)| {
            chapter.groups.iter().map(move |(name, &people)| {
                t!(
                    lang,
                    "campaign-group",
                    number,
                    name,
                    mean = lang.rough_mean(people)
                )
            })
        });
        [afresh.collect(), groups.collect()]
    }

    fn chapters(&self) -> Table {
        let (chronicle, lang) = (&self.campaign.chronicle, self.lang);
        let is_anyone_to_come = |index: usize| {
            (0..chronicle.names.len()).any(|member| !chronicle.has_appeared(member, index + 1))
        };
        let under_skill =
            |index: usize| self.campaign.skilled.as_ref()?.chronicle.chapters[index].risk;
        let row = |(index, chapter): (usize, &ChapterFigures)| {
            [
                self.chapter_name(index),
                chapter.risk.map_or(
                    t!(
                        lang,
                        if index == 0 {
                            "campaign-already-played"
                        } else {
                            "campaign-unreached"
                        }
                    ),
                    |risk| Range(risk, under_skill(index)).rating(lang),
                ),
                chapter
                    .risk
                    .map_or(String::new(), |risk| lang.percent(risk)),
                lang.mean(chapter.losses),
                lang.percent(chronicle.risk()[index + 1].complement()),
                if is_anyone_to_come(index) {
                    "—".into()
                } else {
                    lang.percent(chronicle.wipe[index + 1])
                },
            ]
        };
        let head = [
            "column-chapter",
            "column-rating",
            "column-chapter-risk",
            "column-chapter-losses",
            by_risk(
                &self.campaign.chronicle,
                "column-all-so-far",
                "column-rest-so-far",
            ),
            "column-none-so-far",
        ];
        Table::new(
            String::new(),
            head.map(|id| t!(lang, id)),
            chronicle.chapters.iter().enumerate().map(row),
        )
    }

    fn survival(&self) -> Table {
        let (chronicle, lang) = (&self.campaign.chronicle, self.lang);
        let end = chronicle.chapters.len();
        let skilled = self.campaign.skilled.iter().map(|skilled| {
            (
                t!(lang, "campaign-after-skilled"),
                (&skilled.chronicle, end),
            )
        });
        let points = (1..=end)
            .map(|number| (t!(lang, "campaign-after", number), (chronicle, number)))
            .chain(skilled);
        let rows = chronicle.names.iter().cloned().zip(0..);
        Table::grid(
            t!(lang, "campaign-survival"),
            t!(lang, "column-character"),
            rows,
            points,
            |member: &usize, &(chronicle, point): &(&Chronicle, usize)| {
                if chronicle.has_appeared(*member, point) {
                    lang.percent(chronicle.survival[*member][point])
                } else {
                    "—".into()
                }
                .into()
            },
        )
    }

    fn deadliest_places(&self) -> Section {
        let lang = self.lang;
        let chapters = self.campaign.chronicle.chapters.iter().enumerate();
        let places = chapters.flat_map(|(index, chapter)| {
            chapter.losses_by_place.iter().map(move |(place, losses)| {
                let place = match place {
                    Whereabouts::Place(name) => name.clone(),
                    Whereabouts::LeftBehind => t!(lang, "campaign-no-place"),
                    Whereabouts::BeforePlay => t!(lang, "campaign-before-play"),
                };
                (
                    t!(lang, "campaign-place", place, number = index + 1),
                    *losses,
                )
            })
        });
        let mut section = Section::of_counts(
            t!(lang, "campaign-places"),
            t!(lang, "column-chapter-losses"),
            places,
            lang,
        );
        section.bars.truncate(MOST_PLACES);
        section
    }

    /// The first chapter's is as its file gives it.
    fn arrivals(&self) -> Table {
        let lang = self.lang;
        let later = self.campaign.chapters.iter().enumerate().skip(1);
        let arrivals = later.flat_map(|(index, chapter)| {
            chapter
                .arrivals
                .iter()
                .map(move |arrival| (index + 1, arrival))
        });
        let arrivals: Vec<(usize, &Arrival)> = arrivals
            .filter(|(_, arrival)| arrival.chance.value > 0.0)
            .collect();
        let aspects = arrivals
            .iter()
            .take(1)
            .flat_map(|(_, arrival)| arrival.state.iter());
        let head = ["column-character", "column-chapter"]
            .map(|id| t!(lang, id))
            .into_iter()
            .chain(
                aspects.map(|(name, _)| t!(lang, format!("arrival-{}", name.replace('_', "-")))),
            );
        let row = |(number, arrival): &(usize, &Arrival)| {
            let state = arrival.state.values().map(|&mean| lang.rough_mean(mean));
            Vec::from_iter(
                [arrival.name.clone(), number.to_string()]
                    .into_iter()
                    .chain(state),
            )
        };
        Table::new(
            t!(lang, "campaign-arrivals"),
            head,
            arrivals.iter().map(row),
        )
    }

    fn curves(&self) -> Chart {
        let (chronicle, lang, count) = (
            &self.campaign.chronicle,
            self.lang,
            self.campaign.chapters.len(),
        );
        let mut series: Vec<Series> = chronicle
            .names
            .iter()
            .zip(&chronicle.survival)
            .map(|(name, curve)| Series::new(name, curve))
            .collect();
        // The data count everyone as alive at the start, which would show these dying in chapter 1.
        for &member in &chronicle.already_lost {
            series[member].points[0] = Estimate::exact(0.0);
        }
        if series.len() > 1 {
            let all = by_risk(&self.campaign.chronicle, "all-alive", "rest-alive");
            series.extend(Series::bounds(all, chronicle.risk(), &chronicle.wipe, lang));
        }
        let span = |index: usize| {
            (
                index as f64,
                index as f64 + 1.0,
                self.campaign.chapters[index].scenario.clone(),
            )
        };
        let x = Axis {
            label: t!(lang, "campaign-axis"),
            spans: (0..count).map(span).collect(),
            ..Axis::rounds(count as u16, lang)
        };
        let plot = Plot::lines(x, t!(lang, "survival-axis"), Unit::Probability, series);
        Chart::new("campaign", t!(lang, "campaign-chart"), plot)
    }
}

pub fn sheets(campaign: &CampaignResult) -> Vec<Spreadsheet<'_>> {
    let chapters = || campaign.chapters.iter().zip(1usize..);
    let about = move |number: usize, rest: &[&str]| -> Vec<Value> {
        let title = number
            .checked_sub(1)
            .map(|index| campaign.chapters[index].scenario.as_str());
        [number.into(), title.into()]
            .into_iter()
            .chain(rest.iter().map(|&word| word.into()))
            .collect()
    };
    let curves = (0..=campaign.chapters.len()).flat_map(move |point| {
        campaign
            .curves
            .iter()
            .map(move |(name, curve)| (about(point, &[name]), curve[point]))
    });
    let metrics = chapters().flat_map(move |(chapter, number)| {
        chapter
            .metrics
            .iter()
            .map(move |(name, &value)| (about(number, &[name]), value))
    });
    let losses = chapters().flat_map(move |(chapter, number)| {
        let places = campaign.chronicle.chapters[number - 1]
            .losses_by_place
            .iter();
        let elsewhere = places.filter(|(place, _)| !matches!(place, Whereabouts::Place(_)));
        let elsewhere = elsewhere.fold(Estimate::exact(0.0), |sum, (_, value)| sum.plus(*value));
        let named = chapter
            .losses_by_place
            .iter()
            .map(|(name, &value)| (name, value));
        let row = move |(place, value)| (about(number, &[place]), value);
        named.chain([("", elsewhere)]).map(row)
    });
    let arrivals = chapters().flat_map(move |(chapter, number)| {
        chapter.arrivals.iter().flat_map(move |arrival| {
            let figures = std::iter::once(("arrives", &arrival.chance)).chain(arrival.state.iter());
            figures.map(move |(name, &value)| (about(number, &[&arrival.name, name]), value))
        })
    });
    let skilled = campaign.skilled.as_ref().map(|skilled| {
        let points = (0..=campaign.chapters.len()).flat_map(move |point| {
            skilled
                .curves
                .iter()
                .map(move |(name, curve)| (about(point, &[name]), curve[point]))
        });
        Spreadsheet::of_estimates("skilled", &["chapter", "scenario", "metric"], points)
    });
    let sheets = [
        Spreadsheet::of_estimates("campaign", &["chapter", "scenario", "metric"], curves),
        Spreadsheet::of_estimates("chapters", &["chapter", "scenario", "metric"], metrics),
        Spreadsheet::of_estimates("losses", &["chapter", "scenario", "place"], losses),
        Spreadsheet::of_estimates(
            "arrivals",
            &["chapter", "scenario", "character", "figure"],
            arrivals,
        ),
    ];
    sheets.into_iter().chain(skilled).collect()
}
