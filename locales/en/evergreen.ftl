# The Evergreen State: its words.

system-evergreen-state = The Evergreen State
stat-reptile = reptile
stat-limbic = limbic
stat-neocortex = neocortex
counter-stress = stress
counter-emotion = emotion
counter-tension = tension
condition-wound = wounds
condition-emotion = bad emotions
condition-addiction = addiction
degree-minor = minor
degree-serious = serious
degree-critical = critical
move-overcome = overcome
move-endure = endure
move-fight = fight
move-open-up = open up
move-insist = insist
move-analyze = analyze
move-project = project
move-use-bond = use a bond
move-school = school
move-concentrate = concentrate
move-rest = rest
outcome-full = full success
outcome-partial = partial success
outcome-failure = failure
cause-stakes = a scene's stakes
cause-opponent = an opponent
cause-backfire = a backfire
cause-wild-power = a power out of control
cause-start = starting conditions
scene = Scene
repeats = Repeats
hindered = hindered
advantages = { $count } { $count ->
        [one] advantage
       *[other] advantages
    }
traits = { $count } { $count ->
        [one] trait
       *[other] traits
    }
a-step = step

# Its scenario keys.

evergreen-name = The scenario's title; by default, the file's name
evergreen-system = The game
evergreen-party = The characters, in the order they roll
evergreen-scene = The scenes, in order
evergreen-rules = Changes to the rules' numbers
evergreen-party-name = The character's name
evergreen-party-reptile = The reptile brain's die; smaller is better
evergreen-party-limbic = The limbic system's die
evergreen-party-neocortex = The neocortex's die
evergreen-party-traits = Traits, each of which can buy an advantage
evergreen-party-counters = Starting points
evergreen-party-bonds = People they have a bond with
evergreen-party-conditions = Current conditions, for a game in progress
evergreen-party-spend = What they buy with points
evergreen-party-reserve = The points in each counter that they never spend on a roll
evergreen-party-fight = What they do with a fight's options; at best, they choose by the state of the fight
evergreen-party-weapon = Each wound they deal is a degree graver
evergreen-party-force-bonds = After a failure, they burn another size of the bond to get their way
evergreen-trait-name = The trait's name
evergreen-trait-helps = The stats it helps
evergreen-trait-compel = The chance, each roll, that it is turned against them
evergreen-counter-stress = Stress; by default, as the rules have it
evergreen-counter-emotion = Emotion; by default, as the rules have it
evergreen-counter-tension = Tension; by default, as the rules have it
evergreen-bond-name = Whom the bond is with
evergreen-bond-die = Its die; smaller is closer
evergreen-bond-hostile = It cannot be used, and hinders insisting and opening up
evergreen-conditions-wound = Wounds
evergreen-conditions-emotion = Bad emotions
evergreen-conditions-addiction = Addiction
evergreen-load-minor = How many are minor
evergreen-load-serious = How many are serious
evergreen-load-critical = How many are critical
evergreen-scene-name = The scene's name
evergreen-scene-move = The move that everyone in it makes
evergreen-scene-who = Who takes part; by default, everyone
evergreen-scene-repeat = Its rounds; for a rest, days
evergreen-scene-hindrance = Every roll is hindered
evergreen-scene-track = The kind of condition at stake; by default, the move's own
evergreen-scene-stakes = The conditions taken; by default, the move's own
evergreen-scene-reward = Points for each participant when it ends
evergreen-scene-days = The days that pass after each round: by default 1 for school, else 0. Not for rest
evergreen-scene-trigger = After each move, the mover's power is set off from this counter
evergreen-scene-trigger-at = The least points in that counter that set the power off; by default, 0
evergreen-scene-trigger-chance = The chance that it is then set off; by default, always
evergreen-scene-if-won = The scene is played only if this earlier one was won
evergreen-scene-unless-won = The scene is played only if this earlier one was not won
evergreen-scene-stat = For endure, insist and project: the stat rolled
evergreen-scene-opponent = For fight, and for insist with no goal (a quarrel): the opponent
evergreen-scene-bond = For use-bond, open-up, insist and school: the bond concerned
evergreen-scene-goal = For moves that make progress: how much wins the scene
evergreen-scene-counter = For concentrate: the counter; by default, stress
evergreen-scene-treatment = Wherever days pass: addiction heals too
evergreen-stakes-partial = On a partial success
evergreen-stakes-fail = On a failure
evergreen-opponent-toughness = The serious wounds that put it out
evergreen-opponent-harm = The wound it deals
evergreen-opponent-listens = Whether it can be talked down

# Its rule keys, and rulings that have none.

evergreen-rule-roll-bands = The highest face of a full success and of a partial one
evergreen-rule-roll-max-dice = The most dice that advantages can give
evergreen-rule-counter-start = Points in each counter at the start
evergreen-rule-cost-advantage = The price of an advantage
evergreen-rule-cost-step = The price of making a die a size smaller
evergreen-rule-condition-merge = How many conditions merge into one graver
evergreen-rule-condition-capacity = The critical conditions borne with a d4 to a d12 (the d4's is our ruling)
evergreen-rule-condition-out-at = A character is taken out above the number of critical conditions they bear, or at it
evergreen-rule-project-progress = A project's progress on a full success, a partial one and a failure
evergreen-rule-overcome-progress = Progress of overcome for a full success, a partial one and a failure
evergreen-rule-heal-dice = The dice for the days that a serious and a critical condition last
evergreen-rule-fight-options = Options in a fight for a full success, a partial one and a failure
evergreen-rule-fight-hold-limit = The most options of one roll that go on a choke hold
evergreen-rule-insist-options = Options of insist for a full success, a partial one and a failure
evergreen-rule-analyze-options = Questions of analyze for a full success, a partial one and a failure
evergreen-rule-concentrate-spends = Whether points can buy advantages and a step when concentrating
evergreen-rule-concentrate-points = The most points that still roll a d12, a d10 and a d8
evergreen-rule-power-wild = From this strength a power is out of control
evergreen-rule-power-harm = The wound that such a power deals everyone
evergreen-rule-stakes-overcome-partial = The condition for a partial success of overcome, where the scene gives no stakes
evergreen-rule-stakes-overcome-fail = The condition for a failure of overcome, where the scene gives no stakes
evergreen-rule-stakes-endure-partial = The condition for a partial success of endure, where the scene gives no stakes
evergreen-rule-stakes-endure-fail = The condition for a failure of endure, where the scene gives no stakes
evergreen-rule-stakes-open-up-partial = The condition for a partial success of open-up, where the scene gives no stakes
evergreen-rule-stakes-open-up-fail = The condition for a failure of open-up, where the scene gives no stakes
evergreen-rule-stakes-insist-partial = The condition for a partial success of insist, where the scene gives no stakes
evergreen-rule-stakes-insist-fail = The condition for a failure of insist, where the scene gives no stakes
evergreen-rule-stakes-analyze-partial = The condition for a partial success of analyze, where the scene gives no stakes
evergreen-rule-stakes-analyze-fail = The condition for a failure of analyze, where the scene gives no stakes
evergreen-rule-stakes-project-partial = The condition for a partial success of project, where the scene gives no stakes
evergreen-rule-stakes-project-fail = The condition for a failure of project, where the scene gives no stakes
evergreen-rule-stakes-use-bond-partial = The condition for a partial success of use-bond, where the scene gives no stakes
evergreen-rule-stakes-use-bond-fail = The condition for a failure of use-bond, where the scene gives no stakes
evergreen-rule-stakes-school-partial = The condition for a partial success of school, where the scene gives no stakes
evergreen-rule-stakes-school-fail = The condition for a failure of school, where the scene gives no stakes
evergreen-rule-stakes-concentrate-partial = The condition for a partial success of concentrate, where the scene gives no stakes
evergreen-rule-stakes-concentrate-fail = The condition for a failure of concentrate, where the scene gives no stakes
evergreen-rule-turn-order = Who goes first: any order, drawn anew for each game; the order of the file; or each character in turn from game to game
reading-hindrance = One advantage cancels a hindrance
reading-step = A step makes one die a size smaller
reading-capacity = The book gives no limit for a d4; we continue its row
reading-points = A condition gives its point to emotion if it is an emotion, and otherwise to stress
reading-compel = A trait turned against its owner hinders the roll
reading-hostile = A hostile bond hinders insisting and opening up
reading-fights = An opponent's toughness and harm, and how each habit spends a fight's options

# Mistakes in its scenarios.

unknown-character = nobody in the party is called `{ $name }`
unknown-scene = there is no scene called `{ $name }`
branch-not-earlier = `{ $name }` does not come before this scene
branch-not-earlier-fix = name an earlier scene, or move this one down
branch-not-winnable = `{ $name }` cannot be won
branch-not-winnable-fix = name a fight, a quarrel, a `concentrate`, or a scene with a `goal`
branch-never = this scene needs `{ $name }` to be both won and not won, so it is never played
branch-never-fix = remove `if_won` or `unless_won`
quarrel-with-goal = an `insist` scene is won by its `opponent` or by its `goal`, not both
quarrel-with-goal-fix = remove one of the two
needs-trigger = `{ $key }` has no use without a `trigger`
needs-trigger-fix = add trigger = "stress", "emotion" or "tension"
treatment-needs-days = `treatment` does nothing in a scene in which no days pass
treatment-needs-days-fix = add `days = 1`, or remove `treatment`
scene-empty = nobody takes part in this scene
scene-empty-fix = name someone, or leave `who` out for everyone
too-many-rounds = with this scene the repeats add up to more than the limit of { $most } rounds
key-not-for-move = the move `{ $kind }` has no use for `{ $key }`
key-not-for-move-fix = remove it; it is for: { $moves }
stat-not-for-move = the move `{ $kind }` cannot be rolled with `{ $stat }`
bond-missing-fix = say which bond is used: bond = "..."
bond-lacking = `{ $name }` has no bond called `{ $bond }`
bond-lacking-fix = add it to their `bonds`, or leave them out of the scene with `who`
bond-of-nobody = nobody in this scene has a bond called `{ $bond }`, so it has no effect
rating-no-pressure = The Evergreen State has no pressure; leave out --pressure.
rating-scenes-in-order = Each scene is rated for the party as the scenes before leave it, over the games that come to it. Only those lost in that scene count.
summary-teenager = { $name }: { $dice }; spend { $spend }, fight { $fight }.
summary-scene = { $name }: { $kind }, { $rounds }; { $who }.
summary-if-won = Only if “{ $scene }” is won.
summary-unless-won = Only if “{ $scene }” is not won.

# Its results.

metric-critical-wound-of = { $subject } has a critical wound
metric-critical-emotion-of = { $subject } has a critical emotion
metric-critical-addiction-of = { $subject } has a critical addiction
metric-counter-stress-of = Stress: { $subject }
metric-counter-emotion-of = Emotion: { $subject }
metric-counter-tension-of = Tension: { $subject }
metric-won-of = Won: { $subject }
metric-affects-of = Losses of control: { $subject }
metric-powers-of = Powers set off: { $subject }
metric-backfires-of = Backfires: { $subject }
metric-wild-of = Wild powers: { $subject }
metric-bonds-broken-of = Bonds broken: { $subject }
metric-strength-of = Points burnt by powers: { $subject }
metric-defused-of = Talked down: { $subject }
column-strength = Their total strength
column-defused = Talked down
column-stands = Stays in
column-critical-wound = Critical wound
conditions-overlap = The chances overlap, and do not add up to 100%: a character can carry a critical condition and still stand.
column-critical-emotion = Critical emotion
column-critical-addiction = Critical addiction
column-affects = Loses control
column-powers = Powers
column-backfires = Backfires
column-wild = Wild powers
column-bonds-broken = Bonds broken
column-move = Move
column-won = Won
column-taken-out = Taken out, mean
by-scene = Scene of the loss
by-track = Taken out by
by-condition = Conditions taken
by-roll = Rolls
by-purchase = Points go on
why-scene = They happen in { $shares }.
why-track = Taken out by: { $shares }.
why-condition = Conditions taken: { $shares }.
why-roll = Rolls: { $shares }.
why-purchase = Points go on: { $shares }.
bought-advantages = advantages
bought-steps = steps
rolls-title = Conditions, rolls and purchases
scenes-title = Which scenes are won
conditions-title = How conditions pile up (serious = { $merge }, critical = { $critical })
conditions-axis = Mean, counted in minor conditions
counters-title = How the counters build (a power is wild from { $wild })
counters-axis = Mean points
warn-never-won = Never won: { $names }.
warn-never-won-fix = Lower the `goal` or the opponent's `toughness`, or raise `repeat`.
warn-no-traits = With no traits there is no advantage to buy, so points only pile up for: { $names }.
warn-no-traits-fix = Add `traits`, or remove their `spend`.

# Its replays.

tell-scene = { $scene }: { $kind }, { $repeat } of { $repeats }.
tell-scene-over = { $scene } is already won; nobody rolls.
tell-scene-defused = { $scene } has been talked down: no rolls.
tell-scene-skipped = { $scene } does not happen in this game.
tell-talks-down = { $name } talks the opponent down, and takes no harm.
tell-defused = The fight stops.
tell-trait-turns = “{ $turned }” is turned against { $name }: a hindrance, and a point.
tell-rolls = { $name } ({ $terms }): { $dice }, { $outcome }.
tell-paid = for { $points } { $points ->
        [one] point
       *[other] points
    }
tell-points = { $name }: { $counter } { $from } → { $to }.
tell-held = { $minor } minor, { $serious } serious, { $critical } critical
tell-takes = { $name } takes a { $degree } condition; { $track }: { $now }.
tell-eased = { $name } is better; { $track }: { $now }.
tell-clock = { $name }, { $track }: a { $degree } condition will take [{ $days }] { $days ->
        [one] day
       *[other] days
    } of rest.
tell-taken-out = { $name } is taken out.
tell-affect = { $name } loses control.
tell-progress = Progress: { $total } of { $goal }.
tell-won = The scene is won.
tell-bond-refuses = { $name } cannot call on { $bond }: a failure, with no roll.
tell-forces-bond = { $name } forces the matter.
tell-bond-breaks = The bond of { $name } with { $bond } breaks.
tell-bond-changes = The bond of { $name } with { $bond } is now { $die }.
tell-bond-quarrel = The bond of { $name } with { $bond } is { $strained } until a rest, then { $die }.
tell-power = The power of { $name } is set off, at strength { $strength }.
tell-wild-power = The power of { $name } is set off at strength { $strength }, out of control.
tell-backfire = The power of { $name } backfires.
tell-blocks = { $name } blocks.
tell-aims = { $name } lands a precise hit: the opponent's harm is a degree lighter.
tell-chokes = The hold of { $name }: { $hold } of 3.
tell-flees = { $name } breaks away and leaves the scene.
tell-strikes = The opponent takes a { $degree } wound: { $total } of { $needed }, counted in minor ones.

# Its odds and handout.

odds-move = A move: { $terms }
odds-total-at-least-partial = A success, full or partial
odds-too-many-advantages = A roll has at most { $dice } dice, so --advantage can be at most { $most } here.
page-rolls = Rolls and what points buy
page-powers = Powers, conditions and bonds
plain-roll = Plain roll
buy-nothing = nothing
ask-fail = Will I fail?
ask-fail-rows = Die
ask-fail-note = Each trait used is an advantage. In brackets: the price in points. When hindered, read one trait fewer than you use. Darker is riskier.
ask-full = Will it be a full success?
ask-full-rows = Die
ask-buy = What is the best buy for my points?
ask-buy-rows = Die ↓ Points →
ask-buy-note = The lowest chance of failure, then the highest of a full success, if you have the traits.
ask-buy-hindered = And when I am hindered?
ask-buy-hindered-rows = Die ↓ Points →
ask-concentrate = What comes of concentrating?
ask-concentrate-rows = Points
ask-concentrate-note = From { $wild } points the power is out of control, and hurts everyone.
ask-concentrate-hindered = And when I am hindered?
ask-concentrate-hindered-rows = Points
concentrate-full = It works
concentrate-partial = +2 points
concentrate-failure = It backfires
ask-limit = How many conditions take me out?
ask-limit-rows = Reptile for wounds, limbic for emotions →
ask-limit-note = { $merge } of one degree merge into one graver. A critical wound hinders reptile rolls, a critical emotion limbic ones.
limit-critical = Critical
limit-serious = or serious
limit-minor = or minor
ask-healing = Will it have healed?
ask-healing-rows = Days →
ask-healing-note = Days count with rest or without. Minor ones go in a day of rest. A new condition of the same kind starts the count again. Addiction needs treatment.
ask-bond = Will they stand by me?
ask-bond-rows = The bond's die
bond-full = Yes
bond-partial = Yes, after a tiff
bond-failure = No, and the bond weakens
card-limits = Taken out by critical wounds: { $wounds }; by critical emotions: { $emotions }.
ask-card-fail = Will I fail?
ask-card-fail-rows = Stat
ask-card-full = Will it be a full success?
ask-card-full-rows = Stat
ask-card-buy = What is the best buy for my points?
ask-card-buy-rows = Points →
ask-card-buy-hindered = And when I am hindered?
ask-card-buy-hindered-rows = Points →
ask-card-bond = Will they stand by me?
ask-card-bond-rows = Bond
footer-condition-out-at-above = You are taken out when you have more critical conditions than you can bear.
footer-condition-out-at-at = You are taken out as soon as your critical conditions reach your limit.
footer-power-wild = A power goes wild from strength { $a }.
footer-power-harm-none = Then it hurts nobody.
footer-power-harm-minor = Then it gives everyone a minor wound.
footer-power-harm-serious = Then it gives everyone a serious wound.
footer-power-harm-critical = Then it gives everyone a critical wound.
degree-none = none
out-at-above = above
out-at-at = at

# The state in which a chapter is reached.

arrival-minor = Minor conditions
arrival-serious = Serious
arrival-critical = Critical
arrival-points = Points in counters
arrival-broken-bonds = Broken bonds
evergreen-tactic = Whether the characters keep to their habits, or practise the scenario and play with skill
evergreen-party-tactic = The same for this character alone
evergreen-aims = What skilled play tries for, as metrics and their weights. By default each character who is not taken out, and each scene won, counts as 1
summary-skilled-teenager = { $name }: { $dice }; plays with skill, after practice.
tell-does-not-risk = { $name } does not risk concentrating.
choice-advantage = advantages bought
choice-step = steps bought
choice-strike = options spent on damage
choice-block = blocks
choice-aim = precise hits
choice-hold = options spent on a hold
choice-flee = breaking away
choice-talk = talking a fight down
choice-force-bond = forcing a bond
choice-hold-back = not risking concentration
