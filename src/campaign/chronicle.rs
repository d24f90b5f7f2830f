//! What is counted in a campaign, and the estimates that come of it.

use super::{Campaign, Stage};
use crate::engine::{Chapter, CharacterId, Id, MetricId, People, Set, Survival};
use crate::stats::{Estimate, Moments, Span, Z_95, in_quadrature, most_margin_of_dice};

/// How far a character's state may lie from any yet seen.
const LEAP_OF_CONDITION: u16 = 6;

/// Each curve has a point for the start, and one for the end of each chapter.
pub struct Chronicle {
    pub trials: u64,
    pub names: Vec<String>,
    /// The places among the names of those lost before play began.
    pub already_lost: Vec<usize>,
    /// A curve for each name.
    pub survival: Vec<Vec<Estimate>>,
    pub survivors: Vec<Estimate>,
    pub any_loss: Vec<Estimate>,
    /// Anyone is lost but those who were before play began. None if nobody was, or everybody.
    pub further_loss: Option<Vec<Estimate>>,
    pub wipe: Vec<Estimate>,
    pub chapters: Vec<ChapterFigures>,
}

pub struct ChapterFigures {
    /// For each character of its file, their place among the names.
    pub cast: Vec<usize>,
    /// The chance that anyone is left to play it.
    pub played: Estimate,
    /// Each of its metrics, over the campaigns that play it; a character's, over those in which they do. None if there were none.
    pub values: Vec<Option<Estimate>>,
    /// The chance that someone does not go on, if it is played.
    pub risk: Option<Estimate>,
    /// Those who do not go on from it, in an average campaign.
    pub losses: Estimate,
    /// The same by where they are lost.
    pub losses_by_place: Vec<(Whereabouts, Estimate)>,
    /// Each group of its file.
    pub groups: Vec<GroupArrival>,
    /// For each character of its file, the state that they begin it in; empty if they never do.
    pub conditions: Vec<Vec<(&'static str, Estimate)>>,
}

#[derive(Clone, PartialEq)]
pub enum Whereabouts {
    /// A zone or a scene.
    Place(String),
    /// Alive, and short of the goal.
    LeftBehind,
    /// The chapter's file has them dead or bitten.
    BeforePlay,
}

pub struct GroupArrival {
    pub name: String,
    /// Its people, able and helpless, as the chapter begins; None if no earlier one lists it.
    pub people: Option<Estimate>,
}

impl Chronicle {
    /// Whether any of the first so many chapters lists this one of the names.
    pub fn has_appeared(&self, member: usize, chapters: usize) -> bool {
        self.chapters[..chapters]
            .iter()
            .any(|chapter| chapter.cast.contains(&member))
    }

    /// The chance of losing anyone who is not lost already.
    pub fn risk(&self) -> &Vec<Estimate> {
        self.further_loss.as_ref().unwrap_or(&self.any_loss)
    }

    pub fn margin_to_narrow(&self) -> f64 {
        let chances = self
            .survival
            .iter()
            .chain([self.risk(), &self.wipe])
            .flatten();
        let widest = chances.map(|chance| chance.margin()).fold(0.0, f64::max);
        widest.min(most_margin_of_dice(self.trials))
    }
}

pub struct Tally {
    pub trials: u64,
    pub chapters: Vec<ChapterTally>,
}

pub struct ChapterTally {
    /// For each metric, the character that it is about.
    owners: Vec<Option<CharacterId>>,
    places: Vec<MetricId>,
    values: Vec<Moments>,
    conditions: Vec<Vec<Moments>>,
    /// For each of the campaign's names, whether they are left at its end.
    survival: Vec<Moments>,
    /// For each group of its file, the people that it arrives with from an earlier chapter.
    groups: Vec<Moments>,
    /// By [`Count`].
    counts: [Moments; 7],
}

enum Count {
    Survivors,
    FurtherLoss,
    Wipe,
    Risk,
    Losses,
    LeftBehind,
    LostBeforePlay,
}

/// With an interval that allows for the luck of learning.
fn chance(moments: Moments, luck: f64) -> Estimate {
    Span::between(0, 1)
        .with_luck(luck)
        .widen(moments.proportion(), *Z_95)
}

impl ChapterTally {
    fn new<G: Chapter>(stage: &Stage<G>, names: usize) -> Self {
        let (metrics, own_names) = (stage.game.metrics(), &stage.game.survival().names);
        let owners = metrics.iter().map(|(_, metric)| {
            let who = own_names
                .iter()
                .position(|name| metric.family.is_personal && name == metric.subject());
            who.map(CharacterId::new)
        });
        Self {
            owners: owners.collect(),
            places: stage
                .game
                .losses_by_place()
                .into_iter()
                .map(|(_, metric)| metric)
                .collect(),
            values: vec![Moments::default(); metrics.count()],
            conditions: vec![vec![Moments::default(); G::CONDITION.len()]; own_names.len()],
            survival: vec![Moments::default(); names],
            groups: vec![Moments::default(); stage.groups.len()],
            counts: Default::default(),
        }
    }

    fn count(&mut self, count: Count, value: i32) {
        self.counts[count as usize].record(value);
    }

    pub fn arrive(&mut self, who: CharacterId, condition: impl Iterator<Item = i32>) {
        let moments = self.conditions[who.index()].iter_mut();
        moments
            .zip(condition)
            .for_each(|(moments, value)| moments.record(value));
    }

    pub fn arrive_group(&mut self, group: usize, people: Option<People>) {
        if let Some(people) = people {
            self.groups[group].record(people.count().into());
        }
    }

    /// So many are lost to the campaign here, and so many of those before play begins.
    pub fn lose(&mut self, count: usize, before_play: usize) {
        self.count(Count::Losses, count as i32);
        self.count(Count::LostBeforePlay, before_play as i32);
    }

    /// One game of the chapter, in which these of those present were `lost` to the campaign.
    pub fn record(
        &mut self,
        survival: &Survival,
        present: Set<CharacterId>,
        values: &mut [i32],
        lost: Set<CharacterId>,
    ) {
        // The game has counted the whole party of its file.
        let left: i32 = present
            .map(|who| values[survival.each.of(who.index()).metric.index()])
            .sum();
        values[survival.survivors.metric.index()] = left;
        values[survival.any_loss.metric.index()] = (left < present.size() as i32).into();
        values[survival.wipe.metric.index()] = (left == 0).into();
        for count in 0..=survival.names.len() {
            values[survival.exactly.of(count).index()] = (count as i32 == left).into();
        }

        for ((moments, &value), owner) in self.values.iter_mut().zip(&*values).zip(&self.owners) {
            // Most are 0, and the games are counted apart.
            if value != 0 && owner.is_none_or(|who| present.contains(who)) {
                moments.record(value);
            }
        }
        let placed: i32 = self.places.iter().map(|place| values[place.index()]).sum();
        self.count(Count::Risk, (!lost.is_empty()).into());
        self.count(
            Count::LeftBehind,
            (lost - survival.written_off()).size() as i32 - placed,
        );
    }

    /// Whether each of the campaign's names is left, however the chapter went.
    pub fn end_with(&mut self, are_left: impl Iterator<Item = bool>, already_lost: usize) {
        let mut left = 0;
        for (moments, is_left) in self.survival.iter_mut().zip(are_left) {
            moments.record(is_left.into());
            left += i32::from(is_left);
        }
        self.count(Count::Survivors, left);
        let at_stake = self.survival.len() - already_lost;
        self.count(Count::FurtherLoss, (left < at_stake as i32).into());
        self.count(Count::Wipe, (left == 0).into());
    }

    fn all_moments(&mut self) -> impl Iterator<Item = &mut Moments> {
        let conditions = self.conditions.iter_mut().flatten();
        conditions
            .chain(&mut self.values)
            .chain(&mut self.survival)
            .chain(&mut self.groups)
            .chain(&mut self.counts)
    }

    fn figures<G: Chapter>(&self, stage: &Stage<G>, campaigns: u64) -> ChapterFigures {
        let (game, risk) = (&stage.game, self.counts[Count::Risk as usize]);
        let value = |(id, _): (MetricId, _)| {
            let trials = self.owners[id.index()]
                .map_or(risk.trials, |who| self.conditions[who.index()][0].trials);
            (trials > 0).then(|| {
                game.estimate(
                    id,
                    Moments {
                        trials,
                        ..self.values[id.index()]
                    },
                )
            })
        };
        let lost = |moments| {
            Moments {
                trials: campaigns,
                ..moments
            }
            .mean(
                Span::between(0, stage.cast.len() as i32)
                    .with_luck(stage.luck(game.survival().come_through())),
            )
        };
        let places = game
            .losses_by_place()
            .into_iter()
            .map(|(name, id)| (Whereabouts::Place(name), lost(self.values[id.index()])));
        let condition = |moments: &Vec<Moments>| {
            let seen = G::CONDITION
                .iter()
                .zip(moments)
                .filter(|(_, moments)| moments.trials > 0);
            seen.map(|(&(name, least), moments)| {
                (name, moments.mean(Span::at_least(least, LEAP_OF_CONDITION)))
            })
            .collect()
        };
        ChapterFigures {
            cast: stage.cast.clone(),
            played: Estimate::wilson(risk.trials, campaigns),
            values: game.metrics().iter().map(value).collect(),
            risk: (risk.trials > 0).then(|| chance(risk, stage.luck(game.survival().danger()))),
            losses: lost(self.counts[Count::Losses as usize]),
            losses_by_place: places
                .chain(
                    [
                        (Whereabouts::LeftBehind, Count::LeftBehind),
                        (Whereabouts::BeforePlay, Count::LostBeforePlay),
                    ]
                    .map(|(place, count)| (place, lost(self.counts[count as usize]))),
                )
                .collect(),
            groups: game
                .groups()
                .into_iter()
                .zip(&self.groups)
                .map(|((name, _), people)| GroupArrival {
                    name: name.clone(),
                    people: (people.trials > 0).then(|| people.mean(Span::open(LEAP_OF_CONDITION))),
                })
                .collect(),
            conditions: self.conditions.iter().map(condition).collect(),
        }
    }
}

impl Tally {
    pub fn new<G: Chapter>(campaign: &Campaign<G>) -> Self {
        let chapters = campaign
            .stages
            .iter()
            .map(|stage| ChapterTally::new(stage, campaign.names.len()));
        Self {
            trials: 0,
            chapters: chapters.collect(),
        }
    }

    pub fn merge(&mut self, mut other: Self) {
        self.trials += other.trials;
        for (ours, theirs) in self.chapters.iter_mut().zip(&mut other.chapters) {
            ours.all_moments()
                .zip(theirs.all_moments())
                .for_each(|(ours, theirs)| ours.merge(*theirs));
        }
    }

    pub fn chronicle<G: Chapter>(&self, campaign: &Campaign<G>) -> Chronicle {
        let size = campaign.names.len();
        let chapters = self.chapters.iter().zip(&campaign.stages);
        // Each chapter is learned apart, so the luck of all those played so far adds up.
        let curve = |start: usize,
                     luck: &dyn Fn(&Stage<G>) -> f64,
                     point: &dyn Fn(&ChapterTally, f64) -> Estimate| {
            let points = chapters
                .clone()
                .scan(0.0, |so_far: &mut f64, (chapter, stage)| {
                    *so_far = in_quadrature(*so_far, luck(stage));
                    Some(point(chapter, *so_far))
                });
            Vec::from_iter(std::iter::once(Estimate::exact(start as f64)).chain(points))
        };
        let certain =
            |start: usize, value: f64| curve(start, &|_| 0.0, &|_, _| Estimate::exact(value));
        let already_lost = campaign.already_lost();
        let survival = |member: usize| {
            let luck = |stage: &Stage<G>| {
                let who = stage.cast.iter().position(|&own| own == member);
                who.map_or(0.0, |who| {
                    stage.luck(stage.game.survival().comes_through(CharacterId::new(who)))
                })
            };
            match already_lost.contains(&member) {
                true => certain(1, 0.0),
                false => curve(1, &luck, &|chapter, luck| {
                    chance(chapter.survival[member], luck)
                }),
            }
        };
        let further_loss = curve(
            0,
            &|stage| stage.luck(stage.game.survival().danger()),
            &|chapter, luck| chance(chapter.counts[Count::FurtherLoss as usize], luck),
        );
        Chronicle {
            trials: self.trials,
            names: campaign.names.clone(),
            survival: (0..size).map(survival).collect(),
            survivors: curve(
                size,
                &|stage| stage.luck(stage.game.survival().come_through()),
                &|chapter, luck| {
                    chapter.counts[Count::Survivors as usize]
                        .mean(Span::between(0, size as i32).with_luck(luck))
                },
            ),
            any_loss: match already_lost.is_empty() {
                true => further_loss.clone(),
                false => certain(0, 1.0),
            },
            further_loss: (1..size)
                .contains(&already_lost.len())
                .then_some(further_loss),
            wipe: curve(
                0,
                &|stage| stage.luck(stage.game.survival().wipe.metric),
                &|chapter, luck| chance(chapter.counts[Count::Wipe as usize], luck),
            ),
            chapters: chapters
                .map(|(chapter, stage)| chapter.figures(stage, self.trials))
                .collect(),
            already_lost,
        }
    }
}
