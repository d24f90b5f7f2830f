//! What is written, and that nothing of the user's is lost.

use super::*;

#[test]
fn the_files_are_the_same_bytes_on_1_2_and_7_threads() {
    let desk = Desk::new();
    let [one, two, seven] = [1, 2, 7].map(|threads| {
        desk.ok(&format!(
            "run evacuation --trials 12k --threads {threads} --out {threads}"
        ));
        desk.files(&threads.to_string())
    });
    assert!(one == two && one == seven);
    for name in [
        "summary.json",
        "survival.png",
        "survivors.png",
        "stress.png",
        "organization.png",
        "report.html",
    ] {
        assert!(one.contains_key(name), "{name}");
    }
    for (name, head) in [
        ("outcomes", "metric"),
        ("survival", "round,subject"),
        ("curves", "round,metric"),
    ] {
        assert!(
            desk.read(&format!("1/{name}.csv"))
                .starts_with(&format!("{head},value,low,high\n"))
        );
    }
}

#[test]
fn a_run_with_several_zones_draws_a_map_in_a_file_and_in_the_page() {
    let desk = Desk::new();
    desk.ok("run daejeon-station --trials 300 --out station");
    assert!(desk.files("station")["map.png"].starts_with(b"\x89PNG"));
    let page = desk.read("station/report.html");
    let drawings = page
        .split("<svg")
        .filter_map(|rest| rest.split_once("</svg>"));
    let maps: Vec<_> = drawings
        .filter(|(svg, _)| svg.contains("obstacle 10"))
        .collect();
    assert!(maps.len() == 2 && maps.iter().all(|(svg, _)| !svg.contains("intervals")));

    desk.ok("run first-night --trials 300 --out night");
    assert!(!desk.path("night/map.png").exists());
}

#[test]
fn a_new_run_clears_its_own_stale_files_and_keeps_everyone_elses() {
    let desk = Desk::new();
    desk.ok("run evacuation --trials 100 --out .");
    desk.ok("zone --trials 100 --out .");
    desk.write("notes.txt", "mine")
        .write("outcomes.csv", "edited")
        .write("collapses.png", "drawn on");
    assert!(
        desk.run("run first-night --trials 100 --out .")
            .err
            .contains("outcomes.kept-1.csv")
    );
    assert!(!desk.path("organization.png").exists() && desk.path("zone.png").exists());
    assert_eq!(
        ["notes.txt", "outcomes.kept-1.csv", "collapses.png"].map(|name| desk.read(name)),
        ["mine", "edited", "drawn on"]
    );
}

#[test]
fn advice_never_goes_over_the_file_it_was_given() {
    let desk = Desk::new();
    desk.ok("advise parking-lot --trials 2000 --out .");
    let advised = desk.read("advised.toml");
    desk.ok("advise advised.toml --trials 2000 --set party.*.fight=flee --out .");
    assert!(desk.read("advised.toml") == advised && desk.path("advised.again-1.toml").exists());
}

#[test]
fn a_users_text_stays_text() {
    let desk = Desk::new();
    desk.write(
        "s.toml",
        r#"name = "../</title><b>"
        party = ["=1+1", "<b>x</b>", "../x", "a\u001b[31m\u0007", "민준"]
        zone = [{ name = "@z", pressure = 3 }]"#,
    );
    let screens = [
        "run s.toml --trials 300 --why",
        "replay s.toml",
        "check s.toml",
        "zone s.toml --trials 50 --why",
        "charts s.toml",
    ]
    .map(|line| desk.ok(line));
    assert!(
        screens
            .iter()
            .all(|screen| !screen.contains(['\u{1b}', '\u{7}']))
    );
    assert!(
        desk.read("reports/s/survival.csv").contains("\n0,'=1+1,")
            && desk.read("reports/s/zone/zone.csv").contains("\n'@z,")
    );
    for page in [
        "report.html",
        "charts/card-hold-2.svg",
        "charts/card-hold-4.svg",
    ] {
        assert!(
            !desk.read(&format!("reports/s/{page}")).contains("<b>")
                && !desk.read(&format!("reports/s/{page}")).contains('\u{1b}')
        );
    }
    assert_eq!(std::fs::read_dir(desk.path("reports")).unwrap().count(), 1);
}

#[test]
fn excel_gets_its_mark_and_a_russian_one_its_commas_in_every_column() {
    let desk = Desk::new();
    desk.ok("sensitivity first-night --trials 20 --csv excel-ru --out .");
    let csv = desk.read("sensitivity.csv");
    assert!(
        csv.starts_with("\u{FEFF}key;from;to;")
            && csv.contains("rules.bite.chance;0,5;0,4;ruling")
            && csv.contains("position.pinned;-1;-2;")
    );
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_earlier_report_whole_and_a_closed_pipe_is_quiet() {
    let desk = Desk::new();
    desk.ok("run siege --trials 100 --out o");
    let earlier = desk.files("o");
    let ran = desk.shell("trap '' XFSZ; ulimit -f 20; \"$0\" run siege --trials 200 --out o");
    assert!(
        ran.status == 1 && ran.err.contains("disk is full"),
        "{}",
        ran.err
    );
    assert!(desk.files("o") == earlier);
    assert_says(&ran.out, &["The pharmacy", "200 games"]);

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = Ran::from(desk.command("rules").stdout(writer).output().unwrap());
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

#[test]
fn advice_keeps_the_comments_of_a_party_in_inline_tables() {
    let desk = Desk::new();
    desk.write("a.toml", "rounds = 6 # long\nparty = [\n  # the strong one\n  { name = 'A', tactic = 'idle' }, # first\n  { name = 'B', tactic = 'idle' }, # second\n]\nzone = [{ name = 'z', pressure = 3 }]\n");
    let advice = desk.json("advise a.toml --budget 100k --trials 4000");
    assert!(value(&advice["after"]) > value(&advice["before"]));
    assert_says(
        advice["scenario"].as_str().unwrap(),
        &["# long", "# the strong one", "# first", "# second"],
    );
}

#[cfg(unix)]
#[test]
fn a_printed_command_can_be_pasted() {
    let desk = Desk::new();
    for name in ["night(2).toml", "a\\b.toml", "it's.toml", "$HOME.toml"] {
        let screen = desk.ok(&format!("init {name}"));
        let check = screen
            .lines()
            .find_map(|line| line.strip_prefix("  onslaught check"))
            .unwrap();
        assert_eq!(
            desk.shell(&format!("\"$0\" check {check}")).status,
            0,
            "{check}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_leaves_the_exit_status_as_it_is() {
    let desk = Desk::new();
    desk.write("bad.toml", "party = 1");
    desk.write("t.toml", "[[target]]\nname = 'a'\nscenario = 'parking-lot'\nmetric = 'rounds'\nexpect = 900\nwithin = 1");
    let closed = || std::io::pipe().unwrap().1;
    for (line, status) in [
        ("verify t.toml --trials 50", 1),
        ("fit t.toml --vary scene.0.repeat=1..2 --trials 50", 1),
        (
            "tune siege --vary rounds=1..2 --target wipe=90% --trials 50",
            1,
        ),
        ("check siege bad.toml", 2),
        ("check siege", 0),
    ] {
        for flag in ["", "--json"] {
            let mut command = desk.command(&format!("{line} {flag}"));
            let ended = command.stdout(closed()).stderr(closed()).status().unwrap();
            assert_eq!(ended.code(), Some(status), "{line} {flag}");
        }
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_drive_with_no_locks_gets_its_report() {
    let desk = Desk::new();
    desk.write(
        "no_locks.c",
        "#include <errno.h>\n#include <stdio.h>\n\
         int flock(int file, int how) { fputs(\"refused\", stderr); errno = ENOLCK; return -1; }",
    );
    let ran = desk.shell(
        "cc -shared -fPIC -o no_locks.so no_locks.c && \
         LD_PRELOAD=./no_locks.so \"$0\" replay siege --trial 1 --lang en",
    );
    assert!(
        ran.status == 0 && ran.err.contains("refused"),
        "{}",
        ran.err
    );
    assert_says(&ran.out, &["The end."]);
    assert_says(&desk.read("reports/siege/replay/replay.txt"), &["The end."]);
}

#[test]
fn a_name_is_no_formula_whichever_separator_a_spreadsheet_splits_at() {
    let desk = Desk::new();
    desk.write(
        "s.toml",
        r#"rounds = 1
        party = ["a;=2+2;b", "c,=2+2,d", "e\t=2+2", 'f;"=2+2', "g; @x,+y"]
        zone = ["z;=2+2,=2+2"]"#,
    );
    for (dialect, own, whole) in [
        ("plain", ',', "\"c,=2+2,d\""),
        ("excel-ru", ';', "\"a;=2+2;b\""),
    ] {
        desk.ok(&format!(
            "run s.toml --trials 5 --games 1 --csv {dialect} --out {dialect}"
        ));
        let files = desk.files(dialect).into_iter();
        for (name, bytes) in files.filter(|(name, _)| name.ends_with(".csv")) {
            let text = String::from_utf8(bytes).unwrap();
            // Quotes hold a cell together only for a reader that splits where the file does.
            let mut is_quoted = false;
            let cells = text.split(|c| {
                is_quoted ^= c == '"';
                ",;\t\n".contains(c) && !(c == own && is_quoted)
            });
            for cell in cells {
                let start = cell.trim_start_matches([' ', '"']);
                assert!(
                    !start.starts_with(['=', '+', '@']),
                    "{dialect} {name}: {cell}"
                );
            }
        }
        assert_says(&desk.read(&format!("{dialect}/survival.csv")), &[whole]);
    }
    assert_says(
        &desk.read("plain/games.csv"),
        &[",\"survival.a;'=2+2;b\",", ",\"survival.f;'\"\"=2+2\","],
    );
}
