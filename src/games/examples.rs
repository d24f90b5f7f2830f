//! The scenarios built into the program.

pub struct Example {
    /// What it teaches is the message `example-<name>`.
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! examples {
    ($($name:literal),*) => {
        [$(Example { name: $name, text: include_str!(concat!("../../scenarios/", $name, ".toml")) }),*]
    };
}

pub static EXAMPLES: &[Example] = &examples![
    "first-night",
    "last-train",
    "lost-child",
    "siege",
    "evacuation",
    "metro",
    "daejeon-station",
    "daejeon-station-ru",
    "station-round-6",
    "station-round-6-ru",
    "station-played",
    "station-played-ru",
    "night-train",
    "night-train-ru",
    "busan-tunnel",
    "busan-tunnel-ru",
    "long-night",
    "bad-week",
    "parking-lot"
];
