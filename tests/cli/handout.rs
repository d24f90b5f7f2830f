//! The players' handout and its index.

use super::*;

const LEADER: &str = "
    zone = ['hall']
    npc = [{ name = 'crowd', size = 5, organization = 3 }]
    [[party]]
    name = 'Lea'
    social = 3
    physical = -1
    mental = -1
    recognised = true
    position = 'steady'
    resolve = 0
    flaws = [{ name = 'Limp', penalty = 1, hinders = ['physical'] }, { name = 'Proud', compel = 0 }]
    [[party]]
    name = 'Bo'
    physical = 2
";

#[test]
fn a_leaders_card_has_the_social_defence_as_it_is_played() {
    let desk = Desk::new();
    let charts = desk.write("lea.toml", LEADER).json("charts lea.toml");
    let table = |name: &str| {
        charts["tables"]
            .as_array()
            .unwrap()
            .iter()
            .find(|table| table["name"] == name)
    };
    let steady = |name: &str| {
        let mut rows = table(name).unwrap()["rows"].as_array().unwrap().iter();
        rows.find(|row| row[0].as_str().unwrap().starts_with("Steady"))
            .unwrap()[2]
            .as_f64()
            .unwrap()
    };
    // Her standing is 3 + 3, of which the defence adds what is above 3.
    for (name, bonus) in [("card-hold-1", -1), ("card-hold-social-1", 3)] {
        let odds = desk.json(&format!(
            "odds defence --bonus={bonus} --position steady --pressure 2"
        ));
        assert!(
            (steady(name) - odds["totals"]["holds"].as_f64().unwrap()).abs() < 1e-12,
            "{name}"
        );
    }
    assert!(table("card-hold-2").is_some() && table("card-hold-social-2").is_none());
}

#[test]
fn the_index_leads_to_every_table_and_a_card_that_is_gone_leaves_no_file() {
    let desk = Desk::new();
    desk.write("lea.toml", LEADER)
        .ok("charts lea.toml --out out");
    let index = desk.read("out/index.html");
    let links = Vec::from_iter(
        index
            .split("href=\"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap()),
    );
    for link in links
        .iter()
        .filter(|link| !link.starts_with(['#']) && !link.starts_with("data:"))
    {
        assert!(desk.path("out").join(link).is_file(), "{link}");
    }
    for name in desk
        .files("out")
        .keys()
        .filter(|name| name.ends_with(".csv"))
    {
        assert!(links.contains(&name.as_str()), "{name}");
    }
    assert_says(
        &desk.read("out/card-bargain-1.svg"),
        &["Flaws: Limp −1 (physical), Proud"],
    );

    desk.ok("charts --out out");
    assert!(!desk.path("out/card-bargain-1.png").exists() && desk.path("out/ladder.png").exists());
}
