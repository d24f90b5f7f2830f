//! The figures and the output that the manual quotes are what the commands give.
//!
//! A page marks each quotation with an HTML comment, which its readers do not see. A mark is
//! checked against the nearest `onslaught` command above it.
//!
//! | mark | meaning |
//! |---|---|
//! | `57%<!-- /metrics/any_loss -->` | the figure just before it is that field of the JSON |
//! | `<!-- prints: Safe < 2% -->` | the screen has this text, and the mark's line has its words |
//! | `<!-- onslaught run siege -->` | a command that the page does not show |
//!
//! In a path, an item of a list is picked by its index, its `key` or its `name`. A field that is a
//! list is set against as many figures. A figure may have `%`, `points`, `k` or `M` after it.

use super::*;

/// Enough to tell a stale figure from noise, and few enough to be quick.
const FOR_FIGURES: &str = "--trials 5k";
const FOR_WORDS: &str = "--trials 2k";

/// A number as a page writes it.
#[derive(Debug, PartialEq)]
struct Figure {
    value: f64,
    /// Half of its last digit.
    rounding: f64,
}

/// Each number in a text, in order.
fn figures(text: &str) -> Vec<Figure> {
    let text = text.replace('−', "-").replace(" points", "%");
    let words = text.split(|c: char| !c.is_alphanumeric() && !"+-.,%".contains(c));
    let figure = |word: &str| {
        let word = word.trim_end_matches(['.', ',']);
        let (digits, scale) = [("%", 0.01), ("k", 1e3), ("M", 1e6), ("", 1.0)]
            .into_iter()
            .find_map(|(suffix, scale)| Some((word.strip_suffix(suffix)?, scale)))?;
        // Russian has a decimal comma.
        let digits = digits.replace(',', ".");
        let decimals = digits
            .split_once('.')
            .map_or(0, |(_, decimals)| decimals.len());
        Some(Figure {
            value: digits.parse::<f64>().ok()? * scale,
            rounding: 0.5 * 0.1_f64.powi(decimals as i32) * f64::min(scale, 1.0),
        })
    };
    words.filter_map(figure).collect()
}

fn field<'a>(json: &'a Value, path: &str) -> Option<&'a Value> {
    path.split('/')
        .skip(1)
        .try_fold(json, |value, step| match (value, step.parse::<usize>()) {
            (Value::Array(items), Ok(index)) => items.get(index),
            (Value::Array(items), Err(_)) => items
                .iter()
                .find(|item| item["key"] == step || item["name"] == step),
            _ => value.get(step),
        })
}

/// An estimate may be off by its interval's whole width, which is about four standard errors.
fn agrees(figure: &Figure, given: &Value) -> bool {
    let end = |name: &str| given[name].as_f64();
    let noise = end("high")
        .zip(end("low"))
        .map_or(0.0, |(high, low)| high - low);
    let value = given.as_f64().or(end("value"));
    value.is_some_and(|value| (figure.value - value).abs() <= figure.rounding + noise + 1e-9)
}

/// Follows a page from top to bottom.
struct Reader {
    desk: Desk,
    command: String,
    /// What each command line has printed.
    printed: BTreeMap<String, String>,
    checked: usize,
    faults: Vec<String>,
}

impl Reader {
    fn read(text: &str) -> Self {
        let mut reader = Self {
            desk: docs::desk_for(text),
            command: String::new(),
            printed: BTreeMap::new(),
            checked: 0,
            faults: Vec::new(),
        };
        for (index, line) in text.lines().enumerate() {
            if let Some(command) = docs::command_in(line) {
                reader.follow(command);
            }
            let pieces: Vec<(&str, &str)> = line
                .split("-->")
                .map(|piece| piece.split_once("<!--").unwrap_or((piece, "")))
                .collect();
            let shown: String = pieces.iter().map(|&(shown, _)| shown).collect();
            for (before, mark) in pieces {
                if let Err(fault) = reader.obey(mark.trim(), before, &shown) {
                    let command = &reader.command;
                    reader
                        .faults
                        .push(format!("line {}, `{command}`: {fault}", index + 1));
                }
            }
        }
        reader
    }

    fn follow(&mut self, command: &str) {
        self.command = command.to_owned();
        // Later commands read the file that it makes.
        if command.starts_with("init") || command.starts_with("play") {
            self.output("");
        }
    }

    fn output(&mut self, flags: &str) -> &str {
        let line = format!("{} {flags}", self.command);
        self.printed.entry(line).or_insert_with_key(|line| {
            // Targets that miss are an answer too.
            let ran = self.desk.run(line);
            assert!(
                ran.status == 0 || ran.status == 1 && line.starts_with("verify"),
                "{line}\n{}",
                ran.err
            );
            ran.out
        })
    }

    fn if_sampled(&self, trials: &'static str) -> &'static str {
        if docs::takes_trials(&self.command) {
            trials
        } else if self.command.starts_with("fit") {
            docs::FOR_FIT
        } else {
            ""
        }
    }

    fn obey(&mut self, mark: &str, before: &str, line: &str) -> Result<(), String> {
        if let Some(command) = docs::command_in(mark) {
            self.follow(command);
            Ok(())
        } else if let Some(text) = mark.strip_prefix("prints: ") {
            self.check_screen(text, line)
        } else if mark.starts_with('/') {
            self.check_figures(mark, before)
        } else if mark.is_empty() {
            Ok(())
        } else {
            Err(format!("`{mark}` is no mark"))
        }
    }

    fn check_screen(&mut self, text: &str, line: &str) -> Result<(), String> {
        self.checked += 1;
        let words = |text: &str| -> Vec<String> {
            let words = text.split(|c: char| !c.is_alphanumeric());
            words
                .filter(|word| !word.is_empty())
                .map(str::to_lowercase)
                .collect()
        };
        if let Some(word) = words(text).iter().find(|word| !words(line).contains(word)) {
            return Err(format!("the page does not say `{word}`"));
        }
        let screen = single_spaced(self.output(self.if_sampled(FOR_WORDS))).replace('\\', "/");
        if screen.contains(text) {
            Ok(())
        } else {
            Err(format!("no `{text}` in: {screen}"))
        }
    }

    fn check_figures(&mut self, path: &str, before: &str) -> Result<(), String> {
        self.checked += 1;
        // A page that quotes the number of trials is about the command's own.
        let trials = if path.ends_with("/trials") {
            ""
        } else {
            self.if_sampled(FOR_FIGURES)
        };
        let json = serde_json::from_str(self.output(&format!("{trials} --json"))).unwrap();
        let given = field(&json, path).ok_or(format!("there is no {path}"))?;
        let items = given
            .as_array()
            .map_or(std::slice::from_ref(given), Vec::as_slice);
        let figures = figures(before);
        let quoted = &figures[figures.len().saturating_sub(items.len())..];
        let all_agree = quoted
            .iter()
            .zip(items)
            .all(|(figure, item)| agrees(figure, item));
        if all_agree && quoted.len() == items.len() {
            Ok(())
        } else {
            Err(format!(
                "the page says `{}`, but {path} is {given}",
                before.trim()
            ))
        }
    }
}

#[test]
fn what_the_manual_quotes_is_what_the_commands_give() {
    let (mut checked, mut faults) = (0, Vec::new());
    for page in docs::PAGES {
        let reader = Reader::read(&docs::page(page));
        checked += reader.checked;
        faults.extend(reader.faults.iter().map(|fault| format!("{page}, {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(checked > 60, "{checked}");
}

/// The percentages and fractions of a page that have no mark, leaving out its code.
fn unchecked_figures(page: &str) -> Vec<String> {
    let code =
        regex_lite::Regex::new(r"(?s)```.*?```|`[^`]*`|\]\([^)]*\)|<!-- (onslaught|prints).*?-->")
            .unwrap();
    let figure = regex_lite::Regex::new(r"(\d+[.,]\d+%?|\d+%)( points)?(<!--)?").unwrap();
    let lines = page
        .lines()
        .filter(|line| !line.contains("<!-- prints") && !line.contains("Rust]"));
    let prose = code
        .replace_all(&Vec::from_iter(lines).join("\n"), "")
        .into_owned();
    let is_count = |figure: &str| figure.ends_with(",000");
    let found = figure
        .find_iter(&prose)
        .map(|found| found.as_str().to_owned());
    found
        .filter(|figure| !figure.ends_with("<!--") && !is_count(figure))
        .collect()
}

#[test]
fn the_guides_quote_no_result_that_is_not_checked() {
    assert_eq!(
        unchecked_figures("5%<!-- /a --> of `7%` in 1,000, but 9% and −0.2"),
        ["9%", "0.2"]
    );
    for page in [
        "README.md",
        "README.ru.md",
        "docs/gm.md",
        "docs/ru/gm.md",
        "docs/balance.md",
        "docs/skilled-play.md",
    ] {
        assert_eq!(unchecked_figures(&docs::page(page)), [""; 0], "{page}");
    }
}

#[test]
fn a_stale_figure_a_changed_screen_and_a_broken_mark_are_each_caught() {
    let faults = |line: &str| {
        Reader::read(&format!("onslaught run siege\n{line}"))
            .faults
            .len()
    };
    assert_eq!(
        faults("26%<!-- /metrics/any_loss --> is Risky<!-- prints: Risky -->"),
        0
    );
    for wrong in [
        "29%<!-- /metrics/any_loss -->",
        "some<!-- /metrics/any_loss -->",
        "26%<!-- /metrics/any_los -->",
        "Deadly<!-- prints: Deadly -->",
        "Deadly<!-- prints: Risky -->",
        "Risky<!-- print: Risky -->",
    ] {
        assert_eq!(faults(wrong), 1, "{wrong}");
    }
}
