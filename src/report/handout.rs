//! The players' handout: pages for a black-and-white printer, and each table on its own.

use super::csv::{self, Dialect};
use super::draw::{self, Anchor, Canvas, Drawing, Font, Grid, MUTED};
use super::{Caption, Notices, OutputFile, Printer, Screen, html};
use crate::engine::{Method, Results};
use crate::model::Loaded;
use crate::scenario::{parse_whole, spelt};
use crate::text::{Lang, t, words};
use crate::view::{Block, Cell, Chart, Page, Spreadsheet};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;

words! {
    pub enum Paper: "paper" {
        A4 = "a4" | "а4",
        Letter = "letter",
    }
}

impl Paper {
    /// In points.
    fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

const MARGIN: f64 = 34.0;
const GUTTER: f64 = 18.0;

pub struct Handout<'a> {
    pub scenario: &'a Loaded,
    pub tables: Vec<Page>,
    pub cards: Vec<Page>,
    pub for_gm: Option<GmPage>,
    pub paper: Paper,
    pub lang: Lang,
}

/// A table in its place in the handout.
pub struct Placed<'a> {
    /// Of its files, without the extension.
    pub name: String,
    /// Of its page, from 1.
    pub number: usize,
    pub page: &'a Page,
    pub block: &'a Block,
}

impl Placed<'_> {
    pub fn picture(&self) -> String {
        format!("page-{}/{}.png", self.number, self.block.id)
    }
}

/// Charts that the players should not see.
pub struct GmPage {
    charts: Vec<Chart>,
    caption: Caption,
}

impl GmPage {
    pub fn new(scenario: &Loaded, results: &Results, notices: &Notices, lang: Lang) -> Self {
        let mut charts = scenario.model.findings(results, lang).charts;
        charts.truncate(2);
        let is_exact = results.method == Method::Exact;
        let caption = Caption::new(
            scenario.title(),
            &results.provenance(lang),
            is_exact,
            notices,
            lang,
        );
        Self { charts, caption }
    }
}

#[derive(Serialize)]
pub struct HandoutJson {
    system: &'static str,
    tables: Vec<HandoutTable>,
}

#[derive(Serialize)]
struct HandoutTable {
    name: String,
    columns: Vec<String>,
    rows: Vec<Vec<Value>>,
}

impl Handout<'_> {
    pub fn json(&self) -> HandoutJson {
        HandoutJson {
            system: self.scenario.draft.format.system(),
            tables: self.data(),
        }
    }

    /// The list of its pages.
    pub fn show(&self, screen: &mut Screen, notices: &Notices) {
        screen.heading(&self.game());
        notices
            .changes
            .iter()
            .for_each(|sentence| screen.say(sentence));
        let titles = self
            .tables
            .iter()
            .chain(&self.cards)
            .map(|page| page.title.clone());
        let for_gm = self.for_gm.as_ref().map(|_| t!(self.lang, "handout-gm"));
        for (index, title) in titles.chain(for_gm).enumerate() {
            screen.item(&format!("{}. {title}", index + 1));
        }
    }

    /// Each table with the name of its files. A card's are numbered, since a name is no file name.
    fn blocks(&self) -> impl Iterator<Item = Placed<'_>> {
        let tables = self.tables.iter().map(|page| (String::new(), page));
        let cards = self
            .cards
            .iter()
            .enumerate()
            .map(|(index, page)| (format!("-{}", index + 1), page));
        tables
            .chain(cards)
            .zip(1..)
            .flat_map(|((card, page), number)| {
                page.rows.iter().flatten().map(move |block| Placed {
                    name: format!("{}{card}", block.id),
                    number,
                    page,
                    block,
                })
            })
    }

    fn data(&self) -> Vec<HandoutTable> {
        let datum = |cell: &Cell| match (cell.value, parse_whole(&cell.text)) {
            (Some(value), _) => value.into(),
            (None, Some(whole)) => whole.into(),
            _ if cell.text == "—" || cell.risk.is_some() => Value::Null,
            _ => cell.text.as_str().into(),
        };
        let rows = |block: &Block| {
            block
                .table
                .rows
                .iter()
                .map(|row| row.iter().map(datum).collect())
                .collect()
        };
        self.blocks()
            .map(|Placed { name, block, .. }| HandoutTable {
                name,
                columns: block.columns.clone(),
                rows: rows(block),
            })
            .collect()
    }

    pub fn files(
        &self,
        dialect: Dialect,
        printer: &Printer,
        notices: &Notices,
        command: &str,
    ) -> Result<Vec<OutputFile<'static>>, String> {
        let pages = self
            .tables
            .iter()
            .chain(&self.cards)
            .map(|page| self.page(page));
        let pages: Vec<Drawing> = pages
            .chain(self.for_gm.iter().map(|page| self.gm_page(page)))
            .collect();
        let alone = |placed: Placed| {
            let drawing = self.alone(placed.page, placed.block);
            let png = printer.png(&drawing, 2.0)?;
            Ok([
                OutputFile::new(placed.picture(), png.clone()),
                OutputFile::new(format!("{}.png", placed.name), png),
                OutputFile::new(format!("{}.svg", placed.name), drawing.svg()),
            ])
        };
        let pictures = || {
            self.blocks()
                .collect::<Vec<_>>()
                .into_par_iter()
                .map(alone)
                .collect::<Result<Vec<_>, String>>()
        };
        let sheet = |table: HandoutTable| Spreadsheet {
            id: table.name,
            head: table.columns,
            rows: Box::new(table.rows.into_iter()),
        };
        let sheets = self.data().into_iter().map(sheet).collect();
        let (pdf, pictures) =
            rayon::join(|| printer.pdf(&pages, &self.game(), self.lang), pictures);
        let index = html::index::page(
            &self.game(),
            &Vec::from_iter(self.blocks()),
            notices,
            command,
            self.lang,
        );
        Ok([
            OutputFile::new("handout.pdf", pdf?),
            OutputFile::new("index.html", index),
        ]
        .into_iter()
        .chain(pictures?.into_iter().flatten())
        .chain(csv::files(sheets, dialect))
        .collect())
    }

    fn game(&self) -> String {
        self.scenario.draft.format.title(self.lang)
    }

    fn footer(&self, page: &Page) -> String {
        let (lang, rules) = (self.lang, self.scenario.rules());
        let ruling = |key: &&str| match rules.iter().find(|rule| rule.field.key == *key) {
            Some(rule) => sentence(key, &rule.value, lang),
            None => format!("{}.", t!(lang, *key)),
        };
        let rulings: Vec<String> = page.rulings.iter().map(ruling).collect();
        let changed = self.scenario.changed_rules(lang).unwrap_or_default();
        format!(
            "{} {} {changed}",
            t!(lang, "handout-rulings"),
            rulings.join(" ")
        )
    }

    fn header(&self, canvas: &Canvas, title: &str) -> f64 {
        let (width, game, small) = (
            self.paper.size().0 - 2.0 * MARGIN,
            self.game(),
            Font::new(9.0).coloured(MUTED),
        );
        let font = Font::new(16.0).bold();
        canvas.text(
            (MARGIN, MARGIN + 4.0),
            &font.clip(title, width - small.width(&game) - GUTTER),
            font,
            Anchor::Left,
        );
        canvas.text((MARGIN + width, MARGIN + 6.0), &game, small, Anchor::Right);
        canvas.line(
            &[(MARGIN, MARGIN + 17.0), (MARGIN + width, MARGIN + 17.0)],
            draw::INK,
            1.0,
        );
        MARGIN + 26.0
    }

    /// The tables are set as large as the page has room for.
    fn page(&self, page: &Page) -> Drawing {
        let (paper_width, paper_height) = self.paper.size();
        let (width, fine_print) = (paper_width - 2.0 * MARGIN, Font::new(6.5).coloured(MUTED));
        let footer = fine_print.wrap(&self.footer(page), width, 16);
        let footer_top = paper_height - MARGIN + 6.0 - fine_print.leading() * footer.len() as f64;
        let lay_out = |canvas: &Canvas, row_height: f64| {
            page.rows
                .iter()
                .fold(self.header(canvas, &page.title), |top, row| {
                    let share = (width + GUTTER) / row.len() as f64;
                    let bottoms = row.iter().enumerate().map(|(index, block)| {
                        draw_block(
                            canvas,
                            block,
                            (MARGIN + share * index as f64, top),
                            share - GUTTER,
                            row_height,
                        )
                    });
                    bottoms.fold(top, f64::max) + row_height * 0.6
                })
        };
        let sizes = (16..=44).rev().map(|halves| f64::from(halves) / 2.0);
        let row_height = sizes
            .into_iter()
            .find(|&row_height| lay_out(&Canvas::dry(), row_height) <= footer_top)
            .unwrap_or(8.0);
        Canvas::draw(paper_width, |canvas| {
            lay_out(canvas, row_height);
            canvas.lines_of_text((MARGIN, footer_top), &footer, fine_print, Anchor::Left);
            paper_height
        })
    }

    fn gm_page(&self, GmPage { charts, caption }: &GmPage) -> Drawing {
        let (width, height) = self.paper.size();
        let mut top = 0.0;
        let mut page = Canvas::draw(width, |canvas| {
            top = self.header(canvas, &t!(self.lang, "handout-gm"));
            height
        });
        let drawings: Vec<Drawing> = charts
            .iter()
            .map(|chart| draw::chart(chart, caption, 760.0))
            .collect();
        let scale = ((width - 2.0 * MARGIN) / 760.0).min(
            (height - MARGIN - top) / drawings.iter().map(|drawing| drawing.height).sum::<f64>(),
        );
        for drawing in &drawings {
            page.inset(drawing, (MARGIN, top), scale);
            top += drawing.height * scale;
        }
        page
    }

    fn alone(&self, page: &Page, block: &Block) -> Drawing {
        let width = if page
            .rows
            .iter()
            .any(|row| row.len() == 1 && row[0].id == block.id)
        {
            700.0
        } else {
            420.0
        };
        Canvas::draw(width, |canvas| {
            let bottom = draw_block(canvas, block, (14.0, 12.0), width - 28.0, 22.0);
            let source = format!("{} · {} · Onslaught", self.game(), page.title);
            let source = match self.scenario.changed_rules_in_words(self.lang) {
                Some(changed) => format!("{source}. {changed}"),
                None => source,
            };
            canvas.paragraph(
                (14.0, bottom + 6.0),
                &source,
                Font::new(9.0).coloured(MUTED),
                width - 28.0,
            ) + 8.0
        })
    }
}

/// A ruling as a player would be told it. A key that takes words has a sentence for each.
fn sentence(key: &str, value: &Value, lang: Lang) -> String {
    let id = format!("footer-{}", key.replace(['.', '_'], "-"));
    if !lang.knows(&id) {
        return t!(lang, format!("{id}-{}", spelt(value)));
    }
    let number = |place: usize| value.get(place).unwrap_or(value).as_i64().unwrap_or(0);
    let percent = lang.plain(value.as_f64().unwrap_or(0.0) * 100.0);
    t!(
        lang,
        id,
        a = number(0),
        b = number(1),
        c = number(2),
        percent
    )
}

/// Gives the bottom of what it drew.
fn draw_block(
    canvas: &Canvas,
    block: &Block,
    (left, top): (f64, f64),
    width: f64,
    row_height: f64,
) -> f64 {
    let size = (row_height * 0.68).min(10.0);
    let top = canvas.paragraph(
        (left, top),
        &block.table.title,
        Font::new((size + 1.0).min(10.5)).bold(),
        width,
    ) + 2.0;
    let bottom = Grid {
        table: &block.table,
        width,
        row_height,
        size,
        shade: draw::grey,
    }
    .draw(canvas, (left, top));
    if block.note.is_empty() {
        bottom
    } else {
        canvas.paragraph(
            (left, bottom + 3.0),
            &block.note,
            Font::new(size.min(8.0)).coloured(MUTED),
            width,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::load;
    use crate::scenario::Kind;

    #[test]
    fn every_value_of_a_ruling_in_a_footer_has_its_sentence() {
        for toml in [
            include_str!("../../scenarios/siege.toml"),
            include_str!("../../scenarios/bad-week.toml"),
        ] {
            let scenario = load(toml, "");
            let pages = [
                scenario.model.handout(Lang::En),
                scenario.model.cards(Lang::En),
            ];
            let keys = Vec::from_iter(pages.iter().flatten().flat_map(|page| &page.rulings));
            for rule in scenario
                .rules()
                .iter()
                .filter(|rule| keys.contains(&&rule.field.key))
            {
                let values: Vec<Value> = match rule.field.kind {
                    Kind::Flag => vec![true.into(), false.into()],
                    Kind::Word(words) => words.keys().map(Value::from).collect(),
                    Kind::Whole { min, max } => (min..=max).map(Value::from).collect(),
                    _ => vec![rule.value.clone()],
                };
                for (value, lang) in values
                    .iter()
                    .flat_map(|value| [(value, Lang::En), (value, Lang::Ru)])
                {
                    let text = sentence(rule.field.key, value, lang);
                    assert!(text.ends_with('.') && !text.contains([':', '{']), "{text}");
                }
            }
        }
    }
}
