//! A document as a page that needs nothing else.

mod table;

use super::draw;
use crate::text::{t, visible};
use crate::view::{Chart, Content, Depth, Document};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use table::table;

impl Document {
    pub fn page(&self) -> String {
        let (lang, title, parts) = (
            self.lang,
            &self.title,
            Vec::from_iter(self.down_to(Depth::Appendix)),
        );
        let (verdict, rest) = parts.split_at(
            parts
                .iter()
                .take_while(|part| matches!(part, Content::Verdict(_)))
                .count(),
        );
        let writer = Writer {
            document: self,
            chart_width: None,
        };
        let markup = html! {
            (DOCTYPE)
            html lang=(lang.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (visible(title)) " · Onslaught" }
                    link rel="icon" href="data:,";
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    h1 { (visible(title)) }
                    p.aside { (self.provenance) }
                    @for sentence in &self.notices.changes { p.aside { (visible(sentence)) } }
                    (writer.marked_up(verdict))
                    @for warning in self.notices.warnings() { p.warning { (visible(&warning.to_string())) } }
                    (writer.marked_up(rest))
                    @if !self.remake.is_empty() {
                        h2 { (t!(lang, "page-remake")) }
                        pre { code { @for part in flag_by_flag(&visible(&self.remake)) { span { (part) } } } }
                    }
                    p.aside { "Onslaught " (env!("CARGO_PKG_VERSION")) }
                    div #tip hidden {}
                    script { (PreEscaped(include_str!("page.js"))) }
                }
            }
        };
        markup.into_string()
    }

    /// Some of its parts, for a page that knows how wide its charts may be.
    pub fn fragment(&self, parts: &[&Content], chart_width: f64) -> String {
        Writer {
            document: self,
            chart_width: Some(chart_width),
        }
        .marked_up(parts)
        .into_string()
    }
}

struct Writer<'a> {
    document: &'a Document,
    /// None if the page may be read on any screen.
    chart_width: Option<f64>,
}

impl Writer<'_> {
    fn marked_up(&self, parts: &[&Content]) -> Markup {
        html! {
            @for run in parts.chunk_by(|a, b| matches!((a, b), (Content::Item(_), Content::Item(_)))) {
                @if let Content::Item(_) = run[0] {
                    ul { @for item in run { (self.part(item)) } }
                } @else {
                    (self.part(run[0]))
                }
            }
        }
    }

    fn part(&self, part: &Content) -> Markup {
        html! {
            @match part {
                Content::Verdict(text) => p.verdict { (visible(text)) },
                Content::Heading(text) => h2 { (visible(text)) },
                Content::Sentence(text) => p { (visible(text)) },
                Content::Item(text) => li { (visible(text)) },
                Content::Note(text) => p.aside { (visible(text)) },
                Content::Code(text) => pre { code { (visible(text)) } },
                Content::Remedy(remedy) => p { (visible(&remedy.to_string())) },
                Content::Table(figures) => (table(figures)),
                Content::Odds(figures) => div.odds { (table(figures)) },
                Content::Chart(chart) => (self.figure(chart)),
                Content::Story(rounds) => div.game { @for (heading, lines) in rounds {
                    h3 { (heading) }
                    @for line in lines { p.consequence[line.is_consequence] { (visible(&line.text)) } }
                } },
                Content::Fold((title, parts)) => details {
                    summary { (visible(title)) }
                    (self.marked_up(&Vec::from_iter(parts)))
                },
                Content::Link((file, text)) => p.verdict { a href=(file) { (text) } },
                Content::Gallery(tables) => div.gallery { @for (name, title) in tables {
                    figure {
                        a href={ (name) ".png" } { img src={ (name) ".png" } alt=(visible(title)); }
                        figcaption.aside {
                            a href={ (name) ".png" } { "PNG" } " · "
                            a href={ (name) ".svg" } { "SVG" } " · "
                            a href={ (name) ".csv" } { "CSV" }
                        }
                    }
                } },
            }
        }
    }

    /// With no width given it is drawn twice, since a wide chart shrunk to a phone is too small to read. The warnings are at the top of the page.
    fn figure(&self, chart: &Chart) -> Markup {
        let notes = &self.document.notices.changes_in_words;
        let drawn = |width| {
            PreEscaped(draw::chart(chart, self.document, notes, width).interactive(&chart.title))
        };
        match self.chart_width {
            Some(width) => html! { figure { (drawn(width)) } },
            None => {
                html! { figure { div.wide { (drawn(draw::WIDE)) } div.narrow { (drawn(draw::NARROW)) } } }
            }
        }
    }
}

/// Left whole, a long command would wrap between a flag's dashes and its name.
fn flag_by_flag(command: &str) -> Vec<&str> {
    let mut cuts = vec![0];
    cuts.extend(command.match_indices(" --").map(|(space, _)| space + 1));
    cuts.push(command.len());
    cuts.windows(2)
        .map(|cut| &command[cut[0]..cut[1]])
        .collect()
}
