//! Chapters, one after another.

use super::*;

const QUIET: &str = "rounds = 1\ntactic = 'idle'\nzone = ['z']\n";
const SCHOOL: &str = "system = 'evergreen-state'\nscene = [{ name = 's', move = 'analyze' }]\n";

#[test]
fn a_campaign_of_one_chapter_is_its_run() {
    let desk = Desk::new();
    for line in [
        "daejeon-station",
        "station-round-6",
        "long-night",
        "bad-week",
        "siege --play skilled --practice 12k",
    ] {
        let [run, campaign] = ["run", "campaign"]
            .map(|command| desk.json(&format!("{command} {line} --trials 3000")));
        for (name, estimate) in run["metrics"].as_object().unwrap() {
            assert_eq!(
                value(&campaign["chapters"][0]["metrics"][name]),
                value(estimate),
                "{line}: {name}"
            );
        }
        for (name, estimate) in campaign["metrics"].as_object().unwrap() {
            assert_eq!(
                value(&run["metrics"][name]),
                value(estimate),
                "{line}: {name}"
            );
        }
    }
}

#[test]
fn the_lost_are_left_out_the_unlisted_sit_out_and_newcomers_start_afresh() {
    let desk = Desk::new();
    desk.write("1.toml", &format!("{QUIET}party = [{{ name = 'Ada', health = {{ physical = 4, mental = 3 }} }}, {{ name = 'Bo', bitten_in = 0 }}]"));
    desk.write("2.toml", &format!("{QUIET}party = ['Bo']"));
    desk.write(
        "3.toml",
        &format!("{QUIET}party = ['Cy', 'bo', 'ADA']\nrules.turn.order = 'rotating'"),
    );
    let result = desk.json("campaign 1.toml 2.toml 3.toml --trials 30");
    let survivors: Vec<f64> = result["curves"]["survivors"]
        .as_array()
        .unwrap()
        .iter()
        .map(value)
        .collect();
    assert_eq!(survivors, [3.0, 2.0, 2.0, 2.0]);
    let (skipped, last) = (&result["chapters"][1], &result["chapters"][2]);
    assert!(value(&skipped["played"]) == 0.0 && skipped["risk"].is_null());
    let ada = &last["arrivals"][2]["state"];
    // She has rested once, for the chapter that she is in.
    assert_eq!(
        ["physical", "injury", "mental"].map(|name| value(&ada[name])),
        [4.0, 1.0, 4.0]
    );
    assert_eq!(
        ["survivors", "any_loss", "health.physical.ADA"].map(|name| value(&last["metrics"][name])),
        [2.0, 0.0, 4.0]
    );
    assert!(last["metrics"].get("survival.bo").is_none());
    assert_says(
        &desk.told("campaign 1.toml 2.toml 3.toml --trials 30"),
        &["Never reached"],
    );
}

#[test]
fn whoever_does_not_reach_a_goal_is_lost_to_the_campaign() {
    let desk = Desk::new();
    desk.write("1.toml", "goal = 'g'\nparty = ['A', { name = 'B', tactic = 'idle' }]\nzone = [{ name = 'z', exits = ['g'] }, 'g']");
    let result = desk.json("campaign 1.toml --trials 20");
    assert_eq!(
        [&result, &result["chapters"][0]].map(|part| value(&part["metrics"]["survivors"])),
        [1.0, 2.0]
    );
    assert_says(
        &desk.told("campaign 1.toml --trials 2000"),
        &["most are lost here: left behind"],
    );
}

#[test]
fn conditions_merge_by_the_later_rules_and_bonds_are_remembered_across_a_chapter() {
    let desk = Desk::new();
    let casey =
        |rest: &str| format!("{SCHOOL}party = [{{ name = 'Casey', reptile = 'd12', {rest} }}]");
    desk.write(
        "1.toml",
        &format!(
            "{}\nrules.condition.merge = 9",
            casey("conditions.wound.serious = 8")
        ),
    );
    desk.write("2.toml", &casey("spend = 'never'"));
    let result = desk.json("campaign 1.toml 2.toml --trials 20");
    assert_eq!(
        [1, 2].map(|point| value(&result["curves"]["survivors"][point])),
        [1.0, 0.0]
    );

    let bond = casey("bonds = [{ name = 'Mom', die = 'd12' }]");
    desk.write(
        "1.toml",
        &bond.replace("move = 'analyze'", "move = 'use-bond', bond = 'Mom'"),
    );
    desk.write("3.toml", &bond.replace("Mom", "MOM"));
    let chapters = desk.json("campaign 1.toml 2.toml 3.toml --trials 500")["chapters"].take();
    let broken = value(&chapters[0]["metrics"]["bonds_broken.Casey"]);
    assert!(broken > 0.1 && broken == value(&chapters[2]["arrivals"][0]["state"]["broken_bonds"]));
}

#[test]
fn skill_is_practised_on_the_parties_that_arrive() {
    let desk = Desk::new();
    // Fit, she should run through the crowd for the prize. As she really arrives, that is death.
    desk.write("1.toml", &format!("{QUIET}party = [{{ name = 'A', physical = 4, injury = 14, treated = true, resolve = 0 }}]"));
    desk.write("2.toml", "rounds = 6\nparty = [{ name = 'A', physical = 4 }]\naims = { survivors = 1, 'done.prize' = 0.3 }
objective = [{ name = 'prize', zone = 'pit', difficulty = 0 }]
zone = [{ name = 'hall', exits = ['pit'] }, { name = 'pit', pressure = 3, difficulty = 0 }]");
    let skilled = "--play skilled --practice 20k --trials 2000";
    assert!(value(&desk.json(&format!("run 2.toml {skilled}"))["metrics"]["done.prize"]) > 0.9);
    let result = desk.json(&format!(
        "campaign 1.toml 2.toml {skilled} --set party.A.tactic=skilled"
    ));
    assert!(
        value(&result["metrics"]["survivors"]) > 0.95,
        "{}",
        result["metrics"]
    );
}

#[test]
fn flags_reach_the_chapters_that_have_the_key_and_an_error_names_its_chapter() {
    let desk = Desk::new();
    let line = "campaign daejeon-station night-train --trials 2000";
    desk.write("house.toml", "[rules]\nbite.chance = 0")
        .write("party.toml", "party = ['Solo']");
    let (plain, eased) = (
        desk.json(line),
        desk.json(&format!("{line} --set \"zone.Dining car.pressure=0\"")),
    );
    assert_eq!(plain["chapters"][0], eased["chapters"][0]);
    assert!(value(&eased["metrics"]["survivors"]) > value(&plain["metrics"]["survivors"]));
    let house = desk.json(&format!("{line} --rules house.toml"));
    assert_eq!(house["inputs"]["others"][0]["rules"]["bite.chance"], 0.0);

    desk.write(
        "bad.toml",
        "party = ['A']\nzone = [{ name = 'z', pressure = 9 }]",
    );
    for (line, told) in [
        ("siege bad.toml", "Chapter 2, bad.toml:"),
        (
            "siege daejeon-station --party party.toml",
            "Chapter 2, daejeon-station:",
        ),
        ("siege siege --set zone.Nowhere.pressure=1", "Nowhere"),
        ("siege bad-week", "bad-week is of another game"),
        ("siege --exact", "--trials"),
        (&"siege ".repeat(33), "limit is 32"),
    ] {
        assert_says(&desk.refusal(&format!("campaign {line}")), &[told]);
    }
}

#[test]
fn a_near_namesake_is_warned_of_and_the_files_are_the_same_on_any_threads() {
    let desk = Desk::new();
    let line =
        "campaign daejeon-station night-train --trials 3000 --set party.Conductor.name=Guard";
    desk.ok(&format!("{line} --threads 1 --out a"));
    desk.ok(&format!("{line} --threads=3 --out b"));
    assert!(desk.files("a") == desk.files("b"));
    assert!(
        ["html", "png", "csv", "json"]
            .iter()
            .all(|kind| desk.path(&format!("a/campaign.{kind}")).exists())
    );
    desk.write("2.toml", &format!("{QUIET}party = ['Sanghwa']"));
    assert_says(
        &desk.told("campaign daejeon-station 2.toml --trials 20"),
        &["Sanghwa starts afresh", "Sang-hwa sits"],
    );
}

#[test]
fn a_campaign_that_begins_with_a_loss_gives_the_chance_of_another() {
    let desk = Desk::new();
    desk.write(
        "1.toml",
        &format!("{QUIET}party = ['Ada', {{ name = 'Bo', bitten_in = 0 }}]"),
    );
    let deadly = "rounds = 3\nparty = ['Ada', 'Bo']\nzone = [{ name = 'z', pressure = 5 }]";
    desk.write("2.toml", deadly);
    let line = "campaign 1.toml 2.toml --trials 2000";
    let result = desk.json(line);
    let (metrics, further) = (&result["metrics"], &result["curves"]["further_loss"]);
    assert!(value(&further[1]) == 0.0 && value(&further[2]) > 0.05);
    assert!((value(&further[2]) + value(&metrics["survival.Ada"]) - 1.0).abs() < 1e-12);
    assert!(metrics["survival.Bo"]["high"] == 0.0 && metrics["any_loss"]["low"] == 1.0);
    assert_says(&desk.told(line), &["The chance of losing someone else is"]);
    desk.ok(&format!("{line} --out chart"));
    let at_the_start = "Chapters played 0\nAda 100%\nBo 0%";
    assert_says(&desk.read("chart/campaign.html"), &[at_the_start]);
    let fresh = desk.json("campaign 2.toml 2.toml --trials 20");
    assert!(fresh["metrics"].get("further_loss").is_none());
}
