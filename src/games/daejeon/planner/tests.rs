use super::*;
use crate::games::daejeon::Daejeon;
use crate::games::testing::draft;

const LATE_TRAIN: &str = include_str!("../../../../tests/scenes/late-train.toml");

/// A short way through a crowd, and a long one round it.
const FORK: &str = "rounds = 12
goal = 'out'
party = [{ name = 'Ada', physical = 1 }]
zone = [
    { name = 'hall', exits = ['market', 'lane'] },
    { name = 'market', pressure = 3, exits = ['out'] },
    { name = 'lane', exits = ['yard'] },
    { name = 'yard', exits = ['gate'] },
    { name = 'gate', exits = ['out'] },
    'out',
]";

/// What the route says to do in a zone at a round: `go to X`, `wait for X` or `stay`.
fn advice(scene: &str, settings: &str, zone: &str, round: u16) -> String {
    let (game, _) = Daejeon::load(&draft(scene, settings)).unwrap();
    let situation = Situation {
        game: &game,
        state: &game.start,
        round,
    };
    let from = game.file.zone_id(Some(&zone.to_owned()));
    let heading = situation.heading(from, Destination::Goal);
    match situation
        .exit_of(from, heading)
        .filter(|_| heading.is_worthwhile)
    {
        None => "stay".into(),
        Some(exit) if heading.waits => format!("wait for {}", game.zone_name(exit.to)),
        Some(exit) => format!("go to {}", game.zone_name(exit.to)),
    }
}

#[test]
fn it_waits_where_it_is_quiet_until_the_train_is_near() {
    assert_eq!(advice(LATE_TRAIN, "", "Hall", 1), "wait for Platform");
    assert_eq!(advice(LATE_TRAIN, "", "Hall", 8), "go to Platform");
    assert_eq!(advice(LATE_TRAIN, "", "Platform", 1), "go to Hall");
    assert_eq!(advice(LATE_TRAIN, "", "Platform", 8), "go to Train");
}

#[test]
fn with_rounds_to_spare_it_does_not_wander_back() {
    let scene = "goal = 'out'\nrounds = 12\nparty = ['Ada']
        zone = [{ name = 'a', exits = ['b'] }, { name = 'b', exits = ['c'] }, { name = 'c', pressure = 1, exits = [{ to = 'out', opens = 9 }] }, 'out']";
    for round in 1..=9 {
        assert!(advice(scene, "", "b", round).ends_with(" c"), "{round}");
    }
}

#[test]
fn a_little_horror_is_no_reason_to_climb_obstacles() {
    let scene = "goal = 'out'\nrounds = 12\nparty = [{ name = 'Ada', physical = 2 }]
        zone = [
            { name = 'hall', exits = ['lane', { to = 'roof', obstacle = 12 }] },
            { name = 'lane', horror = 0.3, exits = ['out'] },
            { name = 'roof', exits = [{ to = 'out', obstacle = 12 }] },
            'out',
        ]";
    assert_eq!(advice(scene, "", "hall", 1), "go to lane");
}

#[test]
fn it_goes_round_a_crowd_until_too_few_rounds_are_left() {
    assert_eq!(advice(FORK, "", "hall", 1), "go to lane");
    assert_eq!(advice(FORK, "", "hall", 10), "go to market");
}

#[test]
fn it_turns_back_from_a_way_that_is_overrun_locked_or_closed() {
    assert_eq!(
        advice(FORK, "zone.market.pressure=1", "lane", 1),
        "go to yard"
    );
    for trouble in [
        "zone.gate.pressure=5",
        "zone.gate.exits=[{to=out, work=40}]",
        "zone.gate.exits=[{to=out, closes=2}]",
    ] {
        let settings = format!("zone.market.pressure=1; {trouble}");
        assert_eq!(
            advice(FORK, &settings, "lane", 1),
            "go to hall",
            "{trouble}"
        );
    }
}

#[test]
fn it_knows_no_event_to_come_and_enters_no_avoided_zone() {
    assert_eq!(
        advice(FORK, "event=[{round=2, zone=yard, pressure=5}]", "hall", 1),
        "go to lane"
    );
    assert_eq!(advice(FORK, "avoid=[yard]", "hall", 1), "go to market");
}

#[test]
fn with_no_goal_it_makes_for_shelter_and_stays_there() {
    let siege =
        "party = ['Ada']\nzone = [{ name = 'shop', pressure = 3, exits = ['cellar'] }, 'cellar']";
    assert_eq!(advice(siege, "", "shop", 1), "go to cellar");
    assert_eq!(advice(siege, "", "cellar", 1), "stay");
}

#[test]
fn equal_ways_are_not_told_apart_by_the_order_of_the_file() {
    let [first, second] = [["east", "west"], ["west", "east"]].map(|[one, other]| {
        let ways = format!("{{name={one}, exits=[out]}}, {{name={other}, exits=[out]}}");
        advice(
            FORK,
            &format!("zone=[{{name=hall, exits=[{one}, {other}]}}, {ways}, out]"),
            "hall",
            1,
        )
    });
    assert_eq!(first, second);
}

#[test]
fn it_goes_early_to_a_room_that_can_be_kept_clear_and_late_to_one_that_cannot() {
    let scene = "goal = 'out'\nrounds = 14\nparty = ['Ada', 'Bo', 'Cy']
        zone = [
            { name = 'hall', exits = ['gate'] },
            { name = 'gate', growth = 0.4, exits = [{ to = 'out', opens = 11 }] },
            'out',
        ]";
    assert_eq!(advice(scene, "", "hall", 1), "go to gate");
    assert_eq!(
        advice(scene, "zone.gate.pressure=3", "hall", 1),
        "wait for gate"
    );
}
