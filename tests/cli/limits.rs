//! Past each limit, a refusal that names it; at each limit, a game. Under caps on memory and time.
#![cfg(target_os = "linux")]

use super::*;

fn capped(desk: &Desk, line: &str) -> Ran {
    desk.shell(&format!(
        "ulimit -v 2000000; ulimit -t 60; \"$0\" {line} --threads 2"
    ))
}

fn many(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(",\n")
}

fn names(count: usize) -> String {
    many(count, |number| format!("'n{number}'"))
}

#[test]
fn each_limit_of_a_file_is_played_and_one_more_is_refused() {
    let with =
        |keys: String| format!("party = ['a']\nzone = [{{ name = 'z', pressure = 2 }}]\n{keys}");
    let scenes = |count| {
        format!(
            "system = 'evergreen-state'\nparty = ['a']\nscene = [{}]",
            many(count, |number| format!(
                "{{ name = 's{number}', move = 'school' }}"
            ))
        )
    };
    type FileOfSize<'a> = &'a dyn Fn(usize) -> String;
    let files: [(usize, &str, FileOfSize); 14] = [
        (1 << 20, "1 MiB", &|size| {
            with("#".repeat(size - with(String::new()).len()))
        }),
        (32, "32", &|count| {
            format!("party = [{}]\nzone = ['z']", names(count))
        }),
        (64, "64", &|count| {
            format!("party = ['a']\nzone = [{}]", names(count))
        }),
        (16, "16", &|count| {
            with(format!(
                "npc = [{}]",
                many(count, |number| format!(
                    "{{ name = 'g{number}', size = 1 }}"
                ))
            ))
        }),
        (1000, "1000", &|count| with(format!("rounds = {count}"))),
        (1000, "1000", &|count| {
            with(format!(
                "event = [{}]",
                many(count, |_| "{ round = 1 }".into())
            ))
        }),
        (1000, "1000", &scenes),
        (16, "16", &|count| {
            with(format!("objective = [{}]", names(count)))
        }),
        (64, "64", &|count| {
            with(format!(
                "event = [{}]",
                many(count, |_| "{ round = 1, once = true }".into())
            ))
        }),
        (256, "256", &|count| {
            let zone = |zone: usize| {
                let exits = (zone * 8..count.min(zone * 8 + 8))
                    .map(|exit| format!("{{ to = 'n{}', work = 1 }},", exit % 8));
                format!(
                    "{{ name = 'z{zone}', exits = [{}] }}",
                    exits.collect::<String>()
                )
            };
            format!("party = ['a']\nzone = [{}, {}]", many(33, zone), names(8))
        }),
        (100, "100", &|count| {
            with(format!("tactic = [{}]", many(count, |_| "'rescue'".into())))
        }),
        (32, "32", &|depth| {
            with(format!(
                "tactic = ['wait if {}round > 1']",
                "not ".repeat(depth)
            ))
        }),
        (200, "200", &|length| {
            with(format!("name = '{}'", "я".repeat(length)))
        }),
        (20, "20", &|modifier| {
            with(format!("rules.position.steady = -{modifier}"))
        }),
    ];
    let desk = Desk::new();
    for (limit, named, file) in files {
        let at_limit = capped(
            desk.write("s.toml", &file(limit)),
            "run s.toml --json --trials 10",
        );
        assert_eq!(at_limit.status, 0, "{named}: {}", at_limit.err);
        let past = capped(
            desk.write("s.toml", &file(limit + 1)),
            "run s.toml --json --trials 10",
        );
        assert!(
            past.status == 2
                && past
                    .err
                    .lines()
                    .any(|line| line.contains(named) && !line.contains('|')),
            "{named}: {}",
            past.err
        );
    }
}

#[test]
fn endless_input_and_endless_work_are_refused() {
    let desk = Desk::new();
    desk.write("deep.toml", &format!("a = {}", "[".repeat(500_000)))
        .write(
            "junk.toml",
            &(0..90_000)
                .map(|number| format!("k{number} = 1\n"))
                .collect::<String>(),
        );
    for (line, named) in [
        ("run /dev/zero", "1 MiB"),
        ("run deep.toml", "deep.toml:1"),
        ("run junk.toml", "first 100 errors"),
        ("run siege --trials 10000000001", "10^10"),
        ("run siege --precision 1e-9", "10^10"),
        (
            "sweep siege --vary rounds=1..1000 --vary zone.0.growth=0..1:0.1",
            "10,000",
        ),
    ] {
        let ran = capped(&desk, line);
        assert!(
            ran.status == 2 && ran.err.contains(named),
            "{line}: {}",
            ran.err
        );
    }
}

#[test]
fn the_largest_scenario_plays() {
    let lines = many(100, |_| "'rescue'".into());
    let party = many(32, |number| {
        format!("{{ name = 'c{number}', tactic = [{lines}] }}")
    });
    let zones = many(64, |number| {
        format!(
            "{{ name = 'z{number}', pressure = 1, barrier = {{ defence = 9, integrity = 1 }} }}"
        )
    });
    let groups = many(16, |number| {
        format!("{{ name = 'g{number}', size = 10000, helpless = 10000 }}")
    });
    let desk = Desk::new();
    let ran = capped(
        desk.write(
            "s.toml",
            &format!("party = [{party}]\nzone = [{zones}]\nnpc = [{groups}]"),
        ),
        "run s.toml --json --trials 10",
    );
    assert_eq!(ran.status, 0, "{}", ran.err);
}

#[test]
fn the_exact_solver_gives_up_within_its_memory() {
    let desk = Desk::new();
    let ran = capped(
        desk.write(
            "s.toml",
            &format!(
                "party = [{}]\nzone = [{{ name = 'z', pressure = 3 }}]",
                names(32)
            ),
        ),
        "run s.toml --json --exact",
    );
    assert!(
        ran.status == 1 && ran.err.contains("states") && ran.err.contains("--trials"),
        "{}",
        ran.err
    );
}

#[test]
fn a_large_rating_and_a_large_sweep_are_written_as_streams() {
    let desk = Desk::new();
    let zones = many(24, |number| {
        format!("{{ name = 'z{number}', pressure = 1 }}")
    });
    desk.write(
        "wide.toml",
        &format!("rounds = 120\nparty = [{}]\nzone = [{zones}]", names(16)),
    );
    // As trees, each takes over a gigabyte.
    for (line, file, least_bytes) in [
        (
            "zone wide.toml --trials 1 --play basic",
            "o/zone.json",
            50_000_000,
        ),
        (
            "sweep last-train --trials 1 --vary zone.0.growth=0.01..1:0.01 zone.1.growth=0.01..1:0.01",
            "o/sweep.csv",
            25_000_000,
        ),
    ] {
        let ran = desk.shell(&format!(
            "ulimit -d 300000; \"$0\" {line} --threads 2 --out o"
        ));
        assert_eq!(ran.status, 0, "{line}: {}", ran.err);
        assert!(
            std::fs::metadata(desk.path(file)).unwrap().len() > least_bytes,
            "{line}"
        );
    }
    assert_eq!(desk.read("o/sweep.csv").matches("metric,value").count(), 1);
}
