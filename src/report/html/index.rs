//! The way into the files of `charts`.

use super::frame;
use crate::report::Notices;
use crate::report::handout::Placed;
use crate::text::{Lang, t, visible};
use maud::html;

pub fn page(game: &str, tables: &[Placed], notices: &Notices, command: &str, lang: Lang) -> String {
    let pages = || tables.chunk_by(|a, b| a.number == b.number);
    let body = html! {
        p.verdict { a href="handout.pdf" { (t!(lang, "index-pdf")) } }
        ol { @for page in pages() {
            li { a href={ "#page-" (page[0].number) } { (visible(&page[0].page.title)) } }
        } }
        @for page in pages() {
            h2 id={ "page-" (page[0].number) } { (page[0].number) ". " (visible(&page[0].page.title)) }
            div.gallery { @for table in page {
                figure {
                    a href=(table.picture()) { img src=(table.picture()) alt=(visible(&table.block.table.title)); }
                    figcaption.aside {
                        a href=(table.picture()) { "PNG" } " · "
                        a href={ (table.name) ".svg" } { "SVG" } " · "
                        a href={ (table.name) ".csv" } { "CSV" }
                    }
                }
            } }
        }
    };
    frame(game, &t!(lang, "index-about"), notices, body, command, lang)
}
