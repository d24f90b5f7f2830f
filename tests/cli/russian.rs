//! Each command's Russian screen says what it should, and says it all in Russian.

use super::*;
use std::collections::BTreeSet;

/// A command line, and the key sentence of its screen. Between them, the two scenarios are of both
/// games and have names in both alphabets.
const SCREENS: &[(&str, &str)] = &[
    (
        "options station-round-6-ru --who Санхва --why --trials 2000 --set party.Санхва.health.physical=3",
        "себе выгоднее другое",
    ),
    (
        "campaign station-round-6-ru night-train-ru --why --trials 500",
        "Где модуль убивает чаще всего",
    ),
    (
        "campaign bad-week bad-week --why --trials 500",
        "Пунктов в счётчиках",
    ),
    ("check station-round-6-ru", "обращение в конце раунда 7"),
    (
        "run metro --why --trials 500",
        "Шанс, что кто-то не выберется, —",
    ),
    (
        "run bad-week --why --trials 500",
        "Больше всех рискует Robin",
    ),
    (
        "zone metro --why --trials 200",
        "переход в зону «Платформа»",
    ),
    (
        "zone bad-week --why --trials 200",
        "Шанс кого-то потерять за",
    ),
    ("replay metro --find loss", "Конец. Потери:"),
    (
        "replay bad-week --find clean",
        "Конец. Потерь среди персонажей нет.",
    ),
    (
        "sweep metro --vary rounds=1,8 --trials 200",
        "(при rounds=1), наибольшее",
    ),
    (
        "sweep bad-week --vary party.0.reptile=6,8 party.0.spend=never,best --trials 200",
        "по столбцам: party.0.spend",
    ),
    (
        "compare metro --with rounds=1 --trials 500",
        "Это не случайность.",
    ),
    ("compare bad-week --trials 200", "один и тот же сценарий"),
    (
        "tune metro --vary rounds=1..3 --target rounds=2 --trials 200",
        "Возьмите rounds=2.",
    ),
    (
        "sensitivity metro --trials 500",
        "Из чисел книги важнее всего",
    ),
    (
        "sensitivity bad-week --trials 200",
        "Из трактовок важнее всего «",
    ),
    ("advise metro --budget 1 --trials 20", "бюджета не хватило"),
    (
        "advise bad-week --set party.*.spend=never --budget 200k --trials 2000",
        "совет даёт",
    ),
    ("odds defence --pressure 3", "против давления 3"),
    ("odds move --die d8 --step", "Ход: d8, ступень"),
    ("charts metro --gm --trials 200", "2. Положение и защита"),
    ("check metro bad-week", "metro: ошибок нет."),
    ("init --list", "Файл на русском"),
    (
        "init tonight.toml",
        "Создан файл tonight.toml по примеру metro.",
    ),
    ("rules", "Трактовки — это решения"),
];

/// Russian has these in Latin letters too.
const NAMES: [&str; 6] = ["Onslaught", "onslaught", "NPC", "CSV", "A", "B"];
const GAME: &str = "The Evergreen State";

/// What a command prints for the user to type, beyond the scenario's own text.
const SPELT_OUT: &[(&str, &str)] = &[
    ("sweep bad-week", "rotating"),
    ("campaign bad-week", "rotating"),
    ("zone metro", "run"),
    // The lines of the built-in tactic.
    (
        "run metro",
        "ally and or escort predict prepare-route rounds_left",
    ),
    ("sensitivity", "rules"),
    ("zone bad-week", "run"),
    // A ruling's other value.
    (
        "init --list",
        "first-night last-train lost-child siege evacuation metro bad-week parking-lot long-night \
         daejeon-station daejeon-station-ru station-round-6 station-round-6-ru station-played station-played-ru night-train \
         night-train-ru busan-tunnel busan-tunnel-ru",
    ),
    ("init tonight", "metro check zone run"),
];

/// The Latin words of a text. A key such as `hold-back` or `any_loss` is one word.
fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
    words.filter(|word| word.contains(|c: char| c.is_ascii_alphabetic()))
}

/// What a user writes in Latin letters whatever their language: keys, their values and metrics.
fn own_words(desk: &Desk, line: &str) -> BTreeSet<String> {
    let mut text = format!("{line} {}", NAMES.join(" "));
    for (_, words) in SPELT_OUT
        .iter()
        .filter(|(command, _)| line.starts_with(command))
    {
        text += &format!(" {words}");
    }
    if line == "rules" {
        for rule in desk.json(line)["rules"].as_array().unwrap() {
            text += &format!(" {} {}", rule["key"], rule["value"]);
        }
    }
    for scenario in ["metro", "bad-week", "station-round-6-ru", "night-train-ru"]
        .into_iter()
        .filter(|name| line.contains(name))
    {
        let checked = &desk.json(&format!("check {scenario}"))["scenarios"][0];
        text += &format!(" {} {}", checked["resolved"], checked["metrics"]);
    }
    latin_words(&text).map(str::to_owned).collect()
}

#[test]
fn each_russian_screen_has_its_key_sentence_and_no_english() {
    let mut faults = Vec::new();
    for &(line, sentence) in SCREENS {
        let desk = Desk::new();
        let screen = desk.ok(&format!("{line} --lang ru"));
        let text = single_spaced(&screen).replace(GAME, "");
        if !text.contains(sentence) {
            faults.push(format!("`{line}` does not say `{sentence}`:\n{screen}"));
        }
        let own = own_words(&desk, line);
        let is_flag_or_path = |word: &str| word.starts_with("--") || word.starts_with("reports");
        let english: BTreeSet<&str> = text
            .split(' ')
            .filter(|word| !is_flag_or_path(word))
            .flat_map(latin_words)
            .filter(|word| !own.contains(*word))
            .collect();
        if !english.is_empty() {
            faults.push(format!("`{line}` has {english:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn tactics_come_back_in_the_language_that_they_were_written_in() {
    let desk = Desk::new();
    let file = |line: &str| {
        format!("rounds = 2\nparty = ['Ада']\ntactic = ['{line}', 'idle']\nzone = ['Зал']")
    };
    for line in ["спасать если давление > 4", "rescue if pressure > 4"] {
        desk.write("own.toml", &file(line));
        for lang in ["ru", "en"] {
            let screen = desk.told(&format!("run own.toml --why --trials 50 --lang {lang}"));
            assert_eq!(screen.matches(line).count(), 2, "{screen}");
        }
    }
    assert_says(
        &desk.ok("tactics hold --lang ru"),
        &["\"удерживать позицию\","],
    );
}

#[test]
fn the_words_of_the_game_are_russian_as_subjects_of_metrics_and_as_values_of_keys() {
    let desk = Desk::new();
    let sweep = "sweep siege --vary rounds=1,2 --metric reactions.freeze --trials 50 --lang ru";
    assert_says(&desk.told(sweep), &["Стрессовые реакции: замереть"]);
    assert_says(
        &desk.told("sensitivity last-train --trials 500 --lang ru"),
        &["устойчив → открыт"],
    );
    let advise = "advise bad-week --set party.*.spend=never --budget 200k --trials 2000 --lang ru";
    assert_says(&desk.told(advise), &["Robin На что тратит пункты: лучшее"]);
}
