//! One edition against another, targets on a difference or on stakes, and tuning a campaign.

use super::*;

const PAIR: &str = "rounds = 4\ntactic = 'idle'\nparty = [{ name = 'Ada', physical = 2 }, 'Bo']\nzone = [{ name = 'hall', pressure = 3 }]";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("pair.toml", PAIR);
    desk
}

#[test]
fn a_file_of_rules_on_side_b_is_the_same_as_its_keys() {
    let desk = desk();
    desk.write("new.toml", "[rules]\ndice.check = '2d10'");
    let compared = |with: &str| desk.json(&format!("compare pair.toml --trials 4k {with}"));
    let by_file = compared("--with-rules new.toml");
    assert_eq!(
        by_file["metrics"],
        compared("--with rules.dice.check=2d10")["metrics"]
    );
    assert_ne!(value(&by_file["metrics"]["survivors"]["difference"]), 0.0);
}

#[test]
fn two_characters_are_level_when_their_sheets_are() {
    let tuned = desk().json(
        "tune pair.toml --vary party.Bo.physical=-1..4 --target \"survival.Ada - survival.Bo=0\" --trials 20k",
    );
    assert_eq!(tuned["value"], 2);
}

#[test]
fn a_target_on_a_difference_is_judged_by_the_exact_difference() {
    let desk = desk();
    let exact = &desk.json("run pair.toml --exact")["metrics"];
    let gap = value(&exact["survival.Ada"]) - value(&exact["survival.Bo"]);
    for (expect, status) in [(gap, 0), (-gap, 1)] {
        desk.write(
            "targets.toml",
            &format!(
                "[[target]]\nname = 'gap'\nscenario = 'pair.toml'\n\
                 metric = 'survival.Ada - survival.Bo'\nexpect = {expect}\nwithin = 0.02"
            ),
        );
        assert_eq!(desk.run("verify targets.toml").status, status, "{expect}");
    }
}

#[test]
fn tune_recovers_a_number_planted_in_every_chapter_of_a_campaign() {
    let desk = desk();
    desk.write("next.toml", PAIR);
    let planted = "campaign pair.toml next.toml --set zone.hall.pressure=2 --trials 20k";
    let risk = value(&desk.json(planted)["metrics"]["any_loss"]);
    let tuned = desk.json(&format!(
        "tune pair.toml next.toml --vary zone.hall.pressure=0..5 --target any_loss={risk} --trials 20k"
    ));
    assert_eq!(tuned["value"], 2);
}

#[test]
fn a_campaign_gives_the_range_that_each_kind_of_play_gives_alone() {
    let (desk, campaign) = (
        desk(),
        "campaign first-night siege --trials 2k --practice 4k",
    );
    let both = desk.json(&format!("{campaign} --skilled"));
    assert_eq!(both["metrics"], desk.json(campaign)["metrics"]);
    assert_eq!(
        both["skilled"]["metrics"],
        desk.json(&format!("{campaign} --play skilled"))["metrics"]
    );
}

#[test]
fn tune_and_fit_recover_planted_stakes() {
    let (desk, key) = (desk(), "rules.stakes.overcome.fail");
    let planted = desk.json(&format!("run bad-week --set {key}=critical --trials 20k"));
    let (risk, vary) = (
        value(&planted["metrics"]["any_loss"]),
        format!("--vary {key}=minor..critical"),
    );
    let tuned = desk.json(&format!(
        "tune bad-week {vary} --target any_loss={risk} --trials 20k"
    ));
    assert_eq!(tuned["value"], "critical");
    desk.write(
        "targets.toml",
        &targets::target("week", "bad-week", "", risk, 0.03),
    );
    assert_eq!(
        desk.json(&format!("fit targets.toml {vary}"))["set"][key],
        "critical"
    );
}

#[test]
fn a_chart_over_words_names_each_point_wherever_its_range_begins() {
    for words in [
        &["minor", "serious", "critical"][..],
        &["serious", "critical"],
    ] {
        let desk = desk();
        desk.ok(&format!(
            "tune bad-week --vary rules.stakes.overcome.fail={}..critical --target any_loss=70% --trials 2k --out o",
            words[0]
        ));
        let page = desk.read("o/tune.html");
        let picture = page.split("<svg").nth(1).unwrap().split("</svg>").next();
        let texts = picture.unwrap().split(['<', '>']).map(str::trim);
        let ticks = texts.filter(|text| words.contains(text) || text.parse::<u8>().is_ok());
        assert_eq!(Vec::from_iter(ticks), words);
    }
}

#[test]
fn sensitivity_says_what_each_key_is() {
    let screen = desk().told("sensitivity pair.toml --trials 1k");
    assert_says(&screen, &["What it is", "hall → Pressure"]);
}
