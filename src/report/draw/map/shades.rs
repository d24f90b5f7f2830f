//! The colour of a place, by the losses that fall there.

use crate::report::draw::grid::heat;
use crate::view::Map;
use plotters::style::RGBColor;

/// How far along the heat map's colours black text can still be read.
const DARKEST: f64 = 0.55;

#[derive(Clone, Copy)]
pub struct Shades {
    /// The losses a game that get the darkest shade. Never below 1, so that the worst place on a
    /// safe map does not look deadly.
    pub most: f64,
}

impl Shades {
    pub fn of(map: &Map) -> Self {
        let losses = map.places.iter().flat_map(|place| &place.losses);
        Self {
            most: losses.fold(1.0, |most, losses| losses.value.ceil().max(most)),
        }
    }

    pub fn colour(self, losses: f64) -> RGBColor {
        heat(DARKEST * losses / self.most)
    }
}
