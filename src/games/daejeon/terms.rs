//! The game's words, with the rulebook's Russian for each.

use crate::engine::{Id, id};
use crate::text::{Lang, Vocabulary, Word, words};

id!(ZoneId);
id!(GroupId);
id!(ObjectiveId);
id!(GateId);
id!(OnceId);
id!(AspectId);

pub const MAX_ZONES: usize = 64;
pub const MAX_GROUPS: usize = 16;
pub const MAX_OBJECTIVES: usize = 16;
/// Exits that have work or a door.
pub const MAX_GATES: usize = 256;
pub const MAX_ONCE_EVENTS: usize = 64;
pub const MAX_PRESSURE: u8 = 5;
pub const MAX_ORGANIZATION: u8 = 3;
pub const MAX_STRAINS: usize = 20;
/// Of one character.
pub const MAX_ASPECTS: usize = 100;

words! {
    pub enum ThisGame: "system" {
        DaejeonBlues = "daejeon-blues" | "тэджонский блюз",
    }

    /// From worst to best.
    #[derive(Default)]
    pub enum Position: "position" {
        #[default]
        UnderCrowd = "under-crowd" | "под толпой",
        Grabbed = "grabbed" | "схвачен" | "схвачена",
        Pinned = "pinned" | "зажат" | "зажата",
        Exposed = "exposed" | "открыт" | "открыта" | "на открытом месте",
        Steady = "steady" | "устойчив" | "устойчива",
        Covered = "covered" | "защищён" | "защищена",
        WellCovered = "well-covered" | "хорошо защищён" | "хорошо защищена",
        Safe = "safe" | "в безопасности",
    }

    pub enum Stat: "stat" {
        Physical = "physical" | "физика",
        Mental = "mental" | "менталка",
        Social = "social" | "социалка",
    }

    #[derive(Default)]
    pub enum DefenceHabit: "defence" {
        Physical = "physical" | "физика",
        Mental = "mental" | "менталка",
        Social = "social" | "социалка",
        #[default]
        Best = "best" | "лучшая",
    }

    /// What a player makes of a marginal result.
    pub enum Bargain: "bargain" {
        Never = "never" | "никогда",
        Light = "light" | "лёгкие",
        Serious = "serious" | "серьёзные",
    }

    /// `team` weighs the best bargain for each roll. A tactic that is only lines cannot, and takes a light one.
    #[derive(Default)]
    pub enum BargainHabit: "bargain" {
        Never = "never" | "никогда",
        Light = "light" | "лёгкие",
        Serious = "serious" | "серьёзные",
        #[default]
        Best = "best" | "по обстановке",
    }

    /// What a player answers to a compel.
    pub enum Consent: "compels" {
        Accept = "accept" | "принимать",
        Refuse = "refuse" | "отказываться",
    }

    /// `team` weighs each compel. A tactic that is only lines cannot, and accepts.
    #[derive(Default)]
    pub enum CompelHabit: "compels" {
        Accept = "accept" | "принимать",
        Refuse = "refuse" | "отказываться",
        #[default]
        Best = "best" | "по обстановке",
    }

    /// The uses of Resolve.
    pub enum Spend: "spend" {
        Boost = "boost" | "бонус",
        Reroll = "reroll" | "переброс",
        Hold = "hold" | "устоять",
        Steel = "steel" | "стерпеть",
        Override = "override" | "отменить реакцию",
    }

    pub enum Reaction: "reaction" {
        Freeze = "freeze" | "замереть",
        Flee = "flee" | "бежать",
        Rage = "rage" | "разозлиться",
        Deny = "deny" | "отрицать",
        Cling = "cling" | "цепляться" | "цепляться за другого",
        Babble = "babble" | "словесный понос",
        Impulse = "impulse" | "импульсивный поступок" | "совершить импульсивный поступок",
    }

    /// What forces a stress reaction.
    pub enum Trigger: "trigger" {
        Damage = "damage",
        Breakdown = "breakdown",
        Cornered = "cornered",
        Nerve = "nerve",
    }

    /// A check that the rules impose. Resolve can go on all but the last.
pub enum Forced: "forced" {
    Fear = "fear" | "страх",
    Nerve = "nerve" | "самообладание",
    Exertion = "exertion" | "усилие",
    Recognition = "recognition",
}

/// A roll that a player makes, and may spend Resolve on.
    pub enum OwnRoll: "own-roll" {
        Action = "action" | "действие",
        Defence = "defence" | "защита" | "defense",
        Order = "order" | "поручение",
        Nerve = "nerve" | "самообладание",
        Fear = "fear" | "страх",
        Exertion = "exertion" | "усилие",
    }

    /// How a character's part has ended, in a game in progress.
pub enum Fate: "fate" {
    Dead = "dead" | "погиб" | "погибла" | "мёртв" | "мертва",
    Escaped = "escaped" | "спасся" | "спаслась" | "выбрался" | "выбралась",
        Turned = "turned" | "обратился" | "обратилась",
}

/// How a character is lost.
    pub enum Cause: "cause" {
        Bite = "bite",
        Wounds = "wounds",
        Crush = "crush",
        Stranded = "stranded",
    }

    pub enum Action: "action" {
        Wait = "wait" | "ждать",
        HoldPosition = "hold-position" | "удерживать позицию",
        Move = "move" | "прорываться",
        Carry = "carry" | "нести на себе" | "помочь перейти" | "нести",
        Escort = "escort" | "вести за собой" | "провести другого" | "сопровождать" | "вести" | "провести",
        Retreat = "retreat" | "отступать" | "отступить",
        Rescue = "rescue" | "спасать" | "спасать другого человека" | "спасать другого",
        HoldBack = "hold-back" | "сдерживать толпу",
        Redirect = "redirect" | "перенаправить толпу",
        Barricade = "barricade" | "строить баррикаду",
        Work = "work" | "открывать выход" | "работать",
        Objective = "objective" | "выполнять задание" | "задание",
        Assess = "assess" | "оценить обстановку",
        PrepareRoute = "prepare-route" | "подготовить путь",
        Predict = "predict" | "предсказать натиск",
        FindAdvantage = "find-advantage" | "найти тактическое преимущество" | "найти преимущество",
        FirstAid = "first-aid" | "первая помощь",
        Calm = "calm" | "успокоить" | "помощь при срыве",
        Organize = "organize" | "организовать",
        FormLine = "form-line" | "выстроить линию",
        HoldBarricade = "hold-barricade" | "удерживать баррикаду",
        ClearPassage = "clear-passage" | "освободить проход",
        PullOut = "pull-out" | "вытащить человека",
        Divert = "divert" | "отвлечь толпу",
        Evacuate = "evacuate" | "эвакуировать раненых" | "эвакуировать",
        Task = "task" | "выполнить задачу",
    }

    /// The six results of a check, from worst to best.
    pub enum Band: "band" {
        Catastrophe = "catastrophe",
        SeriousFailure = "serious-failure",
        Marginal = "marginal",
        Success = "success",
        StrongSuccess = "strong-success",
        CriticalSuccess = "critical-success",
    }

    /// How far a defence, a barrier or an order falls short of the onslaught, from best to worst.
    pub enum Shortfall: "shortfall" {
        None = "none",
        Slight = "slight",
        Serious = "serious",
        Severe = "severe",
    }

    /// How the party picks its way.
    pub enum Route: "route" {
        Watchful = "watchful" | "по обстановке" | "осмотрительный",
        Quietest = "quietest" | "самый тихий" | "тихий",
        Shortest = "shortest" | "самый короткий" | "короткий" | "кратчайший",
    }

    pub enum InjuryScope: "injury-scope" {
        Physical = "physical",
        All = "all",
    }

    pub enum StressScope: "stress-scope" {
        Mental = "mental" | "менталка",
        All = "all" | "все" | "всё",
    }

    /// Whether the defences in a zone meet one roll of the crowd, or a roll each.
    pub enum OnslaughtRoll: "onslaught-roll" {
        Shared = "shared" | "общий",
        Each = "each" | "каждому",
    }

    /// A defence of any of the three kinds.
    pub enum AnyDefence: "own-roll" {
        Defence = "defence" | "защита" | "defense",
    }

    /// Which position decides whether a bite is possible.
    pub enum Contact: "contact" {
        Before = "before",
        After = "after",
    }
}

/// A roll that a player may think worth a point of Resolve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
pub enum Roll {
    Action(Action),
    Forced(Forced),
}

impl Roll {
    const ACTIONS: usize = Action::ALL.len();
    const COUNT: usize = Self::ACTIONS + Forced::Recognition as usize;
}

impl Word for Roll {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        kind: "roll",
        spellings: &{
            let mut spellings: [&[&str]; Self::COUNT] = [&[]; Self::COUNT];
            let (actions, forced) = spellings.split_at_mut(Self::ACTIONS);
            actions.copy_from_slice(Action::VOCABULARY.spellings);
            forced.copy_from_slice(Forced::VOCABULARY.spellings.split_at(forced.len()).0);
            spellings
        },
    };
    const ALL: &'static [Self] = &{
        let (mut all, mut index) = ([Self::Action(Action::Wait); Self::COUNT], 0);
        while index < Self::COUNT {
            all[index] = match index.checked_sub(Self::ACTIONS) {
                None => Self::Action(Action::ALL[index]),
                Some(forced) => Self::Forced(Forced::ALL[forced]),
            };
            index += 1;
        }
        all
    };

    fn index(self) -> usize {
        match self {
            Self::Action(action) => action as usize,
            Self::Forced(check) => Self::ACTIONS + check as usize,
        }
    }
}

impl Id for Roll {
    fn new(index: usize) -> Self {
        Self::ALL[index]
    }

    fn index(self) -> usize {
        Word::index(self)
    }
}

/// What an aspect helps, or a flaw hinders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
pub enum Occasion {
    /// Every roll of it.
    Stat(Stat),
    Defence(AnyDefence),
    Roll(Roll),
}

impl Occasion {
    pub const DEFENCE: Self = Self::Defence(AnyDefence::Defence);
    const STATS: usize = Stat::ALL.len();
    const COUNT: usize = Self::STATS + 1 + Roll::COUNT;

    /// Those that may be rolled on it.
    pub fn stats(self) -> &'static [Stat] {
        match self {
            Self::Stat(stat) => std::slice::from_ref(&Stat::ALL[stat as usize]),
            Self::Defence(_) => Stat::ALL,
            Self::Roll(Roll::Action(action)) => action.stats(),
            Self::Roll(Roll::Forced(Forced::Exertion)) => &[Stat::Physical],
            Self::Roll(Roll::Forced(_)) => &[Stat::Mental],
        }
    }

    pub fn roll(self) -> Option<Roll> {
        if let Self::Roll(roll) = self {
            Some(roll)
        } else {
            None
        }
    }

    pub fn action(self) -> Option<Action> {
        if let Self::Roll(Roll::Action(action)) = self {
            Some(action)
        } else {
            None
        }
    }
}

impl Word for Occasion {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        kind: "occasion",
        spellings: &{
            let mut spellings = [AnyDefence::VOCABULARY.spellings[0]; Self::COUNT];
            let (stats, rest) = spellings.split_at_mut(Self::STATS);
            stats.copy_from_slice(Stat::VOCABULARY.spellings);
            rest.split_at_mut(1)
                .1
                .copy_from_slice(Roll::VOCABULARY.spellings);
            spellings
        },
    };
    const ALL: &'static [Self] = &{
        let (mut all, mut index) = ([Self::DEFENCE; Self::COUNT], 0);
        while index < Self::COUNT {
            if index < Self::STATS {
                all[index] = Self::Stat(Stat::ALL[index]);
            } else if index > Self::STATS {
                all[index] = Self::Roll(Roll::ALL[index - Self::STATS - 1]);
            }
            index += 1;
        }
        all
    };

    fn index(self) -> usize {
        match self {
            Self::Stat(stat) => stat as usize,
            Self::Defence(_) => Self::STATS,
            Self::Roll(roll) => Self::STATS + 1 + Word::index(roll),
        }
    }

    fn label(self, lang: Lang) -> String {
        match self {
            Self::Stat(stat) => stat.label(lang),
            Self::Defence(defence) => defence.label(lang),
            Self::Roll(Roll::Action(action)) => action.label(lang),
            Self::Roll(Roll::Forced(check)) => check.label(lang),
        }
    }
}

impl From<Stat> for Occasion {
    fn from(stat: Stat) -> Self {
        Self::Stat(stat)
    }
}

impl From<Action> for Occasion {
    fn from(action: Action) -> Self {
        Self::Roll(Roll::Action(action))
    }
}

impl From<Forced> for Occasion {
    fn from(check: Forced) -> Self {
        Self::Roll(Roll::Forced(check))
    }
}

/// The actions that are orders to a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    FormLine,
    HoldBarricade,
    ClearPassage,
    PullOut,
    Divert,
    Evacuate,
    Task,
}

impl Order {
    pub fn action(self) -> Action {
        match self {
            Self::FormLine => Action::FormLine,
            Self::HoldBarricade => Action::HoldBarricade,
            Self::ClearPassage => Action::ClearPassage,
            Self::PullOut => Action::PullOut,
            Self::Divert => Action::Divert,
            Self::Evacuate => Action::Evacuate,
            Self::Task => Action::Task,
        }
    }
}

impl Position {
    pub fn worse_by(self, steps: u8) -> Self {
        Self::ALL[self.index().saturating_sub(steps.into())]
    }

    /// Never lowers a position that is already above `limit`.
    pub fn better_by(self, steps: u8, limit: Self) -> Self {
        Self::ALL[(self.index() + usize::from(steps)).min(limit.index())].max(self)
    }
}

impl Forced {
    /// None for the one that takes no Resolve.
    pub fn own_roll(self) -> Option<OwnRoll> {
        match self {
            Self::Fear => Some(OwnRoll::Fear),
            Self::Nerve => Some(OwnRoll::Nerve),
            Self::Exertion => Some(OwnRoll::Exertion),
            Self::Recognition => None,
        }
    }
}

impl Cause {
    /// The losses that come of an onslaught, and so from a position.
    pub const OF_BLOWS: &[Self] = &[Self::Bite, Self::Wounds, Self::Crush];
}

impl Id for Bargain {
    fn new(index: usize) -> Self {
        Self::ALL[index]
    }

    fn index(self) -> usize {
        self as usize
    }
}

impl Id for Action {
    fn new(index: usize) -> Self {
        Self::ALL[index]
    }

    fn index(self) -> usize {
        self as usize
    }
}

impl Action {
    /// It takes the actor to another zone.
    pub fn is_leaving(self) -> bool {
        matches!(
            self,
            Self::Move | Self::Carry | Self::Escort | Self::Retreat
        )
    }

    /// A line may say which neighbour it is aimed at: `move to metro`.
    pub fn can_name_a_zone(self) -> bool {
        matches!(self, Self::Move | Self::Carry | Self::Escort | Self::Work)
    }

    /// A line may say which character it is for: `rescue Bo`.
    pub fn can_name_a_character(self) -> bool {
        use Action::*;
        matches!(self, Carry | Escort | Rescue | Barricade | FirstAid | Calm)
    }

    /// A line may say which group it is for: `form-line Commuters`.
    pub fn can_name_a_group(self) -> bool {
        self.is_social() || self == Self::FirstAid
    }

    /// A greater effect does more. The rest either work or do not.
    pub fn has_degrees(self) -> bool {
        let is_all_or_nothing = matches!(
            self,
            Self::HoldBack | Self::Redirect | Self::PrepareRoute | Self::Calm
        );
        self == Self::Organize || !(is_all_or_nothing || self.is_leaving() || self.is_social())
    }

    /// A character, a group or an objective.
    pub fn can_name_whom(self) -> bool {
        self.can_name_a_character() || self.can_name_a_group() || self == Self::Objective
    }

    pub fn is_order(self) -> bool {
        self.is_social() && self != Self::Organize
    }

    /// Those that it may be rolled with.
    pub fn stats(self) -> &'static [Stat] {
        use Action::*;
        match self {
            Wait => &[],
            Objective => Stat::ALL,
            Calm => &[Stat::Mental, Stat::Social],
            Assess | PrepareRoute | Predict | FindAdvantage | FirstAid => &[Stat::Mental],
            _ if self.is_social() => &[Stat::Social],
            _ => &[Stat::Physical],
        }
    }

    /// Organizing, or an order.
    pub fn is_social(self) -> bool {
        matches!(
            self,
            Self::Organize
                | Self::FormLine
                | Self::HoldBarricade
                | Self::ClearPassage
                | Self::PullOut
                | Self::Divert
                | Self::Evacuate
                | Self::Task
        )
    }
}
