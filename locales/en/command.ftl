# What each command is for.

about-onslaught = Plays millions of rounds of a tabletop scenario and tells you who survives, and why.
about-run = What happens? The verdict, tables and survival curves
about-zone = How deadly is this place, at each pressure, for how many rounds?
about-replay = One game, told roll by roll
about-options = What is each thing that a character could do this round worth?
about-campaign = Who lives through all the chapters?
about-sweep = How does the outcome move with these numbers?
about-compare = Did my change matter, beyond noise?
about-tune = Which number gives the outcome I want?
about-sensitivity = Which rules, rulings and stats matter most?
about-advise = How well can this party play it, and how?
about-verify = Do my balance targets still hold?
about-fit = Which numbers meet all my targets at once?
about-builds = Which ways of building this character are best?
about-odds = The exact odds of one roll
about-odds-check = Daejeon Blues: a roll against a difficulty
about-odds-opposed = Daejeon Blues: one character's roll against another's
about-odds-defence = Daejeon Blues: a defence against the onslaught
about-odds-order = Daejeon Blues: an order against the onslaught
about-odds-move = The Evergreen State: any move
about-charts = The players' printed handout
about-init = Start a scenario file from a commented example
about-check = Find every mistake in a scenario, and show what it says
about-rules = Every rule key, with its value, origin and meaning
about-tactics = The lines of the built-in tactics
about-tactics-flag-name = Only this tactic
about-flag-play = Everyone plays this tactic: team, skilled, basic or any other
about-flag-practice = How many games skilled play learns from; by default, 200k
about-flag-skilled = Also give the figures under skilled play; the default, but for a quick run, --json, --exact or --play
about-flag-no-skilled = Leave out the figures under skilled play
about-schema = JSON Schema of scenarios and of files of a party, rules or targets, for editors
about-schema-flag-kind = Only for this kind of file; by default, one schema serves them all
about-schema-flag-out = Write it to this .json file, or write a file for each kind into this folder
about-completions = Completion for a shell

# What each flag is for.

about-flag-help = Show help
about-flag-version = Show the version
about-flag-lang = The language, by default the system's
about-flag-json = Print only JSON; files are then written only with --out
about-flag-scenario = A file, - for standard input, a bundled example's name, or standard
about-flag-scenarios = Files, or bundled examples' names
about-flag-set = Change any key, such as zone.hall.pressure=4 or rules.bite.chance=0.3; may be repeated
about-flag-party = Take the party and its tactics from another file
about-flag-rules = Take the keys under [rules] from another file, over the scenario's own
about-flag-format = The screen, in a form to paste: chat is for Discord and Telegram, bbcode for a forum
about-flag-where = Only the games that meet this, such as "first_loss <= 3"
about-replay-flag-where = The first game that meets this, such as "first_loss <= 3"
about-flag-games = Also write so many games to games.csv, a row each
about-flag-who = Only this character; by default, each in turn
about-options-flag-trials = How many games to play of each option that is not clearly behind
about-flag-chapters = The chapters in order: files, or bundled examples' names
about-campaign-flag-set = Change a key in every chapter that has it; may be repeated
about-campaign-flag-exact = Not possible for a campaign
about-flag-trials = How many games to play, such as 100k or 2M
about-flag-seed = The same seed gives the same dice
about-flag-threads = How many cores to use; by default, all
about-flag-precision = Play until every chance is known to within this, such as 0.1%
about-flag-exact = Solve a small scenario exactly instead of playing it
about-flag-out = The folder for the files; by default, one under reports
about-flag-csv = The kind of CSV; excel-ru is for a Russian Excel
about-flag-why = Show the details too: the full tables, and the causes
about-flag-metric = The metric to follow: by default `escaped` where there is a goal, else `survivors`. `check --metrics` lists them
about-advise-flag-metric = The one metric to improve. By default the advice serves all that the party tries for
about-flag-metrics = Also list the names of the scenario's metrics
about-flag-zone = Rate only this zone or scene
about-flag-pressure = The zone's pressure
about-zone-flag-pressure = Rate only this pressure
about-zone-flag-scenario = A file or an example; without one, a standard party in a plain zone
about-flag-party-size = The size of the standard party; by default, 4
about-flag-rounds = The longest stay to rate; by default, the scenario's
about-flag-risk = The chance of losing anyone that you accept
about-flag-trial = The number of the game, from 1
about-flag-find = Find such a game; by default, a typical one
about-replay-flag-trials = How many games to search; by default, 1M
about-flag-vary = A key and its values: 1..5, 0..1:0.25 or a,b,c; may be repeated
about-tune-flag-vary = The key to tune, and its range
about-flag-target = What the metric, or the difference of two, should be, such as any_loss=25%
about-flag-a = The first scenario
about-flag-b = The second; by default, the first again
about-flag-with = Change a key in B only; may be repeated
about-flag-budget = How many games the search may play
about-flag-targets = A file of [[target]] sections, each with name, scenario, metric, expect and within
about-verify-flag-trials = The most games for one target, after which it is undecided; by default, 2M
about-fit-flag-trials = The most games for confirming one target; by default, 2M
about-fit-flag-vary = A key to fit, and its range; up to 12
about-builds-flag-who = The character to build
about-flag-points = Daejeon Blues: what the stats add up to; by default, as the character's do
about-flag-range = Daejeon Blues: the least and the most of a stat; by default, -1..2 or the character's own
about-flag-dice = The Evergreen State: the dice to assign, such as d6,d8,d10; by default, the character's own
about-advise-flag-trials = How many games confirm the gain; the default search grows and shrinks with it
about-flag-bonus = Stat, aspect and penalties together, without position
about-flag-difficulty = The difficulty
about-flag-against = The opponent's bonus
about-flag-position = The defender's position
about-flag-die = The stat's die
about-flag-advantage = How many advantages are bought
about-flag-hindrance = The roll is hindered
about-flag-step = A step is bought
about-flag-system = The game: daejeon-blues (the default) or evergreen-state
about-flag-paper = The paper size
about-flag-gm = Add a page of survival curves, which players should not see
about-flag-file = The file to write, never over another; by default, scenario.toml
about-flag-example = The example to start from
about-flag-list = List the examples
about-flag-shell = The shell

# Help, and mistakes on the command line.

usage = Usage:
usage-commands = Commands:
usage-arguments = Arguments:
usage-flags = Flags:
usage-example = Example:
usage-default = (default: { $value })
usage-see-help = Add --help to see how the command is used.
usage-unknown = `{ $word }` is not expected here.
usage-unknown-command = There is no command `{ $word }`.
usage-missing = Missing: { $flag }.
usage-conflict = { $flag } cannot be used with { $other }; leave one out.
usage-bad-value = { $flag } cannot be `{ $value }`. It takes { $wanted }.
usage-no-value = { $flag } needs a value.
usage-other = The command line cannot be read: { $flag }.
flag-trials = a whole number from 1 to the limit of 10^10, such as 100000, 100k, 1e6 or 2M
flag-seed = a whole number, 0 or more
flag-precision = a margin such as 0.1% or 0.001, with a point and not a comma; finer than 0.001% would pass the limit of 10^10 trials
flag-risk = a chance above 0, such as 10% or 0.1
flag-range = two whole numbers from -20 to 20, the lower first, such as -1..2

# Files.

no-such-scenario = There is no file or example `{ $path }`: { $fix }
no-such-example = There is no example `{ $name }`: { $fix }
in-chapter = Chapter { $number }, { $file }:
too-many-chapters = There are { $count } chapters, and the limit is { $most }. Play them as two campaigns.
examples-are = check the path, or use one of the examples: { $names }
cannot-read = Cannot read { $path }: { $cause }.
cannot-write = Cannot write { $path }: { $cause }. No file was changed. Mend that, or choose another folder with --out.
cannot-create = Cannot create { $path }: { $cause }.
cannot-print = Cannot print the result: { $cause }.
io-not-found = there is no such place
io-denied = it is read-only, not yours, or open in another program
io-full = the disk is full
io-file-in-the-way = a file stands where a folder should be
io-folder = it is a folder, not a file
files-written = Written: { $path }, and { $count } more { $count ->
        [one] file
       *[other] files
    } beside it.
file-written = Written: { $path }.
earlier-kept = The earlier { $name } is kept as { $path }.
earlier-left = { $path } is from an earlier run, and is left as it is.
moved-aside = files that Onslaught did not write, or that were changed since, were in the way. They are kept as: { $names }
missing-glyphs = no font on this computer has the letters { $letters }, so pictures spell them in Latin ones. To see them as they are, install a font such as Noto Sans CJK.

# The commands' own words.

playing = Playing
long-work = This will take { $time } more. For a sooner and rougher answer, press Ctrl-C and change { $flags }.
time-days = about { $count } { $count ->
        [one] day
       *[other] days
    }
time-hours = about { $count } { $count ->
        [one] hour
       *[other] hours
    }
time-minutes = about { $count } { $count ->
        [one] minute
       *[other] minutes
    }
interrupted = Interrupted. No file was written.
interrupted-after-writing = Interrupted. The files had been written already, and are whole.
no-threads = Cannot start the threads ({ $cause }). Try fewer with --threads.
exact-too-large = This scenario is too large to solve exactly: it had grown to { $states } states by round { $round }. Use --trials instead of --exact.
replay-which = Trial { $trial } of seed { $seed }
replay-not-found = No game with `{ $kind }` among the first { $count }. To search further, raise --trials.
replay-nobody-lost = The end. No character is lost.
replay-lost = The end. Lost: { $lost }.
charts-other-system = The scenario is for { $system }; leave out --system.
init-exists = { $path } exists already, and is left as it is. Give another name.
init-done = Wrote { $path }, from the example { $example }. Edit it in any text editor, then:
check-sound = { $file }: no mistakes. { $title }, for { $game }.
check-metrics = Metrics: { $metrics }
rules-how = To change a key, write it under [rules], or give it for one answer:
column-example = Example
column-teaches = What it shows
example-first-night = One zone and a party: the file to start from
example-last-train = Crossing a station: a goal, exits, a locked gate and an event
example-siege = A barrier, a growing crowd and a tactic of your own
example-evacuation = Leading a group of NPCs out, with orders
example-metro = A file written in Russian, in the rulebook's words
example-daejeon-station = A whole module: a fork, doors, a spreading horde, a child to fetch and a train to catch
example-daejeon-station-ru = The same module, written in Russian
example-station-round-6 = A game in progress: that module at round 6
example-station-round-6-ru = The same, written in Russian
example-night-train = Chapter 2 of its campaign, where a new character joins
example-night-train-ru = The same, written in Russian
example-busan-tunnel = Chapter 3, with a rest before it
example-busan-tunnel-ru = The same, written in Russian
example-long-night = A siege that is decided by nerves and by a group's decay
example-bad-week = The Evergreen State: a week of school that goes wrong
example-parking-lot = The Evergreen State: one fight
see-why = Add --why for the details.
no-room = Cannot write a temporary file: { $cause }. Make room in the system's temporary folder, or rate fewer zones or rounds.

command-onslaught = run last-train
command-run = run last-train
command-zone = zone --pressure 3 --party-size 4 --rounds 5
command-replay = replay last-train --find wipe
command-options = options station-round-6 --who Sang-hwa
command-campaign = campaign daejeon-station night-train busan-tunnel
command-sweep = sweep first-night --vary zone.Shop.pressure=1..5 --metric any_loss
command-compare = compare last-train --with zone.Platform.pressure=1
command-tune = tune siege --vary zone.Pharmacy.growth=0..1 --target any_loss=25%
command-sensitivity = sensitivity first-night --metric any_loss
command-advise = advise first-night
command-verify = verify targets.toml
command-fit = fit targets.toml --vary rules.action.difficulty.3=10..16 rules.bite.chance=0..1
command-builds = builds daejeon-station --who Jin-hee --points 3 --range=-1..2
command-odds = odds check --bonus 2 --difficulty 14
command-odds-check = odds check --bonus 2 --difficulty 14
command-odds-opposed = odds opposed --bonus 1 --against 0
command-odds-defence = odds defence --bonus 2 --position steady --pressure 3
command-odds-order = odds order --bonus 2 --pressure 3
command-odds-move = odds move --die d8 --advantage 1
command-charts = charts last-train
command-init = init tonight.toml --example siege
command-check = check last-train
command-rules = rules --system evergreen-state
command-tactics = tactics basic
command-schema = schema --out onslaught.schema.json
command-completions = completions bash > onslaught.bash
about-play = Resolve the next round of a game, and record it in its file
about-status = Where does everyone stand?
about-review = Was it the dice, or the play?
command-play = play game.toml --do "Ada=rescue Bo" --roll Ada.action=4,5,2
command-status = status game.toml --for players --format bbcode
command-review = review station-played
about-flag-game = The scenario file that the game is recorded in
about-flag-for = Who will read it. The players are told no secret
about-flag-do = A character's action, such as "Ada=move to hall" or "Bo=check physical 14"; they act in the order given
about-options-flag-do = What another character has declared, such as "Ada=rescue Bo"; may be repeated
about-play-flag-roll = Dice that were rolled at the table, such as Ada.defence=4,5,2 or hall.onslaught=11
about-flag-choose = A player's choice or the GM's word, such as Ada.action.spend=boost or hall.growth=no
about-flag-then = A change after the round, spelt as for --set
about-flag-ask = Stop at the first choice that was not given; in a terminal, ask for everything
about-flag-dry-run = Show the round, and record nothing
about-flag-undo = Take back the last round
about-play-flag-seed = The dice that nobody types are of this seed, from now on. By default nobody can foresee them
about-play-flag-trial = They are those of this game of the seed, as in `replay`
about-play-flag-trials = How many games the odds rest on
about-review-flag-trials = How many games to play from each point
example-station-played = A finished game: that module, with every round recorded
example-station-played-ru = The same, written in Russian
about-link = A link that opens the scenario in a browser
about-link-flag-base = The address of the page
about-link-flag-for = Who will open it. The players get their cards and the status, and no secret
command-link = link last-train --base https://example.org/onslaught/
about-flag-with-rules = Take the rules of B alone from this file, before any --with
about-tune-flag-scenarios = A file or a bundled example's name; several are the chapters of a campaign
example-lost-child = A search: a child to be found and brought out, aspects for one thing, and an item
verdict-so-far = So far, with ordinary play: { $verdict }
