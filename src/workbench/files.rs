//! Where a scenario comes from and goes to: examples, files and links.

use super::{Bench, Choice, ScenarioFile, forms::choices};
use crate::analysis::bad_input;
use crate::games::daejeon::Position;
use crate::games::evergreen::Die;
use crate::games::{self, EXAMPLES, SYSTEMS};
use crate::link::{self, Card, Linked};
use crate::request::Refusal;
use crate::scenario::Source;
use crate::text::{Lang, Word, t, visible};
use crate::view::{Content, Document};
use base64::Engine;

crossing! { Deserialize:
    pub struct CatalogueAsk {}

    pub struct DecodeAsk {
        base64: String,
    }

    pub struct LinkAsk {
        file: ScenarioFile,
        is_for_players: bool,
    }

    pub struct UnlinkAsk {
        fragment: String,
    }
}

crossing! { Serialize:
    pub struct Catalogue {
        version: &'static str,
        /// A small scenario of each game, to make one's own.
        starters: Vec<Offered>,
        examples: Vec<Offered>,
        positions: Vec<Choice>,
        dice: Vec<Choice>,
    }

    pub struct Offered {
        title: String,
        about: String,
        game: String,
        file: ScenarioFile,
    }

    #[serde(tag = "kind")]
    pub enum Unlinked {
        Scenario { file: ScenarioFile },
        ForPlayers { title: String, status: Vec<String>, cards: Vec<ShownCard> },
    }

    pub struct ShownCard {
        pub title: String,
        pub html: String,
    }
}

fn offered(name: &str, text: &str, about: String, lang: Lang) -> Result<Offered, Refusal> {
    let file = ScenarioFile {
        name: name.to_owned(),
        text: text.to_owned(),
    };
    let draft = file.draft(lang)?;
    let title = draft
        .written()
        .get("name")
        .and_then(|name| name.text())
        .unwrap_or(name.to_owned());
    Ok(Offered {
        title,
        about,
        game: draft.format.title(lang),
        file,
    })
}

impl CatalogueAsk {
    pub(super) fn answer(self, Bench { lang, .. }: Bench) -> Result<Catalogue, Refusal> {
        let starters = SYSTEMS.iter().map(|system| {
            offered(
                system.format.system(),
                (system.starter)(lang),
                String::new(),
                lang,
            )
        });
        let in_english = EXAMPLES
            .iter()
            .filter(|example| !example.name.ends_with("-ru"));
        let examples = in_english.map(|example| {
            let twin = EXAMPLES.iter().find(|twin| {
                lang == Lang::Ru && twin.name.strip_suffix("-ru") == Some(example.name)
            });
            let (own, about) = (
                twin.unwrap_or(example),
                t!(lang, format!("example-{}", example.name)),
            );
            offered(own.name, own.text, about, lang)
        });
        let mut examples = examples.collect::<Result<Vec<_>, _>>()?;
        examples.sort_by_key(|example| example.title.is_ascii() != (lang == Lang::En));
        let mut positions = choices(Position::VOCABULARY, lang);
        positions.retain(|position| position.value != Position::Safe.key());
        Ok(Catalogue {
            version: env!("CARGO_PKG_VERSION"),
            starters: starters.collect::<Result<_, _>>()?,
            examples,
            positions,
            dice: choices(Die::VOCABULARY, lang),
        })
    }
}

impl DecodeAsk {
    /// A file with mistakes is opened all the same, since the page is where they can be mended.
    pub(super) fn answer(self, Bench { lang, .. }: Bench) -> Result<String, Refusal> {
        let bytes = base64::engine::general_purpose::STANDARD
            .decode(self.base64)
            .map_err(|_| bad_input!(lang, "file-not-text"))?;
        let source = Source::decode("", &bytes);
        if !source.is_whole() {
            games::open(source.clone(), lang)?;
        }
        Ok(source.text)
    }
}

impl LinkAsk {
    pub(super) fn answer(self, Bench { lang, .. }: Bench) -> Result<String, Refusal> {
        let fragment = match self.is_for_players {
            true => link::for_players(&self.file.load(lang)?),
            false => link::of_scenario(&self.file.name, &self.file.text),
        };
        // Nobody is to be sent one that will not open.
        link::read(&fragment, lang).map_err(Refusal::BadInput)?;
        Ok(fragment)
    }
}

impl UnlinkAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Unlinked, Refusal> {
        Ok(
            match link::read(&self.fragment, bench.lang).map_err(Refusal::BadInput)? {
                Linked::Scenario { name, text } => Unlinked::Scenario {
                    file: ScenarioFile {
                        name,
                        text: Source::new("", &text).text,
                    },
                },
                Linked::ForPlayers(view) => Unlinked::ForPlayers {
                    title: visible(&view.title),
                    status: view.status.iter().map(|line| visible(line)).collect(),
                    cards: view
                        .cards
                        .into_iter()
                        .map(|card| bench.card(card))
                        .collect(),
                },
            },
        )
    }
}

impl Bench<'_> {
    pub(super) fn card(self, card: Card) -> ShownCard {
        let tables = Vec::from_iter(
            card.tables
                .into_iter()
                .map(|table| Content::Table(table.into())),
        );
        let html = Document::titled(String::new(), self.lang)
            .fragment(&Vec::from_iter(&tables), self.width);
        ShownCard {
            title: visible(&card.title),
            html,
        }
    }
}
