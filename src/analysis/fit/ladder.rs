//! A table of the rules that only rises, or only falls, by default must still do so once it is fitted.

use super::dial::Dial;
use super::sketch::Point;
use crate::targets::Targets;
use serde_json::Value;

enum Rung {
    Fixed(f64),
    /// The key in this place of the fit.
    Fitted(usize),
}

pub struct Ladder {
    pub key: &'static str,
    /// 1 if it rises, else −1.
    direction: f64,
    rungs: Vec<Rung>,
}

fn numbers(list: &Value) -> Option<Vec<f64>> {
    list.as_array()?.iter().map(Value::as_f64).collect()
}

/// How far the numbers go against a direction, in all.
fn disorder(numbers: &[f64], direction: f64) -> f64 {
    numbers
        .windows(2)
        .map(|pair| (direction * (pair[0] - pair[1])).max(0.0))
        .sum()
}

impl Ladder {
    /// The tables that the dials reach. One that the user's own rules have put out of order is left free.
    pub fn all(dials: &[Dial], targets: &Targets) -> Vec<Self> {
        let mut ladders: Vec<Self> = Vec::new();
        for (setup, scenario) in targets.setups.iter().zip(&targets.scenarios) {
            let paths: Vec<_> = dials
                .iter()
                .map(|dial| setup.base.paths_of(&dial.varied.setting("none")))
                .collect();
            for rule in scenario.rules() {
                let (key, usual) = (rule.field.key, rule.field.default_value());
                let (Some(usual), Some(present)) =
                    (usual.as_ref().and_then(numbers), numbers(&rule.value))
                else {
                    continue;
                };
                let direction = (usual[usual.len() - 1] - usual[0]).signum();
                let rung = |(index, &number): (usize, &f64)| {
                    let path = vec!["rules".to_owned(), key.to_owned(), index.to_string()];
                    paths
                        .iter()
                        .position(|own| own.contains(&path))
                        .map_or(Rung::Fixed(number), Rung::Fitted)
                };
                let rungs: Vec<Rung> = present.iter().enumerate().map(rung).collect();
                if rungs.iter().any(|rung| matches!(rung, Rung::Fitted(_)))
                    && disorder(&usual, direction) + disorder(&present, direction) == 0.0
                    && ladders.iter().all(|known| known.key != key)
                {
                    ladders.push(Self {
                        key,
                        direction,
                        rungs,
                    });
                }
            }
        }
        ladders
    }

    pub fn disorder(&self, dials: &[Dial], point: &Point) -> f64 {
        let number = |rung: &Rung| match *rung {
            Rung::Fixed(number) => number,
            Rung::Fitted(key) => dials[key].value(point[key]),
        };
        disorder(
            &Vec::from_iter(self.rungs.iter().map(number)),
            self.direction,
        )
    }
}
