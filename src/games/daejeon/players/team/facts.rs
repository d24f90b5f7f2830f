//! What `team` is told of a turn. Each fact is a level from 0 up, and none names a zone or a character.
//! A change here needs the weights to be trained again.

use wide::i16x8;

macro_rules! facts {
    ($($(#[$about:meta])* $name:ident: $top:literal,)*) => {
        #[derive(Clone, Copy)]
        pub enum Fact { $($(#[$about])* $name,)* }

        /// The highest level of each fact.
        pub const TOPS: &[usize] = &[$($top,)*];
    };
}

facts! {
    /// Steps below safe.
    Position: 7,
    Pressure: 5,
    /// Positions that `hold-position` could win.
    RoomToImprove: 4,
    /// Positions that the zone's cover lacks.
    LackOfCover: 3,
    /// In rounds that it can be expected to stand.
    Barrier: 6,
    Growth: 4,
    Rise: 4,
    /// What this round's onslaught is expected to cost.
    Harm: 16,
    /// The chances that an action here fails.
    PhysicalRisk: 16,
    MentalRisk: 16,
    /// Health below 8, and below 5.
    Frailty: 8,
    Nerves: 5,
    Resolve: 3,
    Strains: 3,
    /// The rounds that the longest has to run, this one included.
    StrainLeft: 5,
    /// A habit with bargains: 1 serious, 2 light, 3 never.
    BargainHabit: 3,
    /// Bears as many strains as the rules allow.
    IsSpent: 1,
    /// How far the penalty of a light strain and of a serious one, summed over its rounds, is above the book's and below it.
    DearerLight: 4,
    CheaperLight: 3,
    DearerSerious: 6,
    CheaperSerious: 5,
    IsBitten: 1,
    HasInsight: 1,
    HasDelivery: 1,
    /// Rounds left below 12.
    Lateness: 11,
    Horror: 3,
    /// The successes still needed this round, to hold the crowd back and to lead it away.
    HoldsNeeded: 5,
    RedirectsNeeded: 5,
    /// Somebody has already begun either.
    Holds: 1,
    Redirects: 1,
    /// What predictions and orders already add to the defence.
    Support: 3,

    AbleAllies: 5,
    AlliesYetToAct: 4,
    AlliesWithInsight: 3,
    /// Steps below steady of the worst placed.
    AllyPlight: 4,
    AlliesInTrouble: 3,
    AllyFrailty: 5,
    AllyNerves: 4,
    AllyHarm: 16,
    CalmingRisk: 8,
    HelplessAllies: 2,
    BittenAllies: 2,
    WorstPlacedIsBitten: 1,
    /// How far the weakest is below this character, and the best above them.
    WeakerAlly: 5,
    StrongerAlly: 4,
    WiserAlly: 3,
    /// Those who are weaker and could still be escorted.
    WeakerAllies: 3,
    AlliesWithErrands: 2,
    Behind: 3,
    Ahead: 3,

    NoPath: 1,
    NoGoal: 1,
    /// One more than the rounds until the exit opens, if it is shut.
    Shut: 4,
    Locked: 5,
    EntersGoal: 1,
    GoesBack: 1,
    IsPointless: 1,
    Distance: 6,
    CrossingRisk: 16,
    PressureAhead: 5,
    RiseAhead: 4,
    HurdleAhead: 4,
    Spare: 7,
    Prospect: 8,
    Lead: 10,
    Haste: 7,
    IsRouteReady: 1,

    /// One more than the organization of the group here.
    Organization: 4,
    OrdersGiven: 3,
    OrdersWaiting: 2,
    /// Its able and its helpless, in eighths of all the people that it began with.
    People: 8,
    HelplessPeople: 4,
    /// The share of it that one disaster would take.
    Fragility: 4,
    SocialRisk: 16,
    OrderRisk: 16,
    IdleRisk: 8,
    BetterLeader: 4,
    OtherGroups: 1,

    /// 1 by another exit, 2 by the same, 3 in this zone.
    Errand: 3,
    ErrandProspect: 8,
    ErrandLead: 10,
    ErrandHaste: 7,
    ErrandDistance: 4,
    ErrandPressure: 5,
    ErrandCrossingRisk: 8,
    ErrandRisk: 16,
    ErrandWork: 3,
    /// How the best of the others who may do it compares: from 1, much worse, to 5, much better.
    ErrandRival: 5,
    RivalIsOnTheWay: 1,

    /// Someone elsewhere needs help: 1 by another exit, 2 by the same.
    Friend: 2,
    FriendPlight: 4,
    FriendFrailty: 5,
    FriendHelpers: 2,
    FriendPressure: 5,
    FriendDistance: 3,
    FriendProspect: 8,

    /// A group elsewhere has nobody with it: 1 by another exit, 2 by the same.
    Stray: 2,
    StrayPeople: 8,
    StrayOrganization: 3,
    StrayPressure: 5,
    StrayRisk: 8,
    StrayDistance: 3,
    StrayProspect: 8,
}

/// Where each fact's rows of weights begin, and then where the last ends. Level 0 has no row.
const STARTS: [usize; TOPS.len() + 1] = {
    let (mut starts, mut fact) = ([0; _], 0);
    while fact < TOPS.len() {
        starts[fact + 1] = starts[fact] + TOPS[fact];
        fact += 1;
    }
    starts
};

pub const ROWS: usize = STARTS[TOPS.len()];
/// The facts are handled eight at a time.
const ROOM: usize = TOPS.len().next_multiple_of(8);
const _: () = assert!(ROOM <= u128::BITS as usize);

/// By fact: its highest level, and the row before its first.
const BOUNDS: [[i16; ROOM]; 2] = {
    let ([mut tops, mut bases], mut fact) = ([[0; _]; 2], 0);
    while fact < TOPS.len() {
        (tops[fact], bases[fact]) = (TOPS[fact] as i16, STARTS[fact] as i16 - 1);
        fact += 1;
    }
    [tops, bases]
};

#[derive(Clone)]
#[repr(align(16))]
pub struct Facts([i16; ROOM]);

impl Facts {
    pub const NONE: Self = Self([0; ROOM]);

    /// Levels below, within and beyond the spans.
    #[cfg(test)]
    pub fn varied(step: usize) -> Self {
        let mut facts = Self::NONE;
        (0..TOPS.len()).for_each(|fact| facts.0[fact] = (fact * step % 23) as i16 - 6);
        facts
    }

    /// A level beyond the fact's span counts as its nearest end. None comes near the limits of 16 bits.
    #[inline(always)]
    pub fn note(&mut self, fact: Fact, level: impl Into<i32>) {
        self.0[fact as usize] = level.into() as i16;
    }

    /// Visits the row of each fact that is above 0. Most are not, so those that are get marked first, without a branch.
    #[inline(always)]
    pub fn for_each_row(&self, mut visit: impl FnMut(usize)) {
        const MARKS: usize = u64::BITS as usize;
        let (mut rows, mut marks) = ([0; 2 * MARKS], [0u64; 2]);
        for eight in 0..ROOM / 8 {
            let [levels, tops, bases] = [&self.0, &BOUNDS[0], &BOUNDS[1]];
            let of = |all: &[i16; ROOM]| i16x8::from_array(all.as_chunks().0[eight]);
            rows.as_chunks_mut().0[eight] = (of(levels).min(of(tops)) + of(bases)).to_array();
            marks[eight / 8] |=
                u64::from(of(levels).simd_gt(i16x8::ZERO).to_bitmask()) << (eight % 8 * 8);
        }
        for (rows, mut marks) in rows.as_chunks::<MARKS>().0.iter().zip(marks) {
            while marks != 0 {
                visit(usize::from(rows[marks.trailing_zeros() as usize] as u16));
                marks &= marks - 1;
            }
        }
    }
}

#[cfg(test)]
#[test]
fn each_fact_above_zero_has_the_row_of_its_level() {
    for step in 1..9 {
        let facts = Facts::varied(step);
        let level = |fact: usize| facts.0[fact];
        let rows = TOPS.iter().enumerate().filter(|&(fact, _)| level(fact) > 0);
        let rows = rows.map(|(fact, &top)| STARTS[fact] + top.min(level(fact) as usize) - 1);
        let mut visited = Vec::new();
        facts.for_each_row(|row| visited.push(row));
        assert!(rows.eq(visited));
    }
}
