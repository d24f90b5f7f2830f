//! The keys of an Evergreen State scenario.

use super::rulebook::Rulebook;
use crate::dice::Probability;
use crate::engine::{MAX_CHARACTERS, MAX_ROUNDS};
use crate::games::aims::Aims;
use crate::games::evergreen::terms::*;
use crate::scenario::fields::*;
use crate::scenario::{Field, Kind, Neighbours, parse_whole, record};
use crate::text::Word;

const MAX_SCENES: usize = 1000;
const MAX_TRAITS_OR_BONDS: usize = 100;
const STAT: Field = word::<Die>().or("d8").nudged();
const POINTS: Field = whole(0, 100).optional().nudged();
const CONDITIONS: Field = whole(0, 100).or("0");
const LOAD: Field = table(Load::RECORD).or("{}");
const STAKE: Field = word::<Degree>().optional().nudged();

fn move_of(scene: Neighbours) -> Move {
    let written = scene("move").and_then(|word| Move::parse(&word));
    written.unwrap_or(Move::Rest)
}

fn has_opponent(scene: Neighbours) -> bool {
    move_of(scene) == Move::Fight || scene("opponent").is_some()
}

fn has_days(scene: Neighbours) -> bool {
    let is_by_default = matches!(move_of(scene), Move::Rest | Move::School);
    scene("days").map_or(is_by_default, |days| parse_whole(&days) != Some(0))
}

fn has_trigger(scene: Neighbours) -> bool {
    scene("trigger").is_some()
}

record! {
    pub struct File: "evergreen" {
        name: Option<String> = NAME.optional().basic(),
        system: ThisGame = word::<ThisGame>(),
        tactic: Tactic = word::<Tactic>().or("habits"),
        aims: Option<Aims> = of_kind(Kind::Weights).optional(),
        party: Vec<CharacterFile> = tables(CharacterFile::RECORD, MAX_CHARACTERS).basic(),
        scenes as "scene": Vec<SceneFile> = tables(SceneFile::RECORD, MAX_SCENES).basic(),
        rules: Rulebook = of_kind(Kind::Rules(Rulebook::RECORD)).or("{}"),
    }

    pub struct CharacterFile: "evergreen-party" {
        name: String = NAME,
        reptile: Die = STAT.also(&["рептилия", "рептилий мозг"]).basic(),
        limbic: Die = STAT.also(&["лимб", "лимбическая система"]).basic(),
        neocortex: Die = STAT.also(&["кора", "неокортекс"]).basic(),
        traits: Vec<Trait> = tables(Trait::RECORD, MAX_TRAITS_OR_BONDS).or("[]").basic(),
        counters: Counters = table(Counters::RECORD).or("{}").state(),
        bonds: Vec<BondFile> = tables(BondFile::RECORD, MAX_TRAITS_OR_BONDS).or("[]"),
        conditions: Conditions = table(Conditions::RECORD).or("{}").state(),
        tactic: Option<Tactic> = word::<Tactic>().optional(),
        spend: Spending = word::<Spending>().or("best"),
        reserve: u32 = whole(0, 100).or("0").nudged(),
        fight: Fighting = word::<Fighting>().or("best"),
        weapon: bool = FLAG.or("false").nudged(),
        force_bonds: bool = FLAG.or("false"),
    }

    pub struct Trait: "evergreen-trait" {
        name: String = NAME,
        helps: Vec<Stat> = words::<Stat>().or("[reptile, limbic, neocortex]").basic(),
        compel: Probability = CHANCE.or("0").nudged(),
    }

    pub struct Counters: "evergreen-counter" {
        stress: Option<u32> = POINTS.also(&["стресс"]),
        emotion: Option<u32> = POINTS.also(&["эмоции"]),
        tension: Option<u32> = POINTS.also(&["напряжение"]),
    }

    pub struct BondFile: "evergreen-bond" {
        name: String = NAME,
        die: Die = word::<Die>().or("d10").nudged().basic(),
        hostile: bool = FLAG.or("false"),
    }

    pub struct Conditions: "evergreen-conditions" {
        wound: Load = LOAD,
        emotion: Load = LOAD,
        addiction: Load = LOAD,
    }

    pub struct Load: "evergreen-load" {
        minor: u16 = CONDITIONS,
        serious: u16 = CONDITIONS,
        critical: u16 = CONDITIONS,
    }

    pub struct SceneFile: "evergreen-scene" {
        name: String = NAME,
        kind as "move": Move = word::<Move>().such_as("overcome"),
        who: Option<Vec<String>> = of_kind(Kind::Names).optional().naming("party"),
        repeat: u16 = whole(1, MAX_ROUNDS as i64).or("1").nudged().basic(),
        hindrance: bool = FLAG.or("false").nudged(),
        track: Option<Track> = word::<Track>().optional(),
        stakes: Option<Stakes> = table(Stakes::RECORD).optional()
            .of_use(|scene| move_of(scene).has_stakes()),
        reward: u32 = AMOUNT.or("0").nudged(),
        days: Option<u16> = whole(0, 1000).optional().nudged()
            .of_use(|scene| move_of(scene) != Move::Rest),
        trigger: Option<Counter> = word::<Counter>().optional(),
        trigger_at: Option<u32> = whole(0, 1000).optional().nudged()
            .of_use(has_trigger),
        trigger_chance: Option<Probability> = CHANCE.optional().nudged()
            .of_use(has_trigger),
        stat: Option<Stat> = word::<Stat>().optional()
            .of_use(|scene| move_of(scene).has_choice_of_stat()),
        opponent: Option<Opponent> = table(Opponent::RECORD).optional()
            .of_use(has_opponent).basic(),
        bond: Option<String> = NAME.optional()
            .of_use(|scene| move_of(scene).can_name_a_bond()),
        goal: Option<u32> = whole(1, 10_000).optional().nudged()
            .of_use(|scene| move_of(scene).makes_progress() && !has_opponent(scene)).basic().such_as("4"),
        counter: Option<Counter> = word::<Counter>().optional()
            .of_use(|scene| move_of(scene) == Move::Concentrate),
        treatment: Option<bool> = FLAG.optional()
            .of_use(has_days),
        if_won: Option<String> = NAME.optional().naming("scene"),
        unless_won: Option<String> = NAME.optional().naming("scene"),
    }

    #[derive(Copy)]
    pub struct Stakes: "evergreen-stakes" {
        partial: Option<Degree> = STAKE,
        fail: Option<Degree> = STAKE,
    }

    #[derive(Copy)]
    pub struct Opponent: "evergreen-opponent" {
        toughness: u32 = whole(1, 1000).or("2").nudged().basic(),
        harm: Degree = word::<Degree>().or("minor").nudged().basic(),
        listens: bool = FLAG.or("true"),
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self {
            toughness: 2,
            harm: Degree::Minor,
            listens: true,
        }
    }
}

impl CharacterFile {
    pub fn die(&self, stat: Stat) -> Die {
        match stat {
            Stat::Reptile => self.reptile,
            Stat::Limbic => self.limbic,
            Stat::Neocortex => self.neocortex,
        }
    }

    /// The stat of the smallest die; on ties neocortex, then limbic.
    pub fn best_stat(&self) -> Stat {
        let by_preference = [Stat::Neocortex, Stat::Limbic, Stat::Reptile].into_iter();
        by_preference
            .min_by_key(|&stat| self.die(stat))
            .unwrap_or(Stat::Neocortex)
    }

    /// The trait most likely to be turned against them, the first of equals, with its chance.
    pub fn strongest_compel(&self) -> (&str, Probability) {
        let strongest =
            (self.traits.iter()).min_by(|a, b| b.compel.value().total_cmp(&a.compel.value()));
        strongest.map_or(("", 0.0.into()), |known| (&known.name, known.compel))
    }

    pub fn traits_for(&self, stat: Stat) -> u8 {
        self.traits
            .iter()
            .filter(|known| known.helps.contains(&stat))
            .count() as u8
    }
}

impl SceneFile {
    pub fn includes(&self, name: &String) -> bool {
        self.kind == Move::Rest || self.who.as_ref().is_none_or(|who| who.contains(name))
    }

    /// Those that pass after each round. A round of rest is a day in itself.
    pub fn days(&self) -> u16 {
        self.days.unwrap_or((self.kind == Move::School).into())
    }

    pub fn counter(&self) -> Counter {
        self.counter.unwrap_or(Counter::Stress)
    }

    pub fn is_quarrel(&self) -> bool {
        self.kind == Move::Insist && self.opponent.is_some()
    }

    pub fn can_be_won(&self) -> bool {
        self.goal.is_some()
            || self.is_quarrel()
            || matches!(self.kind, Move::Fight | Move::Concentrate)
    }
}
