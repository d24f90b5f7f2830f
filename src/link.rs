//! A scenario, or what its players may see, carried in the fragment of an address. Links are stored data.
//!
//! A fragment is a letter for what it holds, a version, a dot, and then zlib in URL-safe Base64. Under `s1` that is a name,
//! a line feed and the scenario's text. Under `p1` it is a [`PlayersView`] as JSON.

use crate::live::Audience;
use crate::model::Loaded;
use crate::scenario::Source;
use crate::text::{Lang, t};
use crate::view::{Block, Page, Table};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

const SCENARIO: &str = "s1";
const FOR_PLAYERS: &str = "p1";
const MOST_LETTERS_OF_A_NAME: usize = 80;

pub enum Linked {
    Scenario { name: String, text: String },
    ForPlayers(PlayersView),
}

/// Plain text throughout, since it may come from a stranger.
#[derive(Serialize, Deserialize)]
pub struct PlayersView {
    pub title: String,
    pub status: Vec<String>,
    pub cards: Vec<Card>,
}

#[derive(Serialize, Deserialize)]
pub struct Card {
    pub title: String,
    pub tables: Vec<CardTable>,
}

#[derive(Serialize, Deserialize)]
pub struct CardTable {
    title: String,
    head: Vec<String>,
    rows: Vec<Vec<String>>,
    words: Vec<usize>,
    note: String,
}

impl Card {
    pub fn of(page: &Page) -> Self {
        let table = |Block { table, note, .. }: &Block| CardTable {
            title: table.title.clone(),
            head: table.head.clone(),
            rows: table
                .rows
                .iter()
                .map(|row| row.iter().map(|cell| cell.text.clone()).collect())
                .collect(),
            words: table.words.clone(),
            note: note.clone(),
        };
        Self {
            title: page.title.clone(),
            tables: page.rows.iter().flatten().map(table).collect(),
        }
    }
}

impl From<CardTable> for Table {
    fn from(table: CardTable) -> Self {
        Self::new(table.title, table.head, table.rows)
            .with_words(table.words)
            .noted(table.note)
    }
}

fn packed(kind: &str, contents: &str) -> String {
    format!(
        "{kind}.{}",
        URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(contents.as_bytes(), 9))
    )
}

pub fn of_scenario(name: &str, text: &str) -> String {
    packed(SCENARIO, &format!("{}\n{text}", file_name(name)))
}

pub fn for_players(scenario: &Loaded) -> String {
    let (lang, model) = (scenario.lang(), &scenario.model);
    let status = scenario.live().map(|live| {
        let status = live.status(Audience::Players, lang);
        match status.ending {
            Some(ending) => [vec![ending], status.scene].concat(),
            None => [
                vec![t!(
                    lang,
                    "status-before",
                    round = model.first_round(),
                    last = model.rounds()
                )],
                status.party,
                status.scene,
            ]
            .concat(),
        }
    });
    let view = PlayersView {
        title: scenario.title(),
        status: status.unwrap_or_default(),
        cards: model.cards(lang).iter().map(Card::of).collect(),
    };
    packed(FOR_PLAYERS, &serde_json::json!(view).to_string())
}

/// A name that any system takes for a file's, and for nothing more.
pub fn file_name(name: &str) -> String {
    let safe = name.chars().take(MOST_LETTERS_OF_A_NAME).map(|letter| {
        if letter.is_control() || r#"/\:*?"<>|#"#.contains(letter) {
            ' '
        } else {
            letter
        }
    });
    let safe = String::from_iter(safe);
    Some(safe.trim_matches([' ', '.']))
        .filter(|name| !name.is_empty())
        .unwrap_or("scenario")
        .to_owned()
}

/// The fragment of what is meant as a link, sound or not.
pub fn fragment_of(address: &str) -> Option<&str> {
    let (before, fragment) = address.trim().split_once('#')?;
    (before.is_empty() || before.contains("://")).then_some(fragment)
}

/// An `Err` says what is wrong with it.
pub fn read(fragment: &str, lang: Lang) -> Result<Linked, String> {
    let damaged = || t!(lang, "link-damaged");
    let (kind, code) = fragment.split_once('.').ok_or_else(damaged)?;
    if ![SCENARIO, FOR_PLAYERS].contains(&kind) {
        let is_later = kind
            .strip_prefix(['s', 'p'])
            .is_some_and(|version| version.parse::<u32>().is_ok());
        return Err(if is_later {
            t!(lang, "link-later")
        } else {
            damaged()
        });
    }
    // A sentence that ends with a link lends it its full stop.
    let bytes = URL_SAFE_NO_PAD
        .decode(code.trim_end_matches(['.', ',', ')', '>', '!', '?']))
        .map_err(|_| damaged())?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&bytes, Source::MAX_BYTES).map_err(
            |fault| match fault.status {
                TINFLStatus::HasMoreOutput => t!(lang, "link-too-large"),
                _ => damaged(),
            },
        )?;
    let contents = String::from_utf8(bytes).map_err(|_| damaged())?;
    if kind == FOR_PLAYERS {
        return serde_json::from_str(&contents)
            .map(Linked::ForPlayers)
            .map_err(|_| damaged());
    }
    let (name, text) = contents.split_once('\n').ok_or_else(damaged)?;
    Ok(Linked::Scenario {
        name: file_name(name),
        text: text.to_owned(),
    })
}
