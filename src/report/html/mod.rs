//! Pages that need nothing else, and the parts that they share.

pub mod answer;
pub mod index;
pub mod run;
mod table;

use super::{Caption, Notices, draw};
use crate::text::{Lang, t, visible};
use crate::view::Chart;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use table::table;

impl Caption {
    /// A page has the warnings once, at its top.
    fn on_a_page(&self, notices: &Notices) -> Self {
        Self {
            notes: notices.changes_in_words.clone(),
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
                pre { code { @for part in flag_by_flag(&visible(command)) { span { (part) } } } }
                p.aside { "Onslaught " (env!("CARGO_PKG_VERSION")) }
                div #tip hidden {}
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    markup.into_string()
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
