//! What the rules report to a replay.

use crate::dice::Throw;
use crate::engine::{CharacterId as Who, Set};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::dilemmas::Dilemma;
use crate::games::daejeon::rules::{Attempt, Blow, Modifiers, Paid};
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::*;

/// Why a character does what they do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grounds {
    /// This line of their tactic, from 0.
    Line(u8),
    NoLineApplies,
    /// A player with no lines chose it.
    Judgement(Purpose),
    StressReaction,
    /// Their player said so, in a live game.
    Declared,
}

/// What a choice is for, where the action does not say so itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Evident,
    Goal,
    /// It is now or never.
    LastChance,
    /// They leave for good with this undone.
    GivesUp(ObjectiveId),
    /// They stay, rather than go for this.
    PassesBy(ObjectiveId),
    /// They go on, though the way to this is another.
    GoesOnWithout(ObjectiveId),
    /// The step leads to this and to the goal alike.
    LeavesOpen(ObjectiveId),
    /// Someone else is already there to do it.
    LeavesTo(ObjectiveId, Who),
    AboutToTurn,
    /// To the goal, but not by the shortest way.
    WayRound,
    /// They go, though these friends are caught here, or anywhere if it is for good.
    Forsakes(Set<Who>),
    /// The siege ends with this round.
    LastsOut,
    Shelter,
    Objective(ObjectiveId),
    Friend(Who),
    Group(GroupId),
    /// The rest are reasons to stay. The way to this zone opens in this round.
    Opens(ZoneId, u16),
    CrowdAhead(ZoneId),
    Straggler(Who),
    /// A friend elsewhere is in trouble.
    CannotHelp(Who),
    Strain(Who),
    /// A stronger ally here could escort them.
    Guide(Who),
    /// An ally here has something to see to first.
    StaysTogether,
    Powerless,
    /// A struggle is far likelier to end in a catastrophe than to succeed.
    Hopeless,
    /// An effort would likely cost the last point of health.
    TooWeak,
    BehindABarrier,
    NoBetterPlace,
    NoWayOut,
    NotWorthTheRisk,
}

#[derive(Clone, Copy)]
pub enum Target {
    Nothing,
    Character(Who),
    Zone(ZoneId),
    Group(GroupId),
    Objective(ObjectiveId),
}

impl Target {
    pub fn name(self, game: &Daejeon) -> Option<&String> {
        match self {
            Self::Nothing => None,
            Self::Character(who) => Some(game.name(who)),
            Self::Zone(zone) => Some(game.zone_name(zone)),
            Self::Group(group) => Some(game.group_name(group)),
            Self::Objective(objective) => Some(game.objective_name(objective)),
        }
    }
}

/// Declares [`Event`], and lets the rules tell an event of any topic as it is.
macro_rules! topics {
    ($($topic:ident($events:ident),)+) => {
        pub enum Event {
            $($topic($events),)+
        }

        $(impl From<$events> for Event {
            fn from(event: $events) -> Self {
                Self::$topic(event)
            }
        })+
    };
}

topics! {
    Scene(SceneEvent),
    Nerve(NerveEvent),
    Action(ActionEvent),
    Group(GroupEvent),
    Onslaught(OnslaughtEvent),
    Character(CharacterEvent),
    Crowd(CrowdEvent),
    Dilemma(Dilemma),
}

pub enum SceneEvent {
    Starts {
        who: Who,
        character: Character,
        pressure: u8,
    },
    /// With what the file says that earlier rounds have left.
    Resumes {
        who: Who,
    },
    Scheduled {
        index: usize,
        zone: ZoneId,
    },
    ExitOpens {
        between: [ZoneId; 2],
    },
    ExitCloses {
        between: [ZoneId; 2],
    },
    ObjectiveAdvances {
        objective: ObjectiveId,
        left: u16,
    },
    ObjectiveMissed {
        objective: ObjectiveId,
    },
    ObjectiveDelivered {
        objective: ObjectiveId,
    },
    ObjectiveForfeited {
        objective: ObjectiveId,
    },
    /// They have been found, and enter play.
    Joins {
        who: Who,
        zone: ZoneId,
        position: Position,
    },
    NeverFound {
        who: Who,
    },
    Stranded {
        who: Who,
        zone: ZoneId,
        is_lost: bool,
    },
}

pub enum NerveEvent {
    Compelled {
        who: Who,
    },
    CompelAnswered {
        answer: Consent,
    },
    /// They will have to face their fear.
    Shocked {
        who: Set<Who>,
        /// They all had that to come already.
        is_again: bool,
    },
    NowhereToFlee,
    ForcedCheck {
        who: Who,
        zone: ZoneId,
        check: Forced,
        roll: Paid,
        modifiers: Modifiers,
        difficulty: i32,
        passed: bool,
    },
    ReactionForced {
        who: Who,
        trigger: Trigger,
    },
    Reacts {
        who: Who,
        reaction: Reaction,
        clings_to: Option<Who>,
    },
    LosesTurn {
        who: Who,
        reaction: Option<Reaction>,
    },
    IsBeingEscorted {
        who: Who,
    },
    Steadied {
        who: Who,
        ends_reaction: bool,
    },
    Horror {
        zone: ZoneId,
    },
    ReactionPending {
        who: Who,
    },
}

pub enum ActionEvent {
    Acts {
        who: Who,
        action: Action,
        target: Target,
        /// Where a companion is to be taken.
        taken_to: Option<ZoneId>,
        grounds: Grounds,
    },
    Improvises {
        who: Who,
        stat: Stat,
    },
    ActionCheck {
        /// `wait` for one that is improvised.
        action: Action,
        stat: Stat,
        roll: Paid,
        modifiers: Modifiers,
        difficulty: i32,
        attempt: Attempt,
    },
    /// So a marginal result could not be saved.
    CanBearNoMore {
        who: Who,
    },
    NoCheckNeeded,
    /// An order that needs no check.
    ObeyedAsLeader,
    UsesItem {
        who: Who,
        item: AspectId,
        left: u8,
    },
    Strained {
        who: Who,
        rounds: u8,
        /// This one included.
        count: u8,
    },
    Enters {
        who: Who,
        zone: ZoneId,
        position: Position,
    },
    /// This and the other ways to leave play carry the character, whom the state then forgets.
    Escapes {
        who: Who,
        character: Character,
    },
    Abandons {
        who: Who,
        allies: Set<Who>,
    },
    WorkDone {
        to: ZoneId,
        left: u16,
    },
    Insight {
        bonus: u8,
    },
    /// A rescue from the crowd's grip is about to be rewarded.
    Heroic,
    RouteReady,
    Foresight {
        bonus: u8,
    },
    CoverFound {
        cover: Position,
    },
    Treated {
        who: Who,
        injury: u8,
    },
}

pub enum GroupEvent {
    Meets {
        who: Who,
        group: GroupId,
        standing: i8,
        /// None where the file settles it.
        is_recognised: Option<bool>,
    },
    FormsLine,
    HoldsBarricade,
    OrderWaits {
        modifiers: Modifiers,
    },
    OrderLapses {
        order: Order,
        group: GroupId,
    },
    /// The crowd that it was to be rolled against has gone.
    OrderUnopposed {
        order: Order,
        group: GroupId,
    },
    /// It was carried out after its need had passed.
    OrderNeedless,
    OrderRisk {
        giver: Who,
        order: Order,
        group: GroupId,
        roll: Paid,
        bonus: i32,
        onslaught: i32,
        shortfall: Shortfall,
    },
    IdleRisk {
        group: GroupId,
        total: i32,
        onslaught: i32,
        shortfall: Shortfall,
    },
    OrderOutcome {
        giver: Who,
        order: Order,
        is_done: bool,
        /// By how much the crowd beat the roll for it.
        shortfall: Shortfall,
    },
    Organization {
        group: GroupId,
        from: u8,
        to: u8,
    },
    PeopleLost {
        group: GroupId,
        were_the_last: bool,
        count: u16,
        /// Of that count.
        helpless: u16,
    },
    HelplessLeft {
        group: GroupId,
        count: u16,
    },
    /// All who are left with it are caught.
    StaysWith {
        group: GroupId,
        caught: Set<Who>,
    },
    TooPanickedToFollow {
        group: GroupId,
    },
    PeopleSaved {
        group: GroupId,
        count: u16,
    },
    PeopleEvacuated {
        group: GroupId,
        count: u16,
    },
    PeopleRecover {
        group: GroupId,
        count: u16,
    },
    GroupFollows {
        group: GroupId,
        zone: ZoneId,
    },
    Standing {
        who: Who,
        group: GroupId,
        from: i8,
        to: i8,
    },
}

pub enum OnslaughtEvent {
    Onslaught {
        zone: ZoneId,
        roll: Throw,
        pressure: u8,
    },
    OwnOnslaught {
        who: Who,
        roll: Throw,
        pressure: u8,
    },
    BarrierHit {
        defence: i32,
        shortfall: Shortfall,
        integrity: u16,
    },
    BarrierFalls {
        zone: ZoneId,
    },
    Crushed {
        who: Who,
    },
    Defends {
        who: Who,
        stat: Stat,
        modifiers: Modifiers,
        onslaught: i32,
        blow: Blow,
        roll: Throw,
        reroll: Option<u8>,
    },
    /// They are helpless, and have only a social defence.
    Shielded {
        who: Who,
    },
    Defenceless {
        who: Who,
    },
    BiteMisses {
        who: Who,
    },
    Bitten {
        who: Who,
    },
}

pub enum CharacterEvent {
    Dies {
        who: Who,
        character: Character,
    },
    Turns {
        who: Who,
        character: Character,
    },
    Moves {
        who: Who,
        from: Position,
        to: Position,
    },
    Physical {
        who: Who,
        from: i8,
        to: i8,
        injury: u8,
    },
    Mental {
        who: Who,
        from: i8,
        to: i8,
    },
    ResolveGained {
        who: Who,
        now: u16,
    },
    ResolveAtLimit {
        who: Who,
    },
    ResolveSpent {
        who: Who,
        on: Spend,
        left: u16,
    },
}

pub enum CrowdEvent {
    HoldsBack {
        holds: u8,
        needed: u8,
    },
    Redirects {
        to: ZoneId,
        redirects: u8,
        needed: u8,
    },
    Pressure {
        zone: ZoneId,
        from: u8,
        to: u8,
    },
    CrowdSpreads {
        from: ZoneId,
        to: ZoneId,
    },
    DoorBattered {
        from: ZoneId,
        to: ZoneId,
        roll: Throw,
        pressure: u8,
        defence: i32,
        is_damaged: bool,
        left: u16,
    },
    CrowdGrows {
        zone: ZoneId,
        to: u8,
    },
}
