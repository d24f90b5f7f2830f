//! `--format`: a screen to paste, in which a user's text stays text.

use super::*;

const NAME: &str = "[b]*A*|<i>@all[/code]";

fn posts(format: &str) -> Vec<String> {
    let desk = Desk::new();
    desk.write("s.toml", &format!("name = '# {NAME}'\nrounds = 2\nparty = ['{NAME}', '1. B']\nzone = [{{ name = '_{NAME}', pressure = 2 }}]"));
    let lines = ["run", "zone", "options", "campaign", "replay"]
        .map(|command| format!("{command} s.toml --trials 200"));
    let post = |line: &str| desk.ok(&format!("{line} --format {format}"));
    let posts: Vec<String> = lines
        .iter()
        .map(|line| post(line))
        .chain([post("odds check --difficulty 12")])
        .collect();
    assert!(
        posts
            .iter()
            .all(|post| !post.contains("Written") && !post.contains('\u{1b}'))
    );
    posts
}

#[test]
fn markdown_has_whole_tables_and_no_markup_of_the_users() {
    let posts = posts("markdown");
    for post in &posts {
        assert!(post.starts_with("**"), "{post}");
        assert!(
            ["[b]", "*A*", "<i>", "@all", "- 1. "]
                .iter()
                .all(|live| !post.contains(live)),
            "{post}"
        );
        for table in post.split("\n\n").filter(|block| block.starts_with('|')) {
            let cells = |row: &str| row.replace("\\|", "").matches('|').count();
            assert!(
                table
                    .lines()
                    .all(|row| cells(row) == cells(table.lines().next().unwrap())),
                "{table}"
            );
            assert!(table.lines().nth(1).unwrap().starts_with("| --- |"));
        }
    }
    assert_says(&posts[0], &["\n| \\[b\\]\\*A\\*\\|\\<i\\>"]);
    assert_says(&posts[4], &["\n- 1\\. B starts", "\n  - "]);
}

#[test]
fn bbcode_has_only_its_own_tags_and_closes_each() {
    for post in posts("bbcode") {
        assert!(
            post.starts_with("[b]") && !post.contains("[b]*A") && !post.contains("@all"),
            "{post}"
        );
        for tag in ["b", "i", "code"] {
            assert_eq!(
                post.matches(&format!("[{tag}]")).count(),
                post.matches(&format!("[/{tag}]")).count(),
                "{post}"
            );
        }
    }
}

/// A post of every command that has one, from both games and in both languages.
fn posts_of_every_command(format: &str) -> Vec<String> {
    let desk = Desk::new();
    desk.write("t.toml", "[[target]]\nname = 'a --- b'\nscenario = 'siege'\nmetric = 'wipe'\nexpect = '50%'\nwithin = '50%'");
    let played = [
        "run last-train --why --play basic",
        "run bad-week --where trial<5 --why",
        "zone last-train --why",
        "replay last-train",
        "options siege --why",
        "campaign siege siege --why",
        "sweep siege --vary rounds=1..3",
        "compare parking-lot",
        "tune siege --vary rounds=1..3 --target rounds=2",
        "sensitivity parking-lot",
        "advise parking-lot --budget 1",
        "verify t.toml",
        "fit t.toml --vary rounds=1..2 rules.bite.incubation=2..3",
        "builds last-train --who Ji-ho",
        "charts --system evergreen-state",
    ];
    let others = [
        "odds move --die d8",
        "rules",
        "tactics",
        "check daejeon-station",
        "init --list",
    ];
    let lines = played
        .map(|line| format!("{line} --trials 20"))
        .into_iter()
        .chain(others.map(String::from));
    let post = |(line, lang)| desk.ok(&format!("{line} --format {format} --lang {lang}"));
    lines
        .zip(["en", "ru"].into_iter().cycle())
        .map(post)
        .collect()
}

#[test]
fn bbcode_has_two_hyphens_only_in_code_and_keeps_its_flags() {
    let posts = posts_of_every_command("bbcode");
    for post in &posts {
        for piece in post.split("[/code]") {
            assert!(
                !piece.split("[code]").next().unwrap().contains("--"),
                "{post}"
            );
        }
    }
    assert_says(
        &posts.concat(),
        &["[code]--rules[/code]", "[code]--set rounds=", "bands=[-6,"],
    );
}

/// Checks that each part is a message that a phone can show, and gives the text outside all code.
#[track_caller]
fn prose_of_chat(post: &str) -> String {
    let mut prose = String::new();
    for part in post.split('✂') {
        assert!(part.encode_utf16().count() < 2000, "{part}");
        let stretches = Vec::from_iter(part.split("```"));
        assert!(stretches.len() % 2 == 1, "{part}");
        for line in stretches
            .iter()
            .skip(1)
            .step_by(2)
            .flat_map(|fence| fence.lines())
        {
            assert!(line.replace('\u{200B}', "").chars().count() <= 36, "{line}");
        }
        for line in stretches.iter().step_by(2).flat_map(|text| text.lines()) {
            assert!(line.matches('`').count() % 2 == 0, "{line}");
            prose.extend(line.split('`').step_by(2).chain(["\n"]));
        }
    }
    prose
}

#[test]
fn chat_comes_in_whole_messages_with_narrow_tables_and_loses_no_row() {
    let posts = posts_of_every_command("chat");
    for post in &posts {
        assert!(!prose_of_chat(post).contains(['\\', '|']), "{post}");
    }
    assert!(posts[0].starts_with("✂ 1/") && posts[0].contains("\n```\n"));

    let desk = Desk::new();
    let post = desk.ok("rules --format chat");
    for rule in desk.json("rules")["rules"].as_array().unwrap() {
        assert_says(&post, &[&format!("\n{}\n", rule["key"].as_str().unwrap())]);
    }
}

#[test]
fn chat_has_no_markup_of_the_users_however_long_their_text() {
    let desk = Desk::new();
    let long = (0..28).map(|number| format!("{number}{}", "@*".repeat(90)));
    let marked = ["```", "# a `b", "@everyone", "||x|| [a](b) __c__"].map(String::from);
    let party = Value::from_iter(long.chain(marked));
    desk.write(
        "s.toml",
        &format!(
            "name = '**```'\nrounds = 2\nparty = {party}\nzone = [{{ name = '> z', pressure = 5 }}]"
        ),
    );
    for line in [
        "run s.toml --trials 20 --why",
        "replay s.toml --trial 1",
        "check s.toml",
    ] {
        let post = desk.ok(&format!("{line} --format chat"));
        assert!(!post.contains("@everyone") && post.contains("@\u{200B}everyone"));
        for line in prose_of_chat(&post).lines() {
            let text = line
                .strip_prefix("**")
                .map_or(line, |bold| bold.strip_suffix("**").unwrap());
            assert!(
                !text.contains(['*', '|', '_'])
                    && !text.contains("](")
                    && !line.starts_with(['#', '>']),
                "{line}"
            );
        }
    }
}
