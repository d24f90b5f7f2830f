//! `zone` rates a crossing as a crossing, and a stay as a stay.

use super::*;

const SHOP: &str = "rounds = 8
goal = 'Street'
tactic = 'basic'
party = [{ name = 'A', physical = 1 }, { name = 'B', physical = 1 }, { name = 'C', physical = 1 }]
zone = [{ name = 'Shop', pressure = 1, growth = 0.5, exits = ['Street'] }, { name = 'Street' }]";

const CORRIDOR: &str = "rounds = 9
goal = 'Train'
must_escape = true
party = ['A', 'B']
objective = [{ name = 'Keys', zone = 'Hall', work = 3 }]
event = [{ round = 2, zone = 'Hall', pressure = 4 }]
zone = [
  { name = 'Hall', pressure = 1, exits = [{ to = 'Stairs', work = 1 }] },
  { name = 'Stairs', exits = [{ to = 'Hall', opens = 5, closes = 6 }, 'Train'] },
  { name = 'Train' },
]";

#[test]
fn the_crowd_is_never_lured_into_the_goal_or_the_next_zone() {
    let desk = Desk::new();
    desk.write("shop.toml", SHOP);
    let further = "--set goal=Home --set zone=[{name=Shop,pressure=1,growth=0.5,exits=[Street]},{name=Street,exits=[Home]},{name=Home}]";
    for changes in ["", further] {
        let cell = &desk.json(&format!(
            "zone shop.toml --zone Shop --pressure 1 --trials 20k {changes}"
        ))["cells"][0];
        let loss = value(&cell["metrics"]["any_loss"]);
        assert!((loss - 0.42).abs() < 0.02, "{loss}");
        assert_eq!(value(&cell["metrics"]["pressure.Street"]), 0.0);
    }
}

#[test]
fn a_crossing_is_the_run_to_the_next_zone_with_no_events_objectives_or_timetable() {
    let desk = Desk::new();
    desk.write("corridor.toml", CORRIDOR);
    let crossing = &desk.json("zone corridor.toml --zone Hall --pressure 3 --trials 2000")["cells"]
        [0]["crossing"];
    let by_hand = desk.json("run corridor.toml --trials 2000 --set goal=Stairs must_escape=false objective=[] event=[] zone.Hall.pressure=3 zone.Stairs.exits=[Train]");
    assert_eq!(
        (&crossing["to"], &crossing["metrics"]),
        (&"Stairs".into(), &by_hand["metrics"])
    );
    assert!(
        desk.json("zone siege --trials 10")["cells"][0]
            .get("crossing")
            .is_none()
    );
}

#[test]
fn the_screen_leads_with_the_crossing_and_says_when_events_drive_the_stay() {
    let desk = Desk::new();
    desk.write("corridor.toml", CORRIDOR);
    let screen = desk.told("zone corridor.toml --trials 2000 --why --out o");
    assert!(
        screen.find("Hall, at pressure 1, on to Stairs").unwrap() < screen.find("Stay at").unwrap()
    );
    assert_says(
        &screen,
        &[
            "events drive these stays: Hall, at pressure 1",
            "nobody leaves",
        ],
    );
    assert!(
        desk.read("o/crossing.csv")
            .starts_with("zone,pressure,to,rating,value,low,high\nHall,0,Stairs,safe,")
    );
    assert!(
        !desk
            .told("zone corridor.toml --trials 2000 --why --set event=[]")
            .contains("events drive")
    );
    assert_says(
        &desk.told("zone corridor.toml --trials 200 --rounds 1"),
        &["Nobody is lost, but the rounds run out"],
    );
}
