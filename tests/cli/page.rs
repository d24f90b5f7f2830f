//! `report.html` in a real browser.

use super::*;

/// Loads the page in a frame as wide as a phone and as a desktop, and reports what it finds.
const PROBE: &str = r#"<body><iframe src="report.html" width="390" height="700"></iframe><iframe src="report.html" width="1100" height="700"></iframe>
<script>onload = () => { document.body.textContent = [...document.querySelectorAll("iframe")].map(({ contentWindow: view }) => {
  const page = view.document, shown = selector => [...page.querySelectorAll(selector)].filter(found => found.checkVisibility());
  const spot = shown("[data-tip]")[3], game = page.querySelector("details.game");
  spot.dispatchEvent(new view.PointerEvent("pointermove", { bubbles: true, clientX: 300, clientY: 300 }));
  const folded = shown("details.game p").length;
  game.open = true;
  const isUnfolding = folded === 0 && shown("details.game p").length > 10;
  view.dispatchEvent(new view.Event("beforeprint"));
  return `prints=${shown("table").length === page.querySelectorAll("table").length}`
    + ` fits=${[page.documentElement, ...shown(".table")].every(box => box.scrollWidth <= box.clientWidth)} charts=${shown("svg").length === shown("figure").length}`
    + ` readable=${shown("svg text").every(text => text.getBoundingClientRect().height >= 7)} fetched=${view.performance.getEntriesByType("resource").length}`
    + ` unfolds=${isUnfolding} tip=${shown('#tip').map(tip => tip.textContent.split("\n")[0])}`;
}).join(";") }</script>"#;

#[test]
#[ignore = "needs Chromium on PATH; .ci/run installs it"]
fn the_page_fits_a_phone_needs_nothing_else_and_shows_values_on_hover() {
    let desk = Desk::new();
    desk.write("probe.html", PROBE)
        .ok("run last-train --trials 2000 --out .");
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
    let found = Ran::from(
        ["google-chrome", "chromium", "chromium-browser"]
            .into_iter()
            .find_map(open)
            .expect("no browser on PATH"),
    )
    .out;
    assert_eq!(
        found
            .matches(
                "prints=true fits=true charts=true readable=true fetched=0 unfolds=true tip=Round 3"
            )
            .count(),
        2,
        "{found}"
    );
}
