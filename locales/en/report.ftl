# Figures.

below = below { $percent }%
above = above { $percent }%
none-seen = none seen
points = { $difference } pts
rounds = { $count } { $count ->
        [one] round
       *[other] rounds
    }
games = { $digits } { $count ->
        [one] game
       *[other] games
    }
count-of = { $count } of { $size }
yes = yes
no = no
sampled = { $games }, seed { $seed }
solved-exactly = solved exactly
margin = chances within ±{ $points }%, 95 times in 100
intervals-shown = bands and whiskers are 95% intervals
axis-leaves-out-zero = The vertical axis does not start at 0.
partial = PARTIAL: the run was interrupted. These are the estimates so far.

# The verdict.

danger-safe = Safe
danger-tense = Tense
danger-risky = Risky
danger-deadly = Deadly
danger-hopeless = Hopeless
verdict-alone = { $word }. The chance that { $name } survives is { $chance }.
verdict-alone-out = { $word }. The chance that { $name } gets out is { $chance }.
verdict-party-out = { $word }. The chance that someone does not get out is { $loss }.
verdict-party-further-out = { $word }. The chance that someone else does not get out is { $loss }.
verdict-split = What goes wrong is a death or a bite ({ $loss } of games), or only the rounds running out ({ $time }).
verdict-party = { $word }. The chance of losing someone is { $loss }.
verdict-party-further = { $word }. The chance of losing someone else is { $loss }.
verdict-weakest = { $name } is most at risk; their chance to survive is { $chance }.
verdict-weakest-out = { $name } is most at risk; their chance to get out is { $chance }.
why = Why
why-first-loss = When there is a loss, the first has come by round { $round } in half of games.
why-first-lost = First to fall, as a share of the games: { $shares }.
why-first-lost-in-play = First to fall, as a share of the games: { $shares }. Those who run out of time are not counted here.
why-cause = The losses come from { $shares }.
warn-in-one = { $variant }: { $text }
warn-in-several = In { $count } of { $of } variants, such as { $worst }: { $text }
more-warnings = Warnings not shown here: { $count }.

# Metrics and tables.

metric-survival-of = { $subject } survives
metric-survivors = Survivors
metric-any-loss = Someone is lost
metric-further-loss = Someone else is lost
metric-not-out = Someone does not get out
metric-wipe = Everyone is lost
metric-rounds = Rounds played
unknown-metric = The scenario has no metric `{ $name }`: { $fix }
some-metrics = it has { $names } and more, which `onslaught check --metrics` lists.
party = The party
round = Round
column-character = Character
column-survives = Survives
column-gets-out = Gets out
column-all-survive = All survive
column-wipe = All lost
column-survivors = Survivors
column-rounds = Rounds
column-metric = Metric
column-value = Value
column-key = Key
column-meaning = Meaning
column-origin = Origin
column-outcome = Outcome
column-ways = Ways
column-chance = Chance
by-cause = Cause of the loss
first-lost-title = First to fall
first-lost-title-in-play = First to fall, apart from those who run out of time

# Charts.

survival-title = Who survives, and for how long
survival-axis = Chance of not being lost
survivors-title = How many come through
first-loss-title = The round of the first loss
causes-title = How characters are lost
all-alive = All alive
rest-alive = Nobody else lost
anyone-alive = Anyone alive
share-of-games = Share of games
losses-a-game = Losses a game
times-a-game = Times a game
more-in-csv = { $count } more are in the CSV.

# Replays.

replay-start = At the start
replay-order = The order of turns in this game: { $names }.
replay-round = Round { $round }
wanted-typical = A typical game
wanted-wipe = A disaster: everyone is lost
wanted-loss = A bad night: someone is lost
wanted-clean = A clean game: nobody is lost

# The page and the handout.

page-curves = Round by round
page-tables = Tables
page-details = The figures behind the causes
page-every-metric = Every metric
page-games = Games, roll by roll
page-game = { $kind } (trial { $trial })
page-changed = Rules that this scenario changes
page-rulings = The rulings in force
page-remake = To make this report again
rulings-are-ours = Rulings are Onslaught's decisions where the book is silent or unclear, not the author's word.
readings-heading = Rulings that have no number
handout-rulings = The book leaves some things to the GM; these tables take them as follows.
handout-changed = Changed rules: { $changed }.
inputs-changed = Changed for this result: { $changes }.
in-progress-round = A game in progress, played on from round { $round }.
in-progress-lost = Lost already: { $names }. The rating is for the others.
changes-in-words = Changed for these figures. { $changes }.
change-to = { $meaning } — now { $value }
change-to-none = not set
change-of-many = { $owner } and { $count } more
change-of-unnamed = No. { $number }
change-party = The party is from { $file }
change-play = Everyone plays the tactic “{ $tactic }”
change-practice = Skilled play has practised for { $games }
change-more = Further changes: { $count }
inputs-rules-of = Changed rules in { $scenario }: { $changed }.
handout-gm = For the GM only
index-pdf = The whole handout, ready to print
index-about = Each table below is also a picture of its own, for a chat or a forum.
danger-unknown = Too few games to rate
danger-either = { $best } or { $worst }
in-brief = { $label }: survivors { $survivors }, chance of a loss { $loss } ({ $how })
searched-so-far = Games searched, with none of that kind: { $count }.
best-play-so-far = The best play so far, not yet confirmed: { $settings }
best-values-so-far = The best values so far, not yet confirmed: { $settings }

## The map

map-start = start
map-goal = goal
map-avoided = avoided
map-losses = losses: { $mean }
map-more-marks = and { $count } more
map-more-exits = { $count } { $count ->
        [one] exit
       *[other] exits
    } not drawn
map-left-out = Exits drawn: { $shown } of { $all }, the busiest first. There is no room for more; causes.csv has the crossings of them all.
map-key-losses = Characters lost in the zone, in an average game. The shade runs from 0 to { $most }.
map-key-taken = Crossings by characters in that direction, in an average game: the more, the thicker.
map-key-untaken = An exit with fewer than { $least } crossings a game either way.
map-key-objective = An objective.
map-key-group = An NPC group.

## Skilled play

quoted = “{ $text }”
play-ordinary = Ordinary play
play-skilled = Skilled play
shift = { $metric } ({ $before } → { $after })
skill-gives-up = Skilled play pays for it with: { $shifts }.
skill-heading = What skilled play does differently
ordinary-heading = With ordinary play
skill-does-more = More often in a game: { $changes }.
skill-does-less = Less often: { $changes }.
skill-goes-more = More characters go: { $changes }.
skill-goes-less = Fewer go: { $changes }.
skill-change = { $label } ({ $after }, against { $before })
skill-plays-alike = It spends its turns much as ordinary play does.
skill-aim = Skilled play aims at the most of { $aim }, and may give up anything else for it.
skill-practised = It has practised this very scenario ({ $practice }) and knows its timetable, though never the dice: take it as an upper end. Its figures: { $how }.
skill-upper-end = It has practised this very scenario and knows its timetable, though never the dice: take its figures as an upper end.
skill-noise = What it learns varies a little from one practice to the next. The intervals allow for that, and more practice narrows them.
warn-little-practice = In { $games } of practice, skilled play learns little or nothing: its figures are no upper end.
warn-little-practice-fix = Let it practise for longer.
range-rating = { $ordinary }, but { $skilled } with skilled play
range-chance = { $ordinary } with ordinary play, and { $skilled } with skilled play
range-means = Ordinary play is the scenario's own tactics and habits. Skilled play has practised this very scenario.
more-games = More games would tell.
in-progress-recorded = A recorded game, played on from round { $round }. Its state is that of its last record.
in-progress-ended = This game is over, and the figures are how it ended.
inputs-lasting = The GM's changes that still hold, over what is written in the file: { $changes }.
