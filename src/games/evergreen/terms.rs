//! The game's words, with the rulebook's Russian for each.

use crate::text::{Word, words};

words! {
    pub enum ThisGame: "system" {
        EvergreenState = "evergreen-state" | "the evergreen state",
    }

    /// From best to worst.
    pub enum Die: "die" {
        D4 = "d4" | "4" | "к4" | "д4" | "1d4",
        D6 = "d6" | "6" | "к6" | "д6" | "1d6",
        D8 = "d8" | "8" | "к8" | "д8" | "1d8",
        D10 = "d10" | "10" | "к10" | "д10" | "1d10",
        D12 = "d12" | "12" | "к12" | "д12" | "1d12",
    }

    pub enum Stat: "stat" {
        Reptile = "reptile" | "рептилия" | "рептилий мозг" | "мозг рептилии",
        Limbic = "limbic" | "лимб" | "лимбическая система",
        Neocortex = "neocortex" | "кора" | "неокортекс",
    }

    /// In the order of the stats they belong to.
    pub enum Counter: "counter" {
        Stress = "stress" | "стресс",
        Emotion = "emotion" | "эмоции",
        Tension = "tension" | "напряжение",
    }

    pub enum Track: "condition" {
        Wound = "wound" | "раны" | "рана" | "раны и травмы",
        Emotion = "emotion" | "эмоции" | "плохие эмоции",
        Addiction = "addiction" | "привыкание" | "зависимость",
    }

    pub enum Degree: "degree" {
        None = "none" | "нет",
        Minor = "minor" | "незначительное",
        Serious = "serious" | "серьёзное" | "существенное",
        Critical = "critical" | "критическое",
    }

    pub enum Move: "move" {
        Overcome = "overcome" | "преодолевать",
        Endure = "endure" | "выстоять",
        Fight = "fight" | "драться",
        OpenUp = "open-up" | "дать волю чувствам",
        Insist = "insist" | "настоять на своём",
        Analyze = "analyze" | "analyse" | "анализировать",
        Project = "project" | "проект",
        UseBond = "use-bond" | "использовать связи" | "использовать связь",
        School = "school" | "школьная жизнь",
        Concentrate = "concentrate" | "сконцентрироваться",
        Rest = "rest" | "отдых",
    }

    /// From best to worst.
    pub enum Outcome: "outcome" {
        Full = "full",
        Partial = "partial",
        Failure = "failure",
    }

    /// Who makes a character's choices.
    pub enum Tactic: "choice-tactic" {
        Habits = "habits" | "привычки",
        Skilled = "skilled",
    }

    /// What is counted of the players' choices, besides what they buy.
    pub enum Choice: "choice" {
        Strike = "strike",
        Block = "block",
        Aim = "aim",
        Hold = "hold",
        Flee = "flee",
        Talk = "talk",
        ForceBond = "force-bond",
        HoldBack = "hold-back",
    }

    /// What a player buys with points.
    pub enum Spending: "spending" {
        Never = "never" | "никогда",
        Advantage = "advantage" | "преимущество",
        Step = "step" | "ступень",
        Best = "best" | "лучшее",
    }

    /// What a player does with a fight's options.
    pub enum Fighting: "fighting" {
        Attack = "attack" | "бить",
        Guard = "guard" | "блокировать",
        Choke = "choke" | "захват",
        Aim = "aim" | "меткое попадание",
        Flee = "flee" | "разорвать дистанцию",
        Talk = "talk" | "разрядить ситуацию" | "разрядить" | "говорить",
        Best = "best" | "по обстановке" | "лучшее",
    }

    pub enum OutAt: "out-at" {
        Above = "above" | "при превышении",
        At = "at" | "при достижении",
    }

    /// Where a condition comes from.
    pub enum Cause: "cause" {
        Stakes = "stakes",
        Opponent = "opponent",
        Backfire = "backfire",
        WildPower = "wild-power",
        Start = "start",
    }
}

impl Die {
    pub fn sides(self) -> u8 {
        4 + 2 * self.index() as u8
    }

    /// Not below d4.
    pub fn smaller(self) -> Self {
        Self::ALL[self.index().saturating_sub(1)]
    }

    /// None beyond d12.
    pub fn larger_by(self, sizes: u8) -> Option<Self> {
        Self::ALL.get(self.index() + usize::from(sizes)).copied()
    }
}

impl Stat {
    pub fn counter(self) -> Counter {
        Counter::ALL[self.index()]
    }

    /// The track whose critical conditions hinder this stat, and of which its die sets the limit.
    pub fn track(self) -> Option<Track> {
        [Some(Track::Wound), Some(Track::Emotion), None][self.index()]
    }
}

impl Track {
    /// Where the point for taking a condition goes.
    pub fn counter(self) -> Counter {
        if self == Self::Emotion {
            Counter::Emotion
        } else {
            Counter::Stress
        }
    }
}

impl Degree {
    pub const REAL: [Self; 3] = [Self::Minor, Self::Serious, Self::Critical];

    /// Counted in minor conditions.
    pub fn weight(self, merge: u16) -> u32 {
        let merge = u32::from(merge);
        [0, 1, merge, merge * merge][self.index()]
    }

    pub fn graver_if(self, condition: bool) -> Self {
        Self::ALL[(self.index() + usize::from(condition)).min(Self::Critical.index())]
    }

    pub fn lighter_if(self, condition: bool) -> Self {
        Self::ALL[self.index().saturating_sub(condition.into())]
    }
}

impl Move {
    /// The stats it may be rolled with, the default first.
    pub fn stats(self) -> &'static [Stat] {
        match self {
            Self::Endure => &[Stat::Limbic, Stat::Reptile],
            Self::Insist | Self::Project => &[Stat::Neocortex, Stat::Limbic, Stat::Reptile],
            Self::OpenUp => &[Stat::Limbic],
            Self::Analyze => &[Stat::Neocortex],
            _ => &[Stat::Reptile],
        }
    }

    pub fn track(self, stat: Stat) -> Track {
        match self {
            Self::Overcome | Self::Fight | Self::Concentrate => Track::Wound,
            Self::Endure if stat == Stat::Reptile => Track::Wound,
            _ => Track::Emotion,
        }
    }

    pub fn has_stakes(self) -> bool {
        self != Self::Fight
    }

    pub fn has_choice_of_stat(self) -> bool {
        self.stats().len() > 1
    }

    pub fn can_name_a_bond(self) -> bool {
        matches!(
            self,
            Self::OpenUp | Self::Insist | Self::UseBond | Self::School
        )
    }

    pub fn makes_progress(self) -> bool {
        matches!(
            self,
            Self::Overcome
                | Self::Insist
                | Self::Analyze
                | Self::Project
                | Self::UseBond
                | Self::School
        )
    }
}
