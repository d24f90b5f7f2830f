//! Live rounds with typed dice, against values worked out from the book; and what must hold of any game.

mod posts;
mod records;
mod reviews;
mod rounds;

use super::keys::Key;
use crate::dice::{Seed, Seeded};
use crate::engine::{Game, Measured, Seating};
use crate::games::EXAMPLES;
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::testing::Author;
use crate::games::testing::draft;
use crate::request::{Answer, Request};
use crate::sim::{self, Playable, Values, trial};
use crate::text::Lang;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// A game in a file that is kept in memory.
#[derive(Clone)]
struct Table(String);

impl Table {
    fn ask(&self, command: &str, mut question: Value) -> Result<Answer, String> {
        let file = if command == "replay" {
            "scenario"
        } else {
            "game"
        };
        (question["command"], question[file]) = (command.into(), "game.toml".into());
        let request: Request =
            serde_json::from_value(json!({ "question": question, "for_a_program": true })).unwrap();
        let world = BTreeMap::from([("game.toml".into(), self.0.clone())]);
        request
            .answer(&world)
            .map_err(|refusal| refusal.explain(request.lang))
    }

    #[track_caller]
    fn json(&self, command: &str, question: Value) -> Value {
        json!(
            self.ask(command, question)
                .unwrap_or_else(|cause| panic!("{cause}\n{}", self.0))
                .json()
        )
    }

    fn try_round(&mut self, question: Value) -> Result<Value, String> {
        let answer = self.ask("play", question)?;
        answer
            .rewrite
            .iter()
            .for_each(|rewrite| self.0.clone_from(&rewrite.now.text));
        Ok(json!(answer.json()))
    }

    /// `"do Ada=wait; roll hall.onslaught=9; ask"`
    fn given(&mut self, flags: &str) -> Result<Value, String> {
        let mut question = json!({ "do": [], "roll": [], "choose": [], "then": [], "seed": 1 });
        for flag in flags
            .split(';')
            .map(str::trim)
            .filter(|flag| !flag.is_empty())
        {
            match flag.split_once(' ') {
                Some((flag, value)) => question[flag].as_array_mut().unwrap().push(value.into()),
                None => question[flag] = true.into(),
            }
        }
        self.try_round(question)
    }

    #[track_caller]
    fn plays(&mut self, flags: &str) -> Value {
        self.given(flags).unwrap_or_else(|cause| panic!("{cause}"))
    }

    fn load(&self) -> Daejeon {
        Daejeon::load(&draft(&self.0, "")).unwrap().0
    }
}

/// Ada has +1 to physical and a point of Resolve, and so defends at +2 when steady. Actions are against 12.
fn hall(more: &str) -> Table {
    Table(format!(
        "tactic = 'idle'\n{more}\n[[zone]]\nname = 'hall'\npressure = 2\ncover = 'covered'\n[[party]]\nname = 'Ada'\nphysical = 1\n"
    ))
}

fn hall_with(keys: &str) -> Table {
    Table(hall("").0 + keys)
}

/// `steady 7 6 1`: the position, both healths, and Resolve.
fn first_of(round: &Value) -> String {
    let own = &round["state"]["party"][0];
    format!(
        "{} {} {} {}",
        own["position"].as_str().unwrap(),
        own["health"]["physical"],
        own["health"]["mental"],
        own["resolve"]
    )
}

const CALM: &str = "roll hall.onslaught=3; roll Ada.defence=18";

/// Random ones, half of them played by `team`, and the bundled ones.
fn scenarios() -> impl Iterator<Item = (u64, Table)> {
    let random = (0..60).map(|seed| {
        let text = Author::new(seed).scenario(1 + seed as i32 % 4, 7);
        let kept = text.lines().filter(|line| {
            !line.starts_with("rules.turn.order") && (seed % 2 == 0 || !line.starts_with("tactic"))
        });
        let route = ["watchful", "quietest", "shortest"][seed as usize % 3];
        format!(
            "route = '{route}'\nrules.turn.order = 'listed'\n{}\n",
            Vec::from_iter(kept).join("\n")
        )
    });
    let names = [
        "daejeon-station",
        "last-train",
        "siege",
        "evacuation",
        "station-round-6",
    ];
    let bundled = EXAMPLES
        .iter()
        .filter(move |example| names.contains(&example.name))
        .map(|example| {
            let mut listed = draft(example.text, "rules.turn.order=listed").to_toml();
            listed.push('\n');
            listed
        });
    (1..).zip(random.chain(bundled).map(Table))
}
