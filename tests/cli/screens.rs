//! An answer leads, and fits one screen.

use super::*;

const QUICK: &str = "--trials 1k --skilled --practice 10k";

#[test]
fn the_main_answers_fit_thirty_lines_and_the_details_are_a_flag_away() {
    let desk = Desk::new();
    for (line, lead, detail) in [
        (
            format!("run daejeon-station {QUICK}"),
            "with ordinary play, and",
            "What skilled play does differently",
        ),
        (
            "run bad-week --trials 1k".into(),
            "The losses come from",
            "Critical wound",
        ),
        (
            "zone daejeon-station --trials 100".into(),
            "does not get through",
            "by rounds in the zone",
        ),
        (
            "zone bad-week --trials 100".into(),
            "The chance of losing someone",
            "Ratings, by the chance",
        ),
        (
            "options station-round-6 --trials 300".into(),
            "Dr Park: ",
            "Succeeds",
        ),
        (
            "options station-round-6 --who Sang-hwa --trials 300".into(),
            "Succeeds",
            "A new place begins",
        ),
        (
            "campaign daejeon-station night-train busan-tunnel --trials 4k".into(),
            "The most are lost",
            "The average state",
        ),
    ] {
        let (short, long) = (desk.ok(&line), desk.told(&format!("{line} --why")));
        assert!(short.lines().count() <= 30, "{short}");
        assert_says(&single_spaced(&short), &[lead, "Add --why"]);
        assert_says(&long, &[lead, detail]);
        assert!(
            !single_spaced(&short).contains(detail) && !long.contains("Add --why"),
            "{line}"
        );
    }
}

#[test]
fn a_page_opens_on_the_verdict_and_the_survival_curves() {
    let desk = Desk::new();
    desk.ok("run last-train --trials 500 --out o");
    let page = desk.read("o/report.html");
    let places = [
        "class=\"verdict\"",
        "Who survives, and for how long",
        "<table",
    ]
    .map(|part| page.find(part).unwrap());
    assert!(places.is_sorted(), "{places:?}");
}
