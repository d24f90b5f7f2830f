//! Remakes the weights of the built-in tactic `team`: `cargo run --release --example train_team`.
//! A number after it is the games to train on.

const GAMES: u64 = 20_000_000;
const WEIGHTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/games/daejeon/players/team/weights.bin"
);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = std::env::args()
        .nth(1)
        .map_or(Ok(GAMES), |games| games.parse())?;
    let report = |done: f32, score: f32| {
        eprintln!(
            "{:3.0}%: {:.1} points a character",
            100.0 * done,
            100.0 * score
        )
    };
    std::fs::write(WEIGHTS, onslaught::train_team(games, &report))?;
    eprintln!("Written: {WEIGHTS}. Build again to play with them.");
    Ok(())
}
