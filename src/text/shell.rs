//! Commands that a user can paste into their shell.

#[derive(Clone, Copy, PartialEq)]
pub enum Shell {
    /// sh, bash and zsh.
    Unix,
    /// PowerShell, and cmd wherever the two can agree.
    Windows,
}

impl Shell {
    pub const OURS: Self = if cfg!(windows) {
        Self::Windows
    } else {
        Self::Unix
    };

    /// One argument, in quotes if it needs them.
    pub fn word(self, word: &str) -> String {
        let harmless = match self {
            Self::Unix => "-_./=:+,%",
            Self::Windows => "-_./=:+\\",
        };
        let is_harmless = |c: char| c.is_alphanumeric() || harmless.contains(c);
        // To zsh, a leading `=` asks for a program's path.
        if word.chars().all(is_harmless) && !word.is_empty() && !word.starts_with('=') {
            return word.to_owned();
        }
        match self {
            Self::Unix => format!("'{}'", word.replace('\'', "'\\''")),
            Self::Windows if word.contains(['"', '$', '`']) => {
                format!("'{}'", word.replace('\'', "''"))
            }
            Self::Windows => format!("\"{word}\""),
        }
    }

    /// A file's name, which must not pass for a flag.
    pub fn path(self, path: &str) -> String {
        if path.starts_with('-') && path != "-" {
            self.word(&format!("./{path}"))
        } else {
            self.word(path)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_keeps_its_backslashes_and_gets_the_quotes_that_it_knows() {
        for (word, quoted) in [
            (r"C:\games\night.toml", r"C:\games\night.toml"),
            (r"my games\night(2).toml", r#""my games\night(2).toml""#),
            (
                "rules.defence.bands=[2,4]",
                r#""rules.defence.bands=[2,4]""#,
            ),
            ("Mom's $5", "'Mom''s $5'"),
        ] {
            assert_eq!(Shell::Windows.word(word), quoted);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_unix_shell_reads_every_word_back() {
        let marks = (' '..='~').filter(|c| !c.is_alphanumeric());
        let words: Vec<String> = marks.map(|c| format!("{c}ночь{c}2{c}")).collect();
        let quoted: Vec<String> = words.iter().map(|word| Shell::Unix.word(word)).collect();
        let script = format!("printf '%s\\n' {}", quoted.join(" "));
        let output = std::process::Command::new("sh")
            .args(["-c", &script])
            .output();
        let printed = String::from_utf8(output.unwrap().stdout).unwrap();
        assert_eq!(Vec::from_iter(printed.lines()), words);
    }
}
