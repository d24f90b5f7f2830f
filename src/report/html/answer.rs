//! The page of any analysis's [`Answer`].

use super::{figure, frame, table};
use crate::report::Notices;
use crate::text::{Lang, visible};
use crate::view::Answer;
use maud::html;

pub fn page(answer: &Answer, notices: &Notices, command: &str, lang: Lang) -> String {
    let caption = answer.caption(notices, lang).on_a_page(notices);
    let body = html! {
        @for sentence in answer.lead.iter().chain(&answer.conclusion) { p.verdict { (visible(sentence)) } }
        @for warning in &notices.warnings { p.warning { (visible(&warning.to_string())) } }
        @for figures in &answer.tables { (table(figures)) }
        @for chart in &answer.charts { (figure(chart, &caption)) }
        @for note in &answer.notes { p.aside { (visible(note)) } }
    };
    frame(
        &answer.title,
        &answer.provenance,
        notices,
        body,
        command,
        lang,
    )
}
