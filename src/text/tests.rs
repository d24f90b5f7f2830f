use super::*;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each message's id and the blanks in it.
fn messages(catalogue: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::new();
    let mut id = "";
    for line in catalogue
        .lines()
        .filter(|line| !line.starts_with('#') && !line.is_empty())
    {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
        }
        let blanks = line
            .split("{ $")
            .skip(1)
            .map(|rest| rest.split(' ').next().unwrap());
        messages
            .entry(id)
            .or_insert_with(BTreeSet::new)
            .extend(blanks);
    }
    messages
}

fn source_code(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() {
            source_code(path)
        } else if path.extension().is_some_and(|extension| extension == "bin") {
            String::new()
        } else {
            std::fs::read_to_string(path).unwrap()
        }
    };
    std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect()
}

#[test]
fn every_message_exists_in_both_languages_with_the_same_blanks() {
    let (english, russian) = (messages(ENGLISH), messages(RUSSIAN));
    for id in english.keys().chain(russian.keys()) {
        assert_eq!(english.get(id), russian.get(id), "{id}");
        assert!(Lang::En.knows(id) && Lang::Ru.knows(id), "{id}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let calls = code.split("t!(").zip(code.split("t!(").skip(1));
    let ids: Vec<_> = calls
        .filter(|(before, _)| {
            before.ends_with("bad_inpu")
                || !before.ends_with(|c: char| c.is_alphabetic() || c == '`' || c == '"')
        })
        .filter_map(|(_, call)| {
            call.split_once(',')?
                .1
                .trim_start()
                .strip_prefix('"')?
                .split('"')
                .next()
        })
        .collect();
    assert!(ids.len() > 300);
    assert_eq!(
        ids.into_iter()
            .filter(|id| !Lang::En.knows(id))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn russian_plurals_follow_the_number() {
    let rounds = |count: u16| t!(Lang::Ru, "rounds", count);
    assert_eq!(
        [rounds(1), rounds(3), rounds(11), rounds(21)],
        ["1 раунд", "3 раунда", "11 раундов", "21 раунд"]
    );
}

#[test]
fn control_characters_are_spelt_out() {
    assert_eq!(visible("a\u{1b}[31m\u{202e}я"), "a\\u{1b}[31m\\u{202e}я");
}

/// A rare chance reads «меньше 0,06%», and a rare mean «<0,05».
#[test]
fn every_russian_sentence_reads_with_a_bound_in_place_of_its_figure() {
    const FIGURES: &str = "chance loss wipe time share mean low high with without skilled skilled_loss survivors found before after";
    const GOVERNING: &str = "в во на до от из за с со к по о у при около чем";
    let bound = Lang::Ru.percent(crate::stats::Estimate::wilson(0, 1_000));
    let mut tried = 0;
    for (id, blanks) in messages(RUSSIAN) {
        let is_figure = |blank: &str| FIGURES.split(' ').any(|figure| figure == blank);
        let filled = blanks.iter().map(|&blank| {
            (
                blank,
                if is_figure(blank) {
                    &bound as &dyn Blank
                } else {
                    &2
                },
            )
        });
        let sentence = Lang::Ru.say(id, &Vec::from_iter(filled));
        for (place, _) in sentence.match_indices(&bound) {
            let before = sentence[..place]
                .split_whitespace()
                .last()
                .unwrap_or_default()
                .to_lowercase();
            let after = sentence[place + bound.len()..]
                .split_whitespace()
                .next()
                .unwrap_or_default();
            assert!(
                !GOVERNING.split(' ').any(|word| word == before),
                "{id}: {sentence}"
            );
            // Nor can a bound agree with a verb, or count games.
            assert!(
                !["игр", "потеряны", "выживают"].contains(&after),
                "{id}: {sentence}"
            );
            tried += 1;
        }
    }
    assert!(tried > 40, "{tried}");
}
