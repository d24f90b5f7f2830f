//! Pages that need nothing else, and the parts that they share.

pub mod answer;
pub mod index;
pub mod run;

use super::{Caption, Notices, draw};
use crate::text::{Lang, t, visible};
use crate::view::{Chart, Table};
use maud::{DOCTYPE, Markup, PreEscaped, html};

impl Caption {
    /// A page has the warnings once, at its top.
    fn on_a_page(&self, notices: &Notices) -> Self {
        Self {
            notes: notices.changes.clone(),
            ..self.clone()
        }
    }
}

/// `command` is the one that remakes the page.
fn frame(
    title: &str,
    provenance: &str,
    notices: &Notices,
    body: Markup,
    command: &str,
    lang: Lang,
) -> String {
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
                p.aside { (provenance) }
                @for sentence in &notices.changes { p { (visible(sentence)) } }
                (body)
                h2 { (t!(lang, "page-remake")) }
                pre { code { (visible(command)) } }
                p.aside { "Onslaught " (env!("CARGO_PKG_VERSION")) }
                div #tip hidden {}
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    markup.into_string()
}

fn table(table: &Table) -> Markup {
    let words: Vec<bool> = (0..table.head.len())
        .map(|column| table.holds_words(column))
        .collect();
    // On a phone, each row of a wide table becomes a list. A whole grid scrolls instead.
    let is_stacked = (4..=14).contains(&table.head.len());
    html! {
        @if !table.title.is_empty() { h3 { (visible(&table.title)) } }
        div.table { table.stacked[is_stacked] {
            thead { tr {
                @for (heading, &words) in table.head.iter().zip(&words) {
                    th.words[words] scope="col" { (visible(heading)) }
                }
            } }
            tbody { @for row in &table.rows { tr {
                @for ((cell, &words), heading) in row.iter().zip(&words).zip(&table.head) {
                    td.words[words] data-head=[is_stacked.then(|| visible(heading))] { (visible(&cell.text)) }
                }
            } } }
        } }
        @if !table.note.is_empty() { p.aside { (visible(&table.note)) } }
    }
}

/// Drawn twice, since a wide chart shrunk to a phone is too small to read.
fn figure(chart: &Chart, caption: &Caption) -> Markup {
    let drawn = |width| PreEscaped(draw::chart(chart, caption, width).interactive(&chart.title));
    html! {
        figure {
            div.wide { (drawn(draw::WIDE)) }
            div.narrow { (drawn(draw::NARROW)) }
        }
    }
}
