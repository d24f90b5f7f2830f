# How the figures were got.

sampled-each = { $games } each, seed { $seed }
sampled-to = each to within ±{ $points }%, seed { $seed }
confirmed = confirmed on fresh dice, { $games }, seed { $seed }
column-change = Change

# zone

rating-title = The chance of losing anyone
rating-stay-title = The chance of losing anyone by staying in a zone
rating-question = the chance of losing anyone, by { $by }
rating-after = The chance of losing anyone in a stay of { $rounds }
rating-key = Darker is deadlier.
rating-starred = * The pressure in the scenario.
rating-scale = Ratings, by the chance of losing anyone by the last round: { $limits }; beyond that, { $worst }.
rating-place = { $name }, at pressure { $pressure }
rating-sentence = { $place }: { $word }. The chance of losing someone in { $rounds } is { $loss }. { $stay }
rating-skilled = Skilled play has practised that very zone. The figures by pressure and by round are for ordinary play.
rating-unreached = The story never came to these, so they are rated for a fresh party: { $names }.
column-fresh = A fresh party
rating-stay-none = Not even one round is sure to keep it under { $risk }%.
rating-stay-all = It stays under { $risk }% throughout.
rating-stay-some = It stays under { $risk }% for { $rounds }.
rating-events = The scenario's events drive these stays: { $places }.
rating-events-of = { $place } ({ $with }, and { $without } without them)
rating-no-such-place = There is nothing called `{ $name }` to rate (the goal is never rated): { $fix }
column-rating = Rating
column-stay = Stay at <{ $risk }%
crossing-title = The chance that someone does not get through a zone
crossing-question = Getting through: the chance that someone does not, by pressure
crossing-by-time = Nobody is lost, but the rounds run out, in { $chance } of games.
crossing-sentence = { $place }, on to { $to }: { $word }. The chance that someone does not get through is { $loss }. It takes about { $rounds } rounds.
crossing-premise = In a crossing, everyone starts in the zone as the file has them and makes for the open way on, with no events, objectives, detours or retreats. It fails if anyone is lost, or is still there after the last round. Crossings do not add up to the risk of the whole scenario.
column-crossing = From, to
warn-unused-in-rating = A rating leaves out most of the scenario, so that may be no mistake: `run` tells.

# --vary

vary-form = Cannot read --vary { $text }. Write KEY=1..5, KEY=0..1:0.25 or KEY=a,b,c.
vary-decimal-comma = --vary { $text } seems to have a decimal comma. A comma separates values; write fractions with a point, such as 0.5.
vary-backwards = The range { $text } must run from low to high, with a step above 0.
vary-needs-step = The range { $text } needs a step: write { $text }:{ $step }.
vary-twice = A later --vary sets the same thing as { $key }; put all its values in one.
overridden = `{ $earlier }` would have no effect, because `{ $later }` replaces it. Leave out one of the two.
overridden-by-targets = `{ $earlier }` would have no effect, because every target that it reaches has its own, such as `{ $later }`. Leave out the flag, or change the targets.
warn-never-and-always = { $key } is a chance, and was tried only at 0 (never) and 1 (always).
warn-never-and-always-fix = For one tenth, write 0.1 with a point; for the values between, 0..1:0.1.
too-many-cells = The sweep has more cells than the limit of { $most }. Take fewer values or a larger step.

# sweep

sweep-title = { $metric }, by { $keys }
sweep-across = { $metric }; across: { $key }. { $rest }
sweep-range = { $metric }: from { $low } at { $low_at } to { $high } at { $high_at }.
sweep-flat = { $metric }: { $value } throughout, with no change beyond noise.
sweep-within-noise = { $metric }: from { $low } to { $high }, which could all be noise.
sweep-darker-higher = Darker is higher; the values run from { $low } to { $high }.
sweep-darker-lower = Darker is lower; the values run from { $low } to { $high }.
sweep-too-long = The { $count } cells are too many for the screen; see the chart and the CSV.

# compare

compare-games = The two scenarios are of different games, and cannot be played on the same dice.
compare-real = { $metric }: B differs from A by { $difference }. That is beyond noise.
compare-noise = { $metric }: B differs from A by { $difference }. That could be noise.
compare-exact = { $metric }: B differs from A by { $difference }, with no sampling error.
compare-same = { $metric }: A and B are the same.
compare-saving = Playing both on the same dice saved { $times }× the trials: separate runs would need about { $games } each.
compare-quiet = Other metrics with no measurable change: { $count }.
compare-unshared = Metrics that only one side has are left out, such as { $names }.
compare-title = What changes from A to B
compare-curves-title = When the first loss comes
compare-chances = B − A, in percentage points
compare-means = B − A, on average
compare-better = { $text }, better
compare-worse = { $text }, worse

# tune

tune-one-key = tune takes one --vary. To see several keys together, use sweep.
tune-needs-range = This needs a range: --vary { $key }=LOW..HIGH.
tune-needs-number = { $key } is not a single number, so it cannot be tuned. Try each value with sweep; in a list of numbers, pick one by its index.
tune-target-form = Cannot read --target { $text }. Write METRIC=VALUE, such as any_loss=25% or survivors=3.5, with a point and not a comma.
tune-target-chance = { $metric } is a chance from 0 to 1, and cannot be { $value }. For percent, add the sign: { $value }%.
tune-target-mean = { $metric } is an average and not a chance, so it cannot be { $value }. { $fix }
tune-target-share = For { $value } of the most that it can be, write { $metric }={ $meant }.
tune-target-number = Write a plain number.
tune-reached = Use { $setting }. { $metric }: { $value }, for a target of { $target }.
tune-off-target = { $metric }: no value gives { $target }. The nearest is { $setting }, which gives { $value } and is off by { $miss }. To come closer, change another number too.
tune-out-of-reach = { $metric }: the target of { $target } is out of reach. The least that this range gives is { $low } and the most { $high }; { $setting } comes nearest. Try a wider range or another number.
tune-other = The target is also crossed between { $from } and { $to }.
tune-nearest = ← nearest
tune-target = Target: { $target }
tune-title = Nearest to the target: { $setting }

# sensitivity

sensitivity-base = { $metric }, as the scenario stands: { $value }.
sensitivity-book = The book's number that matters most is { $key } ({ $shift }: { $effect }).
sensitivity-ruling = The ruling that the author most needs to settle is { $key } ({ $shift }: { $effect }).
sensitivity-scenario = The scenario's number that matters most is { $key } ({ $shift }: { $effect }).
sensitivity-quiet = No measurable effect: { $count } of { $all } nudges, allowing for how many were tried.
sensitivity-unseen = Among the nudges with no measurable effect, one of up to { $size } could have gone unseen; more games would show it.
sensitivity-stopped = Nudges with a small effect ({ $count }) were played for fewer games. If you set the number of games, every nudge gets the same.
sensitivity-readings = Rulings that have no number cannot be nudged, and may matter as much. There are { $count }, and the list of the rules ends with them.
sensitivity-title = What matters most: { $metric }
sensitivity-axis = { $metric }: the change

# advise

advise-before = As written
advise-advice = Advice
advise-line = Everyone tries, { $number }
advise-otherwise = Otherwise
advise-everyone = Everyone
advise-base-shared = play the tactic "{ $tactic }"
advise-base-own = play as written
advise-captures = Skilled play reaches { $skilled }; the advice captures about { $percent }% of its gain.
advise-captures-all = Skilled play reaches { $skilled }; the advice captures all of its gain.
advise-skill-only = Skilled play reaches { $skilled }.
advise-skill-no-better = Skilled play reaches { $skilled }, which is no clear gain on the scenario's own play.
advise-after = With the advice
advise-gain = { $metric }: the advice is worth { $gain }.
advise-gains = The advice is for all that the party tries for. It gains: { $shifts }.
advise-gains-little = The advice is for all that the party tries for, and gains a little overall.
advise-gives-up = It gives up: { $shifts }.
advise-none = { $metric }: no better play was found than the scenario's own.
advise-nothing-tried = { $metric }: the budget is too small to try any other play, so nothing is known of it.
advise-useless = Skilled play next to never took these actions, so they were not searched: { $actions }.
advise-dropped = Under the advice these lines of yours were never used, so the advised file leaves them out. Put them back if you change the party or the zones: { $lines }.
advise-provenance = searched in { $searched }; { $confirmed }
advise-title = What better play is worth
compare-unseen = { $metric }: A and B came out the same in every one of { $games }. A rare difference could still be there: { $difference }.
compare-identical = A and B are the same scenario, so nothing can differ. Change B with --with, or name a second file.
vary-wide-step = The step in { $text } is wider than the range. Make it smaller; in percent, it needs its own % sign.

# options

options-title = { $title }: what to do in round { $round }
options-no-turns = In The Evergreen State the scene sets the move, so there are no options to weigh. For the chances of one roll, use `onslaught odds move --die d8`.
who-unknown = Nobody in the party is called `{ $name }`: { $fix }
options-cannot-act = { $name } cannot choose this round: they are out of play, helpless, in a stress reaction or being led.
options-best = { $name }: the best for the party is { $actions }.
options-best-tied = { $name }: tied as the best for the party are { $actions }.
options-best-many = { $name }: tied as the best for the party are { $actions } and { $count } more.
options-gives-up = Against their usual play, the best gives up: { $shifts }.
options-all-tied = { $name }: no choice this round makes a measurable difference to the party.
options-conflict = But self and party pull apart: { $selfish } in place of { $loyal } raises their own chance ({ $gain }) and costs the party ({ $metric }: { $cost }).
options-premise = Only this one turn is changed. Everyone else, and all later rounds, follow the scenario's play.
options-success = “Succeeds” is the chance if the action is tried, with bargains and Resolve, from { $games }. Where it is not possible when the turn comes, the tactic decides.
options-seldom = Actions that are seldom possible are only in the CSV: { $count }.
options-skill = Skilled play practises the scenario once, and follows every option with what it learned.
options-chart = What each action costs the party, against the best
column-action = Action
column-place = Place
column-possible = Possible
column-success = Succeeds
column-against-best = Against the best
race-best = best
race-bar = { $gap }; survives { $chance }
race-bar-out = { $gap }; gets out { $chance }
race-axis = { $metric }: against the best
race-provenance = on the same dice, up to { $games } each, seed { $seed }
race-stopped = Those that fell clearly behind were played less, so their figures are rougher.

# campaign

campaign-games = { $file } is of another game than the first chapter. All the chapters of a campaign must be of one.
campaign-not-exact = A campaign cannot be solved exactly. Use --trials or --precision in place of --exact.
campaign-verdict = On average { $mean } of { $size } come through every chapter. The chance of losing someone is { $loss }, and of losing everyone { $wipe }.
campaign-verdict-further = On average { $mean } of { $size } come through every chapter. The chance of losing someone else is { $loss }, and of losing everyone { $wipe }.
campaign-deadliest = The most are lost here: { $place }, { $mean } in an average campaign.
campaign-deadliest-two = The most are lost, about equally, here: { $first }; { $second }.
campaign-premise = Whoever is lost, or does not reach a chapter’s goal, is out of the campaign; the rest go on with their wounds. A chapter is rated for those who come to it. Someone who joins later counts as a survivor until then.
campaign-skill = Skilled play has practised each chapter on the parties that come to it. It plays for the chapter in hand, and saves nothing for the next.
campaign-unreached = Never reached
campaign-survival = The chance of going on, after each chapter
campaign-after = After { $number }
campaign-places = Where the module kills most
campaign-place = { $place } (chapter { $number })
campaign-no-place = left behind
campaign-before-play = dead or bitten as the chapter begins
campaign-afresh = Starting afresh in chapter { $number }, as its file gives them: { $names }.
campaign-group = The group { $name } comes to chapter { $number } with those who went on, in place of the numbers in its file: { $mean } people on average.
campaign-arrivals = The average state of those who reach a chapter
campaign-axis = Chapters played
campaign-chart = Who comes through each chapter
column-chapter = Chapter
column-chapter-risk = Someone is lost in it
column-chapter-losses = Lost, on average
column-all-so-far = All alive after it
column-rest-so-far = Nobody else lost by then
column-none-so-far = All lost by then
warn-namesakes = { $new } starts afresh as a new character, and { $known } sits the chapter out.
warn-namesakes-fix = If they are one person, spell the name the same.
warn-replaced = What these characters carry over from earlier chapters replaces what this file gives them: { $given }.
warn-replaced-fix = To play from the file's values, begin the campaign with this chapter.

# The games themselves

where-form = a condition looks like: first_loss <= 3 and survival."Dr Park" == 1
where-unknown = `{ $name }` is not a plain number, a metric or a column of games.csv
where-some = Every figure, the rating too, is of only the games where { $condition }: { $matched } of { $played }, or { $share }.
where-none = Not one of the { $played } games has { $condition }, so there are no figures. Its chance is { $share }.
where-few = Few games meet the condition ({ $count }), so the figures are rough.
where-first = The first game that meets the condition
spread-title = How the games end for each character
spread-escaped-in = The round of escape
spread-health-physical = Physical health left
spread-health-mental = Mental health left
spread-burden-wound = Wounds at the end, counted in minor ones
spread-burden-emotion = Emotions at the end, counted in minor ones
spread-never = Never
spread-lost = Lost
spread-key = Darker is likelier.
spread-how = Shares of { $games }; a dash was never seen.

# verify and fit

status-holds = holds
status-misses = misses
status-undecided = undecided
status-too-high = MISSES: too high
status-too-low = MISSES: too low
column-target = Target
column-wanted = Wanted
column-found = Found
column-verdict = Verdict
column-now = Now
column-fitted = Fitted
verify-provenance = up to { $games } a target, seed { $seed }
verify-all-hold = Every target holds ({ $holds }).
verify-counts = Not every target holds. Hold: { $holds }; miss: { $misses }; undecided: { $undecided }.
verify-undecided = An undecided target is too near the edge of its band to tell. Widen its `within`, or play more games.
verify-method = Each target is played only until its verdict is clear, so some figures are rough. A verdict is wrong at most 1 time in 100.
verify-chart = How far each target is from what is wanted
verify-axis = From −1 to 1 is inside the band; bars stop at { $longest }
verify-bar = { $found } for { $band }: { $status }
fit-too-many-keys = fit takes at most { $most } keys. Fit those that matter most first; `sensitivity` ranks them.
fit-overridden = No target would feel { $key }: each sets it in its own `set`, which comes last. Take it out of there, or out of --vary.
fit-already = The present values meet every target: nothing needs to change.
fit-found = These values meet every target. Keys changed: { $count }.
fit-unsure = These values come nearest, and no target clearly misses; but some could not be confirmed.
fit-nearest = No values were found that meet every target. These come nearest.
fit-conflict = These targets seem to conflict: { $names }. Widen a band, or add a key that moves only one of them.
fit-out-of-reach = This target seems out of reach even alone, or its band falls between two values: { $names }. Widen the ranges or the band, or add a key.
fit-changed = ← changed
fit-use = To play with these values:
fit-use-for = For scenarios of { $system }:
fit-given-up = Other targets were given up to come nearer to that. Change it or take it out, and fit again.
fit-method = The search played { $games } and did not try every combination. The figures are from fresh dice.
fit-rule-differs = The scenarios differ in the other numbers of { $key }.
fit-rule-differs-fix = The file of rules has those of the first, and would change the rest.
fit-in-order = These tables were kept in order, rising or falling as they do by default: { $keys }. To let one number go further, vary its neighbours too.
fit-file = Rules fitted by Onslaught, for --rules.
fit-file-nearest = The nearest rules that Onslaught found, for --rules. They do NOT meet every target.

# builds

builds-title = { $title }: ways to build { $name }
builds-takes-dice = In The Evergreen State stats are dice: use --dice d6,d8,d10, and not --points or --range.
builds-takes-points = In Daejeon Blues stats are numbers: use --points 3 --range=-1..2, and not --dice.
builds-few-dice = --dice needs a die for each of the three stats, such as d6,d8,d10.
builds-no-spread = No three stats within --range add up to --points. Change one of the two.
builds-best = The best for the party: { $best }.
builds-best-tied = The best for the party: { $best }. Builds that cannot be told from it: { $count }.
builds-gives-up = Against the build in the file, it gives up: { $shifts }.
builds-all-tied = No build makes a measurable difference to the party.
builds-safest = { $name }’s own chance is best with { $build }: { $chance }.
builds-as-written = The build in the file is behind the best ({ $metric }: { $gap }).
builds-premise = Only the stats change; aspects, traits and habits stay. A new place begins only where a build is clearly behind the one above it.
builds-written = as written
builds-dominated = outdone
builds-dominated-means = An outdone build is worse than some other both for the character and for the party, beyond noise.
builds-left-out = Builds left out because the scenario does not allow them, as when it gives more health than they have: { $count }.
builds-chart = What each build costs the party, against the best
advise-more = A longer search may find better play.
where-none-fix = Loosen the condition, or play more games.
tune-use = To play with this value:
options-places = A new place begins only where an action is clearly behind the one above it.
options-by-route = { $action } (if the route agrees)
rating-game-ended = This game is over, so there is no party to rate a zone for. `onslaught review` looks back on it.
options-all-declared = Everyone has declared an action, so nobody is left to advise. Name one of them with --who.
options-declared = Declared, and done first: { $name } — { $action }.
options-declared-in-vain = Declared, but never possible, so their tactic plays the turn: { $name } — { $action }.
options-more = Other actions, no better than these: { $count }.
campaign-already-played = Already played
tune-needs-words = This needs a range of words, such as --vary { $key }={ $range }. In order, they are: { $words }.
campaign-metric = A campaign has no metric `{ $name }`. It has survivors, any_loss, wipe, and survival.NAME for each character.
campaign-verdict-skilled = With skilled play { $mean } come through, and those chances are { $loss } and { $wipe }.
campaign-after-skilled = At the end, skilled
column-what-it-is = What it is
