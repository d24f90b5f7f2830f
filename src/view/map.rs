//! A map: places, the passages between them, who goes where, and where they are lost.

#[derive(Clone, serde::Serialize)]
pub struct Map {
    pub places: Vec<Place>,
    pub passages: Vec<Passage>,
    /// An arrow that carries the whole party has the full weight.
    pub party_size: usize,
    /// What the game adds to the key, a sentence each.
    pub notes: Vec<String>,
}

#[derive(Clone, serde::Serialize)]
pub struct Place {
    pub name: String,
    pub marks: Vec<Mark>,
    /// A few words each.
    pub facts: Vec<String>,
    /// Characters lost here in a game. None where nobody can be.
    pub losses: Option<Figure>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Start,
    Goal,
    Avoided,
    Objective(String),
    Group(String),
}

/// Both directions of a way between two different places.
#[derive(Clone, serde::Serialize)]
pub struct Passage {
    /// Indices into [`Map::places`].
    pub ends: [usize; 2],
    /// A few words each.
    pub facts: Vec<String>,
    /// Characters who go through in a game, from each of the ends.
    pub traffic: [Figure; 2],
}

/// A mean, to scale a drawing by, and as people should read it.
#[derive(Clone, serde::Serialize)]
pub struct Figure {
    pub value: f64,
    pub text: String,
}
