//! The loader, on files as people type them.

mod edits;
mod mistakes;
mod modules;
mod mutations;
mod spellings;

use super::Source;
use crate::games;
use crate::model::Loaded;
use crate::text::Lang;

const CLEAN: &str = r#"name = "Йонг"
goal = "Платформа й"
tactic = ["hold-position if position <= grabbed", "move"]
[[party]]
name = "Ada"
physical = 2
position = "exposed"
aspects = [{ name = "Boxer", helps = ["physical"] }]
[[zone]]
name = "hall"
growth = 0.5
exits = ["Платформа й"]
[[zone]]
name = "Платформа й"
[[event]]
round = 2
zone = "hall"
"#;

fn read(bytes: &[u8], lang: Lang) -> Result<Loaded, String> {
    games::open(Source::decode("test.toml", bytes), lang)
        .and_then(games::load)
        .map_err(|problems| problems.render(false, 200))
}
