//! Standard output and standard error.

use super::json;
use crate::scenario::Problems;
use crate::text::{Lang, t};
use std::io::{self, Write};

pub fn width() -> usize {
    let from_environment = std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok())
        .filter(|&columns| columns > 0);
    from_environment
        .or_else(|| terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into()))
        .unwrap_or(100)
        .min(120)
}

/// Standard output would not take what was printed.
pub struct Unprinted(pub io::Error);

/// Whoever closed the pipe has read all they wanted, and the command goes on to its own status.
fn printed(result: io::Result<()>) -> Result<(), Unprinted> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Unprinted(error)),
        _ => Ok(()),
    }
}

/// Styles are dropped if the output is not a terminal, or `NO_COLOR` is set.
pub fn print(text: &str) -> Result<(), Unprinted> {
    let mut out = anstream::stdout().lock();
    printed(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// Past the filter for styles, which would also drop some of a user's characters.
pub fn print_json(value: &impl serde::Serialize) -> Result<(), Unprinted> {
    printed(json::write(value, &mut io::stdout().lock()))
}

/// To standard error; if even that fails, there is nobody left to tell.
pub fn tell(text: &str) {
    drop(writeln!(anstream::stderr(), "{text}"));
}

pub fn warn(text: &str, lang: Lang) {
    tell(&format!("{}: {text}", t!(lang, "warning")));
}

pub fn rendered(problems: &Problems) -> String {
    problems.render(true, width())
}
