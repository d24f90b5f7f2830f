//! All that an answer has to say. A screen, a post, a page and the pictures are each made from it.

use super::{Chart, Sentence, Table};
use crate::text::{Lang, Remark, Remedy};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Document {
    pub lang: Lang,
    pub title: String,
    /// How the figures were got.
    pub provenance: String,
    /// The same in fewer words, for under a picture.
    pub source: String,
    /// There are no intervals to draw.
    pub is_exact: bool,
    pub notices: Notices,
    pub parts: Vec<Part>,
    /// The command that makes it again.
    pub remake: String,
}

/// What goes with every figure that rests on a scenario.
#[derive(Clone, Default, Serialize)]
pub struct Notices {
    /// What was changed for this result, a sentence each, with keys as they are typed.
    pub changes: Vec<String>,
    /// The same for a picture, with no key or flag.
    pub changes_in_words: Vec<String>,
    pub about_files: Vec<Remark>,
    pub about_figures: Vec<Remark>,
}

#[derive(Serialize)]
pub struct Part {
    pub depth: Depth,
    #[serde(flatten)]
    pub content: Content,
}

/// How far a reader must go to meet a part.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Depth {
    Lead,
    /// It goes with the lead where the details, which say the same at length, are left out.
    Summary,
    Detail,
    /// Only a page has room for it.
    Appendix,
}

#[derive(Serialize)]
#[serde(tag = "kind", content = "content", rename_all = "snake_case")]
pub enum Content {
    Verdict(String),
    Heading(String),
    Sentence(String),
    Item(String),
    /// Small print.
    Note(String),
    /// To be copied, and so never wrapped.
    Code(String),
    Remedy(Remedy),
    Table(Table),
    /// A table whose last column draws the figures as bars, where there is room.
    Odds(Table),
    Chart(Chart),
    /// Rounds, each with its heading.
    Story(Vec<(String, Vec<Sentence>)>),
    /// A page shows only the title until it is opened.
    Fold((String, Vec<Content>)),
    /// A file beside the page, and what to call it.
    Link((String, String)),
    /// Tables that lie beside the page as PNG, SVG and CSV: each one's name and title.
    Gallery(Vec<(String, String)>),
}

impl Document {
    pub fn new(title: String, provenance: String, is_exact: bool, lang: Lang) -> Self {
        Self {
            lang,
            title,
            source: provenance.clone(),
            provenance,
            is_exact,
            ..Self::default()
        }
    }

    /// For what rests on no games.
    pub fn titled(title: String, lang: Lang) -> Self {
        Self::new(title, String::new(), true, lang)
    }

    /// Adds a part of one kind for each of the items.
    pub fn with<T>(
        mut self,
        depth: Depth,
        kind: fn(T) -> Content,
        items: impl IntoIterator<Item = T>,
    ) -> Self {
        self.parts.extend(items.into_iter().map(|item| Part {
            depth,
            content: kind(item),
        }));
        self
    }

    pub fn lead<T>(self, kind: fn(T) -> Content, items: impl IntoIterator<Item = T>) -> Self {
        self.with(Depth::Lead, kind, items)
    }

    pub fn detail<T>(self, kind: fn(T) -> Content, items: impl IntoIterator<Item = T>) -> Self {
        self.with(Depth::Detail, kind, items)
    }

    pub fn appendix<T>(self, kind: fn(T) -> Content, items: impl IntoIterator<Item = T>) -> Self {
        self.with(Depth::Appendix, kind, items)
    }

    /// What a reader meets who goes as far as `depth`.
    pub fn down_to(&self, depth: Depth) -> impl Iterator<Item = &Content> {
        let is_met = move |part: &&Part| match part.depth {
            Depth::Lead => true,
            Depth::Summary => depth == Depth::Lead,
            Depth::Detail => depth != Depth::Lead,
            Depth::Appendix => depth == Depth::Appendix,
        };
        self.parts.iter().filter(is_met).map(|part| &part.content)
    }

    pub fn has_details(&self) -> bool {
        self.parts.iter().any(|part| part.depth == Depth::Detail)
    }

    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        self.parts.iter().filter_map(|part| match &part.content {
            Content::Chart(chart) => Some(chart),
            _ => None,
        })
    }
}

impl Notices {
    pub fn warnings(&self) -> impl Iterator<Item = &Remark> {
        self.about_files.iter().chain(&self.about_figures)
    }
}
