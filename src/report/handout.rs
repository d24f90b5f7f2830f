//! The players' handout: pages for a black-and-white printer, and each table on its own.

use super::draw::{self, Anchor, Canvas, Drawing, Font, Grid, MUTED};
use crate::model::Loaded;
use crate::scenario::{parse_whole, spelt};
use crate::text::{Lang, t, words};
use crate::view::{Block, Cell, Content, Depth, Document, Page, Spreadsheet};
use rayon::prelude::*;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

pub const PDF: &str = "handout.pdf";

words! {
    #[derive(Default)]
    pub enum Paper: "paper" {
        #[default]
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

pub struct Handout {
    pub scenario: Loaded,
    pub tables: Vec<Page>,
    pub cards: Vec<Page>,
    /// Its charts are those that the players should not see.
    pub for_gm: Option<Document>,
    pub paper: Paper,
    pub lang: Lang,
}

impl Serialize for Handout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let table = |sheet: Spreadsheet| json!({ "name": sheet.id, "columns": sheet.head, "rows": Vec::from_iter(sheet.rows) });
        let tables = Vec::from_iter(self.sheets().into_iter().map(table));
        json!({ "system": self.scenario.draft.format.system(), "tables": tables })
            .serialize(serializer)
    }
}

impl Handout {
    /// The list of its pages, and then each page's tables.
    pub fn document(&self) -> Document {
        let lang = self.lang;
        let titles = self.pages().map(|(page, _)| page.title.clone());
        let titles = titles.chain(self.for_gm.as_ref().map(|_| t!(lang, "handout-gm")));
        let titles = Vec::from_iter(
            titles
                .zip(1..)
                .map(|(title, number): (_, u32)| format!("{number}. {title}")),
        );
        let contents = Document::titled(self.game(), lang)
            .appendix(Content::Link, [(PDF.to_owned(), t!(lang, "index-pdf"))])
            .with(Depth::Summary, Content::Item, titles.clone())
            .appendix(Content::Note, [t!(lang, "index-about")]);
        self.pages()
            .zip(titles)
            .fold(contents, |document, ((_, blocks), title)| {
                let tables = blocks
                    .into_iter()
                    .map(|(name, block)| (name, block.table.title.clone()));
                document
                    .appendix(Content::Heading, [title])
                    .appendix(Content::Gallery, [tables.collect()])
            })
    }

    /// Each page with its tables, and the names of their files. A card's are numbered, since a name is no file name.
    fn pages(&self) -> impl Iterator<Item = (&Page, Vec<(String, &Block)>)> {
        let tables = self.tables.iter().map(|page| (page, String::new()));
        let cards = self
            .cards
            .iter()
            .zip((1..).map(|number| format!("-{number}")));
        tables.chain(cards).map(|(page, card)| {
            let blocks = page.rows.iter().flatten();
            (
                page,
                blocks
                    .map(|block| (format!("{}{card}", block.id), block))
                    .collect(),
            )
        })
    }

    pub fn sheets(&self) -> Vec<Spreadsheet<'_>> {
        let datum = |cell: &Cell| match (cell.value, parse_whole(&cell.text)) {
            (Some(value), _) => value.into(),
            (None, Some(whole)) => whole.into(),
            _ if cell.text == "—" || cell.risk.is_some() => Value::Null,
            _ => cell.text.as_str().into(),
        };
        let blocks = self.pages().flat_map(|(_, blocks)| blocks);
        let sheets = blocks.map(|(id, block)| Spreadsheet {
            id,
            head: block.columns.clone(),
            rows: Box::new(
                block
                    .table
                    .rows
                    .iter()
                    .map(move |row| row.iter().map(datum).collect()),
            ),
        });
        sheets.collect()
    }

    /// Its sheets of paper, whose units are points.
    pub fn printed(&self) -> Vec<Drawing> {
        let pages = self
            .tables
            .par_iter()
            .chain(&self.cards)
            .map(|page| self.page(page));
        pages
            .chain(self.for_gm.as_ref().map(|page| self.gm_page(page)))
            .collect()
    }

    /// Each table as a picture of its own, with its name.
    pub fn drawings(&self) -> Vec<(String, Drawing)> {
        let alone = |(page, blocks): (&Page, Vec<(String, &Block)>)| {
            Vec::from_iter(
                blocks
                    .into_iter()
                    .map(|(name, block)| (name, self.alone(page, block))),
            )
        };
        Vec::from_iter(self.pages())
            .into_par_iter()
            .flat_map(alone)
            .collect()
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
        let changed = self
            .scenario
            .changed_rules_in_words(lang)
            .unwrap_or_default();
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

    fn gm_page(&self, document: &Document) -> Drawing {
        let (width, height) = self.paper.size();
        let mut top = 0.0;
        let mut page = Canvas::draw(width, |canvas| {
            top = self.header(canvas, &t!(self.lang, "handout-gm"));
            height
        });
        let drawings: Vec<Drawing> = document
            .charts()
            .map(|chart| {
                draw::chart(
                    chart,
                    document,
                    &document.notices.under_a_picture(self.lang),
                    760.0,
                )
            })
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
