//! The pages in a real browser.

use super::*;

/// Loads the page in a frame as wide as a phone and as a desktop, and reports what it finds.
const PROBE: &str = r#"<body><iframe src="report.html" width="390" height="700"></iframe><iframe src="report.html" width="1100" height="700"></iframe>
<script>onload = () => { document.body.textContent = [...document.querySelectorAll("iframe")].map(({ contentWindow: view }) => {
  const page = view.document, shown = selector => [...page.querySelectorAll(selector)].filter(found => found.checkVisibility());
  const spot = shown("[data-tip]")[3], game = page.querySelector("details:has(.game)");
  const opensOnTheAnswer = [".verdict", "[data-tip]"].every(part => shown(part)[0].getBoundingClientRect().bottom < view.innerHeight);
  spot.dispatchEvent(new view.PointerEvent("pointermove", { bubbles: true, clientX: 300, clientY: 300 }));
  const folded = shown(".game p").length;
  game.open = true;
  const isUnfolding = folded === 0 && shown(".game p").length > 10;
  view.dispatchEvent(new view.Event("beforeprint"));
  return `opens=${opensOnTheAnswer} prints=${shown("table").length === page.querySelectorAll("table").length}`
    + ` fits=${[page.documentElement, ...shown(".table")].every(box => box.scrollWidth <= box.clientWidth)} charts=${shown("svg").length === shown("figure").length}`
    + ` readable=${shown("svg text").every(text => text.getBoundingClientRect().height >= 7)} fetched=${view.performance.getEntriesByType("resource").length}`
    + ` unfolds=${isUnfolding} tip=${shown('#tip').map(tip => tip.textContent.split("\n")[0])}`;
}).join(";") }</script>"#;

/// Lists the labels of charts that print over one another, at both widths.
const OVERPRINTS: &str = r#"<script>onload = () => { document.body.textContent = [...document.querySelectorAll("iframe")].map(({ contentWindow: view }) => {
  view.dispatchEvent(new view.Event("beforeprint"));
  const charts = [...view.document.querySelectorAll("svg")].filter(chart => chart.checkVisibility());
  const shared = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
  const clashes = charts.flatMap(chart => {
    const labels = [...chart.querySelectorAll("text")].map(text => [text.textContent.trim(), text.getBoundingClientRect()]);
    return labels.flatMap(([one, a], index) => labels.slice(0, index).filter(([, b]) => shared(a, b) > 3).map(([other]) => `${one} / ${other}`));
  });
  return `${view.location.pathname} charts=${charts.length > 0} overprints=[${clashes}]`;
}).join(";") }</script>"#;

/// What `probe.html` comes to in the browser.
fn probed(desk: &Desk) -> String {
    let is_root = Command::new("id")
        .arg("-u")
        .output()
        .is_ok_and(|id| id.stdout == b"0\n");
    let open = |browser: &str| {
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
        let mut command = desk.prepared(browser);
        command
            .args(words(flags))
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!(
                "--user-data-dir={}",
                desk.path("profile").display()
            ));
        command
            .args(["--allow-file-access-from-files", "--dump-dom"])
            .arg(desk.path("probe.html"))
            .output()
            .ok()
    };
    Ran::from(
        ["google-chrome", "chromium", "chromium-browser"]
            .into_iter()
            .find_map(open)
            .expect("no browser on PATH"),
    )
    .out
}

#[test]
#[ignore = "needs Chromium on PATH; .ci/run installs it"]
fn the_page_fits_a_phone_needs_nothing_else_and_shows_values_on_hover() {
    let desk = Desk::new();
    desk.write("probe.html", PROBE)
        .ok("run last-train --trials 2000 --out .");
    let found = probed(&desk);
    assert_eq!(
        found
            .matches(
                "opens=true prints=true fits=true charts=true readable=true fetched=0 unfolds=true tip=Round 3"
            )
            .count(),
        2,
        "{found}"
    );
}

#[test]
#[ignore = "needs Chromium on PATH; .ci/run installs it"]
fn no_label_of_a_chart_prints_over_another_on_a_phone_or_a_desktop() {
    let desk = Desk::new();
    let name = "The pharmacy holds three times in four";
    desk.write(
        "targets.toml",
        &targets::target(name, "siege", "", 0.26, 0.2),
    );
    let pages = [
        ("report", "run daejeon-station --trials 300"),
        ("report", "run bad-week --trials 300"),
        ("options", "options station-round-6 --trials 300"),
        ("compare", "compare siege last-train --trials 300"),
        ("campaign", "campaign night-train busan-tunnel --trials 300"),
        ("zone", "zone metro --trials 100"),
        ("sweep", "sweep siege --vary rounds=1..12 --trials 100"),
        (
            "sweep",
            "sweep metro --vary rounds=1..4 zone.0.pressure=1..5 --trials 100",
        ),
        (
            "tune",
            "tune metro --vary rounds=1..3 --target rounds=2 --trials 200",
        ),
        ("sensitivity", "sensitivity first-night --trials 500"),
        (
            "builds",
            "builds last-train --who Ji-ho --points 1 --range=0..1 --trials 200",
        ),
        (
            "advise",
            "advise bad-week --set party.*.spend=never --budget 200k --trials 2000",
        ),
        ("verify", "verify targets.toml"),
        (
            "fit",
            "fit targets.toml --vary rules.resolve.start=1..2 --trials 2000",
        ),
    ];
    let mut frames = String::new();
    for (number, (page, line)) in pages.iter().enumerate() {
        for lang in ["en", "ru"] {
            desk.ok(&format!("{line} --lang {lang} --out {lang}-{number}"));
            for width in [390, 1100] {
                frames += &format!(
                    "<iframe src='{lang}-{number}/{page}.html' width='{width}' height='700'></iframe>"
                );
            }
        }
    }
    desk.write("probe.html", &format!("<body>{frames}{OVERPRINTS}"));
    let found = probed(&desk);
    assert_eq!(
        found.matches("charts=true overprints=[]").count(),
        4 * pages.len(),
        "{found}"
    );
}
